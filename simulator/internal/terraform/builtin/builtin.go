// Package builtin is the provider that comes with Terraform: terraform_data,
// terraform_remote_state, and the functions for writing and reading .tfvars files.
package builtin

import (
	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/provider"
	"tftutor/simulator/internal/terraform/provider/kit"
)

type builtIn struct{ *kit.Provider }

// New returns the provider, which is also a provider.Mover.
func New() provider.Provider {
	return builtIn{kit.New(kit.Definition{
		Dialect:   kit.BuiltIn,
		Resources: kit.Types{"terraform_data": data},
		Data:      kit.Types{"terraform_remote_state": remoteState},
		Functions: functions,
	})}
}

// Move turns a null_resource into a terraform_data with the same id and triggers.
func (builtIn) Move(fromKind string, from cty.Value, toKind string) (cty.Value, bool) {
	if fromKind != "null_resource" || toKind != "terraform_data" {
		return cty.NilVal, false
	}
	old, moved := kit.ObjectOf(from), kit.ObjectOf(data().Schema.Empty())
	moved.SetString("id", old.String("id"))
	if old.Has("triggers") {
		moved["triggers_replace"] = kit.ObjectOf(old["triggers"]).Value()
	}
	return moved.Value(), true
}

func data() *kit.Type {
	store := func(c *kit.Call) error {
		if !c.Object.Has("id") {
			c.Object.SetString("id", c.World.UUID())
		}
		if !c.Object["output"].IsKnown() {
			c.Object["output"] = c.Object["input"]
		}
		return nil
	}
	return &kit.Type{
		Schema: kit.Schema(kit.Attributes{
			"id":               kit.Computed(cty.String),
			"input":            kit.Optional(cty.DynamicPseudoType),
			"output":           kit.Computed(cty.DynamicPseudoType),
			"triggers_replace": kit.Optional(cty.DynamicPseudoType),
		}),
		Replace: []string{"triggers_replace"},
		Plan: func(c *kit.Call) error {
			if input := c.Object["input"]; c.Prior == nil && input.IsNull() {
				c.Object["output"] = cty.NullVal(cty.DynamicPseudoType)
			} else if c.Changed("input") {
				c.Object["output"] = cty.UnknownVal(input.Type())
			}
			return nil
		},
		Create:     store,
		Update:     store,
		ImportForm: "any text, which becomes its id",
		Import: func(c *kit.Call) error {
			c.Object.SetString("id", c.ID)
			return nil
		},
	}
}
