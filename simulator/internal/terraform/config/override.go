package config

import (
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/result"
)

// override returns the primary blocks, with each block of an override file laid over its match.
func (d *decoder) override(primary, overrides hcl.Blocks) hcl.Blocks {
	merged := slices.Clone(primary)
	for _, block := range overrides {
		switch block.Type {
		case "terraform", "locals":
			continue
		case "moved", "removed", "import", "check":
			d.errorAt(block.DefRange, "Cannot override '"+block.Type+"' blocks", "Put this block in an ordinary .tf file.")
			continue
		}
		d.refuseUnmergeable(block)
		name := identity(block)
		at := slices.IndexFunc(merged, func(base *hcl.Block) bool { return base.Type == block.Type && identity(base) == name })
		switch {
		case at >= 0:
			base := *merged[at]
			base.Body = overlay{base: base.Body, over: block.Body}
			if block.Type != "variable" || d.defaultStillFits(&base, block) {
				merged[at] = &base
			}
		case block.Type == "provider" && name == block.Labels[0]:
			merged = append(merged, block)
		default:
			d.errorAt(block.DefRange, missingBaseTitle(block.Type), "A file named override.tf or *_override.tf only changes blocks "+
				"that other files declare, and none declares %s %s. Rename the file to make it an ordinary one.", block.Type, name)
		}
	}
	return merged
}

// defaultStillFits reports an override that makes a variable's type and default disagree.
func (d *decoder) defaultStillFits(merged, override *hcl.Block) bool {
	scratch := newDecoder(d.release, "")
	scratch.variable(merged)
	for _, found := range scratch.diags {
		if diag.CodeOf(found) == result.InvalidDefault {
			found.Subject = &override.DefRange
			d.add(found)
			return false
		}
	}
	return true
}

func missingBaseTitle(blockType string) string {
	switch blockType {
	case "variable":
		return "Missing base variable declaration to override"
	case "output":
		return "Missing base output definition to override"
	case "provider":
		return "Missing base provider configuration for override"
	case "module":
		return "Missing module call to override"
	case "data":
		return "Missing data resource to override"
	}
	return "Missing resource to override"
}

// identity tells apart the blocks of one type.
func identity(block *hcl.Block) string {
	name := strings.Join(block.Labels, ".")
	if block.Type == "provider" {
		quiet := decoder{}
		content, _ := quiet.partial(block.Body, shape{optional: []string{"alias"}})
		if alias := ""; literal(&quiet, content, "alias", &alias) {
			name += "." + alias
		}
	}
	return name
}

func (d *decoder) refuseUnmergeable(block *hcl.Block) {
	quiet := decoder{}
	content, _ := quiet.partial(block.Body, shape{optional: []string{"depends_on"}, blocks: []string{"validation", "precondition", "lifecycle"}})
	if attr, ok := content.Attributes["depends_on"]; ok {
		d.errorAt(attr.Expr.Range(), "Unsupported override", "An override file cannot change depends_on. Edit the original block.")
	}
	conditions := content.Blocks
	for _, lifecycle := range content.Blocks.OfType("lifecycle") {
		inner, _ := quiet.partial(lifecycle.Body, shape{blocks: []string{"precondition", "postcondition"}})
		conditions = append(conditions, inner.Blocks...)
	}
	for _, condition := range conditions {
		if condition.Type != "lifecycle" {
			d.errorAt(condition.DefRange, "Can't override "+condition.Type+" blocks", "An override file cannot change conditions. Edit the original block.")
		}
	}
}

// overlay is a body in which the arguments of over replace those of base, and its nested blocks
// replace all of base's blocks of the same type. Only lifecycle is merged argument by argument.
type overlay struct{ base, over hcl.Body }

func (o overlay) Content(schema *hcl.BodySchema) (*hcl.BodyContent, hcl.Diagnostics) {
	loose := withoutRequired(schema)
	base, diags := o.base.Content(loose)
	over, more := o.over.Content(loose)
	return o.merge(schema, base, over, append(diags, more...))
}

func (o overlay) PartialContent(schema *hcl.BodySchema) (*hcl.BodyContent, hcl.Body, hcl.Diagnostics) {
	loose := withoutRequired(schema)
	base, baseRest, diags := o.base.PartialContent(loose)
	over, overRest, more := o.over.PartialContent(loose)
	content, diags := o.merge(schema, base, over, append(diags, more...))
	return content, overlay{base: baseRest, over: overRest}, diags
}

func (o overlay) JustAttributes() (hcl.Attributes, hcl.Diagnostics) {
	base, diags := o.base.JustAttributes()
	over, more := o.over.JustAttributes()
	merged := hcl.Attributes{}
	maps.Copy(merged, base)
	maps.Copy(merged, over)
	return merged, append(diags, more...)
}

func (o overlay) MissingItemRange() hcl.Range { return o.base.MissingItemRange() }

func (o overlay) merge(schema *hcl.BodySchema, base, over *hcl.BodyContent, diags hcl.Diagnostics) (*hcl.BodyContent, hcl.Diagnostics) {
	content := &hcl.BodyContent{Attributes: hcl.Attributes{}, MissingItemRange: base.MissingItemRange}
	maps.Copy(content.Attributes, base.Attributes)
	maps.Copy(content.Attributes, over.Attributes)
	for _, attr := range schema.Attributes {
		if attr.Required && content.Attributes[attr.Name] == nil {
			_, _, missing := o.base.PartialContent(&hcl.BodySchema{Attributes: []hcl.AttributeSchema{attr}})
			diags = append(diags, missing...)
		}
	}
	replacements := slices.Clone(over.Blocks)
	for _, block := range base.Blocks {
		at := slices.IndexFunc(replacements, func(other *hcl.Block) bool { return generatedType(other) == generatedType(block) })
		if at < 0 {
			content.Blocks = append(content.Blocks, block)
		} else if block.Type == "lifecycle" {
			merged := *block
			merged.Body = overlay{base: block.Body, over: replacements[at].Body}
			replacements[at] = &merged
		}
	}
	content.Blocks = append(content.Blocks, replacements...)
	return content, diags
}

func generatedType(block *hcl.Block) string {
	if block.Type == "dynamic" && len(block.Labels) > 0 {
		return block.Labels[0]
	}
	return block.Type
}

func withoutRequired(schema *hcl.BodySchema) *hcl.BodySchema {
	loose := &hcl.BodySchema{Blocks: schema.Blocks}
	for _, attr := range schema.Attributes {
		loose.Attributes = append(loose.Attributes, hcl.AttributeSchema{Name: attr.Name})
	}
	return loose
}
