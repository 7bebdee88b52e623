// Package random simulates hashicorp/random. Its values come from the world's generator, so the same
// commands give the same values, and none of them is fit to be a real secret.
package random

import (
	"hash/crc64"
	"math/rand"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/provider"
	"tftutor/simulator/internal/terraform/provider/kit"
	"tftutor/simulator/world"
)

// New returns the provider.
func New() provider.Provider {
	return kit.New(kit.Definition{
		Dialect: kit.Framework,
		Resources: kit.Types{
			"random_bytes":    randomBytes,
			"random_id":       randomID,
			"random_integer":  randomInteger,
			"random_password": randomPassword,
			"random_pet":      randomPet,
			"random_shuffle":  randomShuffle,
			"random_string":   randomString,
			"random_uuid":     randomUUID,
		},
		Ephemeral: kit.Types{"random_password": ephemeralPassword},
	})
}

// kept adds what every resource shares: its value lasts until an argument or a keeper changes.
func kept(t *kit.Type) *kit.Type {
	kit.ReplacedByAny(t)
	t.Schema.Attributes["keepers"] = kit.Optional(cty.Map(cty.String))
	t.ReplaceIf = map[string]func(before, after cty.Value) bool{"keepers": kit.EntriesDiffer}
	t.Rules = append(t.Rules, kit.WholeNumbers)
	return t
}

// generator gives, for a seed, the same numbers as the real provider.
func generator(c *kit.Call) *rand.Rand {
	if seed := c.Object.String("seed"); seed != "" {
		return rand.New(rand.NewSource(int64(crc64.Checksum([]byte(seed), crc64.MakeTable(crc64.ISO)))))
	}
	return rand.New(rand.NewSource(c.World.Rand().Int64()))
}

// size returns an argument that says how much to generate.
func size(c *kit.Call, name string) (int, error) {
	switch n := c.Object.Int(name); {
	case n < 0:
		return 0, diag.AtPath(diag.Error("Invalid Attribute Value", "%q cannot be negative.", name), cty.GetAttrPath(name))
	case n > world.MaxFileSize:
		return 0, diag.AtPath(diag.Limit("1,048,576 for a random value's "+name), cty.GetAttrPath(name))
	default:
		return int(n), nil
	}
}

// noKeepers is what some imports record, which is why the next plan shows `keepers = {} -> null`.
func noKeepers(c *kit.Call) { c.Object["keepers"] = cty.MapValEmpty(cty.String) }
