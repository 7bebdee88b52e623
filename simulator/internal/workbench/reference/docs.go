// Package reference writes the pages that a learner would otherwise look up: what a resource type
// takes, and what the words of a command mean. Both come from the tables that the simulator runs on.
package reference

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/mitchellh/go-wordwrap"

	"tftutor/simulator/internal/cloud/providers"
	"tftutor/simulator/internal/cloud/providers/cloud"
	"tftutor/simulator/internal/shell/proc"
	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/provider/kit"
	"tftutor/simulator/internal/terraform/render"
	"tftutor/simulator/internal/terraform/schema"
)

const width = 78

// Docs is the docs program.
func Docs(p *proc.Process) int {
	name := strings.Join(p.Args[1:], ".")
	if name == "" || strings.HasPrefix(name, "-") {
		p.Printf("docs TYPE          a resource type's arguments, attributes and import id\ndocs TYPE.BLOCK    one of its nested blocks\n"+
			"docs data.TYPE     a data source\ndocs PROVIDER      a provider's settings and types\n\nProviders: %s\n", strings.Join(providers.Names(), ", "))
		return 0
	}
	steps, mode := strings.Split(strings.TrimPrefix(name, "resource."), "."), addr.Managed
	if other, ok := map[string]addr.Mode{"data": addr.Data, "ephemeral": addr.Ephemeral}[steps[0]]; ok && len(steps) > 1 {
		steps, mode = steps[1:], other
	}
	kind := steps[0]
	provider, ok := providers.Of(kind)
	switch {
	case !ok:
		p.Errorf("docs: no simulated provider has %s. The providers are %s.\n", kind, strings.Join(providers.Names(), ", "))
		return 1
	case !strings.Contains(kind, "_"):
		return printBlock(p, fmt.Sprintf("provider %q", kind), kind, cloud.Description{Schema: provider.ConfigSchema()}, steps[1:], typeList(kind))
	case mode == addr.Managed && provider.Schema(mode, kind) == nil && provider.Schema(addr.Data, kind) != nil:
		mode = addr.Data
	case provider.Schema(mode, kind) == nil:
		known := provider.Types(mode)
		like := slices.DeleteFunc(slices.Clone(known), func(each string) bool { return !strings.Contains(each, kind) })
		p.Errorf("docs: there is no %s type %s.%s\n%s", mode.Keyword(), kind, diag.DidYouMean(kind, known), section("Types like it", like[:min(len(like), 30)]))
		return 1
	}
	d := describe(mode, kind)
	path, footer := kind, ""
	switch {
	case mode != addr.Managed:
		path = mode.Keyword() + "." + kind
	case d.ImportID == "":
		footer = "\nImport: not supported.\n"
	case !d.Modelled:
		footer = "\nImport takes " + d.ImportID + " here.\nThe real provider may take another id, or have no import.\n"
	default:
		footer = "\nImport id: " + d.ImportID + "\n"
	}
	if mode == addr.Data && !d.Modelled && !findsByID(path) && isSupplied(d.Schema.Attributes["id"]) {
		footer += "\nA few data sources also take id as an argument. The provider's\ndocumentation says which.\n"
	}
	if !d.Modelled && d.Measured {
		footer += "\nThis type is schema-only. Its arguments, its defaults and what forces\nreplacement are real, but its ids and computed values are made up.\n"
	} else if !d.Modelled {
		footer += "\nThis type is schema-only. Its arguments are real, but its defaults, its ids\nand what forces replacement are approximate.\n"
	}
	return printBlock(p, fmt.Sprintf("%s %q", mode.Keyword(), kind), path, d, steps[1:], footer)
}

func describe(mode addr.Mode, kind string) cloud.Description {
	if vendor, ok := providers.Cloud(kind); ok {
		d, _ := vendor.Describe(mode, kind)
		return d
	}
	provider, _ := providers.Of(kind)
	d := cloud.Description{Schema: provider.Schema(mode, kind), Modelled: true}
	if described, ok := provider.(interface {
		Description(addr.Mode, string) *kit.Type
	}); ok {
		t := described.Description(mode, kind)
		d.Defaults, d.Replace, d.MayReplace = t.Defaults, t.Replace, slices.Collect(maps.Keys(t.ReplaceIf))
		d.ImportID = t.ImportForm
	}
	return d
}

func typeList(name string) (text string) {
	provider, _ := providers.Of(name)
	for mode, title := range []string{addr.Managed: "Resource types", addr.Data: "Data sources"} {
		types := provider.Types(addr.Mode(mode))
		if vendor, ok := providers.Cloud(name); ok {
			modelled := vendor.ModelledTypes(addr.Mode(mode))
			types, title = modelled, fmt.Sprintf("%s that are modelled (%d more are schema-only)", title, len(types)-len(modelled))
		}
		text += section(title, types)
	}
	return text
}

func section(title string, names []string) string {
	if len(names) == 0 {
		return ""
	}
	return "\n" + title + "\n  " + strings.ReplaceAll(wordwrap.WrapString(strings.Join(names, ", "), width-2), "\n", "\n  ") + "\n"
}

// printBlock prints the block that steps lead to. path is how docs is asked for the whole type.
func printBlock(p *proc.Process, title, path string, d cloud.Description, steps []string, footer string) int {
	body, prefix := d.Schema, ""
	for _, step := range steps {
		nested := body.Blocks[step]
		if a := body.Attributes[step]; a != nil {
			nested = a.Nested
		}
		if nested == nil {
			p.Errorf("docs: %s has no block %s.%s\n", path, step, diag.DidYouMean(step, slices.Sorted(maps.Keys(body.Blocks))))
			return 1
		}
		body, prefix, path, title, footer = nested.Block, prefix+step+".", path+"."+step, title+", block "+step, ""
	}
	var required, optional, blocks [][2]string
	var computed []string
	for _, name := range slices.Sorted(maps.Keys(body.Attributes)) {
		a := body.Attributes[name]
		row := [2]string{name, strings.Join(append(traits(a), behaviour(d, prefix+name)...), "; ")}
		switch {
		case a.Required:
			required = append(required, row)
		case a.Optional && (prefix != "" || !onlyLooksOptional(path, name, a)):
			optional = append(optional, row)
		case a.Sensitive:
			computed = append(computed, name+" (sensitive)")
		default:
			computed = append(computed, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(body.Blocks)) {
		blocks = append(blocks, [2]string{name, strings.Join(append([]string{howMany(body.Blocks[name])}, behaviour(d, prefix+name)...), "; ")})
	}
	p.Printf("%s\n%s%s%s%s%s", title, table("Required", required), table("Optional", optional),
		table("Blocks (docs "+path+".BLOCK)", blocks), section("Read-only", computed), footer)
	return 0
}

func traits(a *schema.Attribute) []string {
	words := []string{strings.ReplaceAll(typeexpr.TypeString(a.Type), ",", ", ")}
	for i, has := range []bool{a.Sensitive, a.WriteOnly, a.Deprecated} {
		if has {
			words = append(words, []string{"sensitive", "write-only", "deprecated"}[i])
		}
	}
	return words
}

func behaviour(d cloud.Description, name string) (words []string) {
	if value, ok := d.Defaults[name]; ok && value.Type().IsPrimitiveType() {
		words = append(words, "default "+render.Value(value))
	}
	if slices.Contains(d.Replace, name) {
		words = append(words, "forces replacement")
	} else if slices.Contains(d.MayReplace, name) {
		words = append(words, "may force replacement")
	}
	return words
}

func howMany(n *schema.NestedBlock) string {
	switch single := n.MaxItems == 1 || n.Nesting == schema.Single; {
	case single && n.MinItems > 0:
		return "exactly one"
	case single:
		return "at most one"
	case n.MinItems > 0:
		return fmt.Sprintf("at least %d", n.MinItems)
	}
	return "any number"
}

// table draws two columns under a title. The second wraps, and starts below a first that is too long.
func table(title string, rows [][2]string) string {
	if len(rows) == 0 {
		return ""
	}
	const widest = 34
	first := 0
	for _, row := range rows {
		if len(row[0]) <= widest {
			first = max(first, len(row[0]))
		}
	}
	var b strings.Builder
	b.WriteString("\n" + title + "\n")
	indent := "\n" + strings.Repeat(" ", first+4)
	for _, row := range rows {
		fmt.Fprintf(&b, "  %-*s", first, row[0])
		if len(row[0]) > first {
			b.WriteString(indent)
		} else {
			b.WriteString("  ")
		}
		b.WriteString(strings.ReplaceAll(wordwrap.WrapString(row[1], uint(width-first-4)), "\n", indent) + "\n")
	}
	return b.String()
}
