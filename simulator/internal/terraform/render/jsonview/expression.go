package jsonview

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hcldec"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/render/excerpt"
	"tftutor/simulator/internal/terraform/schema"
)

type expression struct {
	ConstantValue tree     `json:"constant_value,omitempty"`
	References    []string `json:"references,omitempty"`
}

// expressions holds an expression for each argument, and more of itself for each nested block.
type expressions map[string]tree

func describe(expr hcl.Expression) expression {
	var described expression
	if expr == nil {
		return described
	}
	traversals := expr.Variables()
	if value, diags := expr.Value(nil); !diags.HasErrors() && value.IsWhollyKnown() && len(traversals) == 0 {
		described.ConstantValue = known(value)
	}
	for _, traversal := range traversals {
		for n := len(traversal); n >= subjectLength(traversal); n-- {
			described.References = append(described.References, excerpt.Spell(traversal[:n]))
		}
	}
	return described
}

func describeIfAny(expr hcl.Expression) *expression {
	if described := describe(expr); described.ConstantValue != nil || described.References != nil {
		return &described
	}
	return nil
}

// subjectLength returns how many steps name the thing that a reference is to.
func subjectLength(traversal hcl.Traversal) int {
	switch root := traversal.RootName(); {
	case root == "self":
		return 1
	case root == "data", root == "ephemeral", root == "module" && len(traversal) > 2 && addr.StepName(traversal[2]) == "":
		return 3
	}
	return 2
}

func spellAll(traversals []hcl.Traversal) []string {
	var spelled []string
	for _, traversal := range traversals {
		spelled = append(spelled, excerpt.Spell(traversal))
	}
	return spelled
}

// argumentExpressions describes a body that has no nested blocks. It was checked when it was planned.
func argumentExpressions(body hcl.Body) expressions {
	described := expressions{}
	attributes, _ := body.JustAttributes()
	for name, attribute := range attributes {
		described[name] = describe(attribute.Expr)
	}
	return described
}

// blockExpressions leaves out dynamic blocks, as Terraform does.
func blockExpressions(body hcl.Body, block *schema.Block) expressions {
	described := expressions{}
	content, _, _ := body.PartialContent(hcldec.ImpliedSchema(block.Spec()))
	for name, attribute := range content.Attributes {
		described[name] = describe(attribute.Expr)
	}
	for name, blocks := range content.Blocks.ByType() {
		nested, list, labelled := block.Blocks[name], []expressions{}, expressions{}
		for i, each := range blocks {
			list = append(list, blockExpressions(each.Body, nested.Block))
			if len(each.Labels) > 0 {
				labelled[each.Labels[0]] = list[i]
			}
		}
		switch nested.Nesting {
		case schema.Single:
			described[name] = list[0]
		case schema.Map:
			described[name] = labelled
		default:
			described[name] = list
		}
	}
	return described
}
