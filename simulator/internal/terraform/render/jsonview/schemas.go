package jsonview

import (
	"encoding/json"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/provider"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/internal/terraform/schema"
)

type providerSchema struct {
	Provider  typeSchema            `json:"provider"`
	Resources map[string]typeSchema `json:"resource_schemas,omitempty"`
	Data      map[string]typeSchema `json:"data_source_schemas,omitempty"`
	Ephemeral map[string]typeSchema `json:"ephemeral_resource_schemas,omitempty"`
	Functions map[string]signature  `json:"functions,omitempty"`
}

type typeSchema struct {
	Version int          `json:"version"`
	Block   *blockSchema `json:"block,omitempty"`
}

type blockSchema struct {
	Attributes      map[string]attributeSchema `json:"attributes,omitempty"`
	BlockTypes      map[string]nestedSchema    `json:"block_types,omitempty"`
	DescriptionKind string                     `json:"description_kind"`
}

type attributeSchema struct {
	Type            json.RawMessage `json:"type,omitempty"`
	NestedType      *nestedSchema   `json:"nested_type,omitempty"`
	DescriptionKind string          `json:"description_kind"`
	Deprecated      bool            `json:"deprecated,omitempty"`
	Required        bool            `json:"required,omitempty"`
	Optional        bool            `json:"optional,omitempty"`
	Computed        bool            `json:"computed,omitempty"`
	Sensitive       bool            `json:"sensitive,omitempty"`
	WriteOnly       bool            `json:"write_only,omitempty"`
}

type nestedSchema struct {
	Attributes  map[string]attributeSchema `json:"attributes,omitempty"`
	NestingMode string                     `json:"nesting_mode"`
	Block       *blockSchema               `json:"block,omitempty"`
	MinItems    int                        `json:"min_items,omitempty"`
	MaxItems    int                        `json:"max_items,omitempty"`
}

type signature struct {
	ReturnType json.RawMessage `json:"return_type"`
	Parameters []parameter     `json:"parameters,omitempty"`
	Variadic   *parameter      `json:"variadic_parameter,omitempty"`
}

type parameter struct {
	Name string          `json:"name"`
	Type json.RawMessage `json:"type"`
}

// Schemas returns what `providers schema -json` prints, without the descriptions.
func (e Encoder) Schemas() ([]byte, error) {
	all := map[string]providerSchema{}
	for source, p := range e.Providers {
		described := providerSchema{Resources: typeSchemas(p, addr.Managed), Data: typeSchemas(p, addr.Data)}
		if source != addr.BuiltIn {
			described.Provider.Block = describeBlock(p.ConfigSchema())
		}
		if e.Release.Has(release.EphemeralValues) {
			described.Ephemeral = typeSchemas(p, addr.Ephemeral)
		}
		if e.Release.Has(release.ProviderFunctions) {
			described.Functions = map[string]signature{}
			for name, f := range p.Functions() {
				described.Functions[name] = describeFunction(f)
			}
		}
		all[source.String()] = described
	}
	return json.Marshal(struct {
		FormatVersion string                    `json:"format_version"`
		Schemas       map[string]providerSchema `json:"provider_schemas,omitempty"`
	}{"1.0", all})
}

func typeSchemas(p provider.Provider, mode addr.Mode) map[string]typeSchema {
	all := map[string]typeSchema{}
	for _, kind := range p.Types(mode) {
		body := p.Schema(mode, kind)
		all[kind] = typeSchema{Version: body.Version, Block: describeBlock(body)}
	}
	return all
}

func describeBlock(body *schema.Block) *blockSchema {
	described := &blockSchema{Attributes: map[string]attributeSchema{}, BlockTypes: map[string]nestedSchema{}, DescriptionKind: "plain"}
	for name, a := range body.Attributes {
		attribute := attributeSchema{DescriptionKind: "plain", Deprecated: a.Deprecated, Required: a.Required,
			Optional: a.Optional, Computed: a.Computed, Sensitive: a.Sensitive, WriteOnly: a.WriteOnly}
		if a.Nested == nil {
			attribute.Type = typeOf(a.Type)
		} else {
			attribute.NestedType = &nestedSchema{Attributes: describeBlock(a.Nested.Block).Attributes, NestingMode: nestingMode(a.Nested)}
		}
		described.Attributes[name] = attribute
	}
	for name, n := range body.Blocks {
		described.BlockTypes[name] = nestedSchema{NestingMode: nestingMode(n), Block: describeBlock(n.Block), MinItems: n.MinItems, MaxItems: n.MaxItems}
	}
	return described
}

func nestingMode(n *schema.NestedBlock) string {
	return [...]string{schema.Single: "single", schema.List: "list", schema.Set: "set", schema.Map: "map"}[n.Nesting]
}

func describeFunction(f function.Function) signature {
	var described signature
	var arguments []cty.Type
	for _, p := range f.Params() {
		described.Parameters, arguments = append(described.Parameters, parameter{p.Name, typeOf(p.Type)}), append(arguments, p.Type)
	}
	if rest := f.VarParam(); rest != nil {
		described.Variadic = &parameter{rest.Name, typeOf(rest.Type)}
	}
	result, err := f.ReturnType(arguments)
	if err != nil {
		result = cty.DynamicPseudoType
	}
	described.ReturnType = typeOf(result)
	return described
}
