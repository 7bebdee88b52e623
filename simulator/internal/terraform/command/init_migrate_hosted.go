package command

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/backend"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/workdir"
	"tftutor/simulator/terminal"
)

// moveToHosted copies states into HCP Terraform, whose workspaces may need other names.
func (m migration) moveToHosted(to *backend.Hosted, names []string) *hcl.Diagnostic {
	current, forced := m.dir.Workspace(), m.args.Bool("force-copy")
	names = slices.DeleteFunc(names, func(name string) bool {
		stored, err := backend.NewStore(m.dir.Host, m.from, name).Load()
		return err == nil && stored.Empty()
	})
	switch {
	case len(names) == 0:
		return nil
	case !m.mayAsk() && !forced:
		return diag.Error("Can't ask approval for state migration when interactive input is disabled.", "Nothing was copied. Run init where it can ask.")
	case to.Name != "":
		if len(names) > 1 {
			m.explain("The block names one workspace, so only the state of the current one, %q, can be copied.\n", current)
		}
		only, _ := to.Workspaces()
		return m.copyAs(current, only[0], forced)
	}
	renamed, fault := m.hostedNames(names, to.Cloud)
	if fault != nil {
		return fault
	}
	for _, name := range names {
		if fault := m.copyAs(name, renamed[name], true); fault != nil {
			return fault
		}
	}
	if name, moved := renamed[current]; moved {
		if err := m.dir.SelectWorkspace(name); err != nil {
			return diag.Error("Failed to select workspace", "%s.", err)
		}
	}
	return nil
}

// hostedNames asks what each workspace is to be called. The default one must be given a name.
func (m migration) hostedNames(names []string, offerPattern bool) (map[string]string, *hcl.Diagnostic) {
	renamed, pattern := map[string]string{}, "*"
	for _, name := range names {
		renamed[name] = name
	}
	if _, unnamed := renamed[backend.DefaultWorkspace]; unnamed {
		name, fault := askName(m.run, m.dir.Release.CloudName()+" requires all workspaces to be given an explicit name.",
			"Enter a name for the default workspace, such as networking-prod. Its state will be copied there.")
		if fault != nil {
			return nil, fault
		}
		renamed[backend.DefaultWorkspace] = name
	}
	if offerPattern && (len(names) > 1 || names[0] != backend.DefaultWorkspace) {
		var fault *hcl.Diagnostic
		if pattern, fault = m.askPattern(); fault != nil {
			return nil, fault
		}
	}
	taken := map[string]bool{}
	for _, name := range names {
		if renamed[name] = strings.Replace(pattern, "*", renamed[name], 1); taken[renamed[name]] {
			return nil, diag.Error("Invalid workspace name", "Two workspaces would be named %q. Nothing was copied.", renamed[name])
		}
		taken[renamed[name]] = true
	}
	return renamed, nil
}

func (m migration) askPattern() (string, *hcl.Diagnostic) {
	answer, err := m.ask(terminal.Prompt{Kind: terminal.Workspace}, "Would you like to rename your workspaces?", "A name must be unique in the whole organization, "+
		"so \"prod\" is better called \"networking-prod\".\n\n1. Yes, rename them all by a pattern.\n2. No, keep their names.")
	if err == nil && answer == "2" {
		return "*", nil
	}
	if err != nil || answer != "1" {
		return "", diag.Error("Error asking for state migration action", "Answer 1 or 2. Nothing was copied.")
	}
	pattern, _ := m.ask(terminal.Prompt{Kind: terminal.Workspace}, "How would you like to rename your workspaces?", "Enter a pattern in which * stands for the old name, such as networking-*.")
	if strings.Count(pattern, "*") != 1 || !workdir.ValidWorkspaceName(strings.Replace(pattern, "*", "x", 1)) {
		return "", diag.Error(fmt.Sprintf("Invalid pattern %q", pattern), "It needs exactly one *, among letters, digits, dashes and underscores. Nothing was copied.")
	}
	return pattern, nil
}
