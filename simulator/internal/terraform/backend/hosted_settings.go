package backend

import (
	"cmp"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/provider/kit"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/internal/terraform/schema"
)

// CloudType is the type under which a cloud block is known as a backend.
const CloudType = "cloud"

const badWorkspaces = "Invalid workspaces configuration"

func hostedType(name string, r release.Release) *Type {
	block, workspaces := arguments("hostname organization! token", "", ""), arguments("name prefix", "", "")
	kind := &Type{Name: name, Schema: block, Configure: configureRemote}
	if name == CloudType {
		block.Attributes["organization"] = kit.Optional(cty.String)
		workspaces, kind.Configure = arguments("name project", "", "tags"), configureCloud
		if r.Has(release.KeyValueWorkspaceTags) {
			workspaces.Attributes["tags"] = kit.Optional(cty.DynamicPseudoType)
		}
	}
	block.Blocks = map[string]*schema.NestedBlock{"workspaces": {Block: workspaces}}
	return kind
}

func configureRemote(host Host, value cty.Value) (Backend, hcl.Diagnostics) {
	settings := kit.ObjectOf(value)
	workspaces := kit.ObjectOf(settings["workspaces"])
	h := &Hosted{host: host, Name: workspaces.String("name"), prefix: workspaces.String("prefix"),
		hostname: cmp.Or(settings.String("hostname"), DefaultHostname), organization: settings.String("organization")}
	switch {
	case h.organization == "":
		return nil, diag.List(refuseAt("organization", "Invalid organization value", "organization cannot be empty."))
	case (h.Name == "") == (h.prefix == ""):
		return nil, diag.List(refuseAt("workspaces", badWorkspaces, "The workspaces block needs either a name, for one workspace, or a prefix, for several."))
	}
	return h.signIn(settings)
}

func configureCloud(host Host, value cty.Value) (Backend, hcl.Diagnostics) {
	settings := kit.ObjectOf(value)
	workspaces, selected := kit.ObjectOf(settings["workspaces"]), host.Env["TF_WORKSPACE"]
	h := &Hosted{host: host, Cloud: true, Name: workspaces.String("name"),
		hostname:     cmp.Or(settings.String("hostname"), host.Env["TF_CLOUD_HOSTNAME"], DefaultHostname),
		organization: cmp.Or(settings.String("organization"), host.Env["TF_CLOUD_ORGANIZATION"]),
		project:      cmp.Or(workspaces.String("project"), host.Env["TF_CLOUD_PROJECT"])}
	var diags hcl.Diagnostics
	if h.organization == "" {
		diags = append(diags, refuseAt("organization", "Invalid or missing required argument",
			"Set organization in the cloud block, or export TF_CLOUD_ORGANIZATION."))
	}
	var usable bool
	switch h.tags, usable = tagList(workspaces); {
	case !usable:
		diags = append(diags, refuseAt("workspaces", badWorkspaces, "tags must be a list or a map of strings."))
	case h.Name != "" && len(h.tags) > 0:
		diags = append(diags, refuseAt("workspaces", badWorkspaces, "The workspaces block takes a name, for one workspace, or tags, for several, but not both."))
	case h.Name != "" && selected != "" && selected != h.Name:
		diags = append(diags, refuseAt("workspaces", badWorkspaces, "The block names the workspace %q, and TF_WORKSPACE names %q. Drop one of the two.", h.Name, selected))
	case len(h.tags) == 0:
		if h.Name = cmp.Or(h.Name, selected); h.Name == "" {
			diags = append(diags, refuseAt("workspaces", badWorkspaces, "Say which workspaces to use: add a workspaces block with a name or tags, or export TF_WORKSPACE."))
		}
	}
	if diags.HasErrors() {
		return nil, diags
	}
	return h.signIn(settings)
}

// tagList returns a block's tags, with a key-value tag as KEY=VALUE.
func tagList(workspaces kit.Object) (tags []string, usable bool) {
	if !workspaces.Has("tags") {
		return nil, true
	}
	given := workspaces["tags"]
	if !given.CanIterateElements() {
		return nil, false
	}
	for key, tag := range given.Elements() {
		switch {
		case tag.IsNull() || tag.Type() != cty.String:
			return nil, false
		case given.Type().IsObjectType() || given.Type().IsMapType():
			tags = append(tags, key.AsString()+"="+tag.AsString())
		default:
			tags = append(tags, tag.AsString())
		}
	}
	return tags, true
}

func (h *Hosted) signIn(settings kit.Object) (Backend, hcl.Diagnostics) {
	if settings.String("token") != "" || h.host.hasToken(h.hostname) {
		return h, nil
	}
	login := "terraform login"
	if h.hostname != DefaultHostname {
		login += " " + h.hostname
	}
	return nil, diag.List(diag.Error("Required token could not be found",
		"Terraform has no token for %s. In automation, export %s. Otherwise run:\n  %s", h.hostname, tokenVariable(h.hostname), login))
}
