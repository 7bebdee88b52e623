// Package null simulates hashicorp/null, whose objects exist only in state.
package null

import (
	"strconv"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/provider"
	"tftutor/simulator/internal/terraform/provider/kit"
)

// New returns the provider.
func New() provider.Provider {
	return kit.New(kit.Definition{
		Dialect:   kit.Framework,
		Resources: kit.Types{"null_resource": resource},
		Data:      kit.Types{"null_data_source": dataSource},
	})
}

func resource() *kit.Type {
	return &kit.Type{
		Schema:    kit.Schema(kit.Attributes{"id": kit.Computed(cty.String), "triggers": kit.Optional(cty.Map(cty.String))}),
		ReplaceIf: map[string]func(before, after cty.Value) bool{"triggers": kit.EntriesDiffer},
		Create: func(c *kit.Call) error {
			c.Object.SetString("id", randomNumber(c))
			return nil
		},
	}
}

func dataSource() *kit.Type {
	return &kit.Type{
		Schema: kit.Schema(kit.Attributes{
			"has_computed_default": kit.Defaulted(cty.String),
			"id":                   kit.Deprecated(kit.Computed(cty.String)),
			"inputs":               kit.Optional(cty.Map(cty.String)),
			"outputs":              kit.Computed(cty.Map(cty.String)),
			"random":               kit.Computed(cty.String),
		}),
		Deprecated: "null_data_source predates local values. A locals block does the same job.",
		Defaults:   map[string]cty.Value{"has_computed_default": cty.StringVal("default")},
		Read: func(c *kit.Call) error {
			c.Object["outputs"] = c.Object["inputs"]
			c.Object.SetString("id", "static")
			c.Object.SetString("random", randomNumber(c))
			return nil
		},
	}
}

func randomNumber(c *kit.Call) string { return strconv.FormatInt(c.World.Rand().Int64(), 10) }
