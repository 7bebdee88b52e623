package command

import (
	"fmt"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/backend"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/terminal"
)

// merge lays each -backend-config over the block, in order.
func (i *backendInit) merge() hcl.Diagnostics {
	overrides := i.args.List("backend-config")
	if i.declared == nil {
		if len(overrides) == 0 {
			return nil
		}
		return diag.List(diag.Warning("Missing backend configuration", "-backend-config adds to a backend block, and there is none, so it was ignored. "+
			"An empty one will do:\n\n  terraform {\n    backend \"local\" {}\n  }"))
	}
	var diags hcl.Diagnostics
	i.merged = i.declared.Value
	for _, override := range overrides {
		name, text, isPair := strings.Cut(override, "=")
		switch {
		case override == "" || i.isCloud():
		case isPair:
			diags = append(diags, i.mergeText(strings.TrimSpace(name), text)...)
		default:
			diags = append(diags, i.mergeFile(override)...)
		}
	}
	return diags
}

func (i *backendInit) mergeText(name, text string) hcl.Diagnostics {
	kind, value := i.declared.Type, cty.StringVal(text)
	attribute := kind.Schema.Attributes[name]
	if attribute != nil && !attribute.Type.IsPrimitiveType() {
		expr, diags := i.dir.Parser.Expression("-backend-config="+name, text)
		if !diags.HasErrors() {
			value, diags = expr.Value(nil)
		}
		if diags.HasErrors() {
			return diags
		}
	}
	var err error
	if i.merged, err = kind.With(i.merged, name, value); err == nil {
		return nil
	}
	title := "Invalid backend configuration value"
	if attribute == nil {
		title = "Invalid backend configuration argument"
	}
	return diag.List(diag.Error(title, "In -backend-config, %s", err))
}

func (i *backendInit) mergeFile(name string) hcl.Diagnostics {
	text, err := i.dir.Read(name)
	if err != nil {
		return diag.List(diag.Error("Failed to read file", "%s. -backend-config takes a file's name, or KEY=VALUE.", err))
	}
	file, diags := i.dir.Parser.File(name, text)
	if diags.HasErrors() {
		return diags
	}
	value, diags := i.declared.Type.Decode(file.Body)
	if diags.HasErrors() {
		return diags
	}
	for name, argument := range value.AsValueMap() {
		if !argument.IsNull() {
			i.merged, _ = i.declared.Type.With(i.merged, name, argument)
		}
	}
	return diags
}

// configure asks for the required settings that are missing, and connects to the declared backend.
func (i *backendInit) configure() (backend.Backend, hcl.Diagnostics) {
	kind := i.declared.Type
	if !i.merged.IsWhollyKnown() {
		return nil, diag.List(diag.Error("Unknown values within backend definition", "A setting of the backend could not be read. Each must be a plain value."))
	}
	for _, name := range kind.Missing(i.merged) {
		if !i.mayAsk() {
			break
		}
		if answer, err := i.ask(terminal.Prompt{Kind: terminal.Setting, Name: name}, name, fmt.Sprintf("The %s backend needs this setting.", kind.Name)); err == nil {
			i.merged, _ = kind.With(i.merged, name, cty.StringVal(answer))
		}
	}
	var b backend.Backend
	var diags hcl.Diagnostics
	for _, name := range kind.Missing(i.merged) {
		diags = append(diags, diag.AtPath(diag.Error("Missing Required Value",
			"The %s backend needs %q. Set it in the block, or with -backend-config=%s=VALUE.", kind.Name, name, name), cty.GetAttrPath(name)))
	}
	if !diags.HasErrors() {
		b, diags = kind.Configure(i.dir.Host, i.merged)
	}
	for _, d := range diags {
		i.place(d)
	}
	return b, diags
}

// place points a diagnostic about a setting at that setting, or else at the block.
func (i *backendInit) place(d *hcl.Diagnostic) {
	at := diag.InfoOf(d).Path
	if d.Subject != nil || len(at) == 0 {
		return
	}
	d.Subject = &i.declared.Block.Range
	step, _ := at[0].(cty.GetAttrStep)
	content, _, _ := i.declared.Block.Body.PartialContent(&hcl.BodySchema{Attributes: []hcl.AttributeSchema{{Name: step.Name}}})
	if attribute := content.Attributes[step.Name]; attribute != nil {
		d.Subject = attribute.Expr.Range().Ptr()
	}
}
