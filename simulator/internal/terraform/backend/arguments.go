package backend

import (
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/schema"
)

// arguments builds a schema from lists of names. A name that ends in "!" is required.
func arguments(texts, flags, lists string) *schema.Block {
	block := &schema.Block{Attributes: map[string]*schema.Attribute{}}
	for i, names := range []string{texts, flags, lists} {
		for name := range strings.FieldsSeq(names) {
			name, required := strings.CutSuffix(name, "!")
			kind := []cty.Type{cty.String, cty.Bool, cty.Set(cty.String)}[i]
			block.Attributes[name] = &schema.Attribute{Type: kind, Required: required, Optional: !required}
		}
	}
	return block
}

func objectArgument(block *schema.Block) *schema.Attribute {
	return &schema.Attribute{Type: block.Type(), Optional: true, Nested: &schema.NestedBlock{Block: block}}
}

func refuseAt(name, summary, detail string, args ...any) *hcl.Diagnostic {
	return diag.AtPath(diag.Error(summary, detail, args...), cty.GetAttrPath(name))
}
