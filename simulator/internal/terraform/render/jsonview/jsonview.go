// Package jsonview writes plans, states, schemas and diagnostics in Terraform's documented JSON
// formats. As in Terraform, sensitive values are written in the clear, and flagged.
package jsonview

import (
	"encoding/json"

	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"tftutor/simulator/internal/terraform/mark"
	"tftutor/simulator/internal/terraform/provider"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/internal/terraform/render/diff"
)

// Encoder writes what needs the providers' schemas, as one release does.
// Each document is compact, and has no final newline.
type Encoder struct {
	Providers provider.Set
	Release   release.Release
}

// tree is a JSON value whose shape follows a Terraform value's.
type tree = any

// null is a tree that omitempty keeps.
func null() tree { return json.RawMessage("null") }

func keyed(kind cty.Type) bool { return kind.IsObjectType() || kind.IsMapType() }

func sequence(kind cty.Type) bool { return kind.IsListType() || kind.IsSetType() || kind.IsTupleType() }

// mirror returns a collection with f applied to each element. Where f returns false, a key is left
// out; a list keeps the element, so that positions hold.
func mirror(collection cty.Value, f func(cty.Value) (tree, bool)) tree {
	present := collection.IsKnown()
	if keyed(collection.Type()) {
		fields := map[string]tree{}
		if present {
			for key, element := range collection.Elements() {
				if field, keep := f(element); keep {
					fields[key.AsString()] = field
				}
			}
		}
		return fields
	}
	items := []tree{}
	if present {
		for _, element := range collection.Elements() {
			item, _ := f(element)
			items = append(items, item)
		}
	}
	return items
}

// known returns the known parts of a value.
func known(value cty.Value) tree {
	value, _ = value.Unmark()
	switch kind := value.Type(); {
	case !value.IsKnown() || value.IsNull():
		return null()
	case kind == cty.String:
		return value.AsString()
	case kind == cty.Number:
		return json.Number(diff.Digits(value))
	case kind == cty.Bool:
		return value.True()
	}
	return mirror(value, func(element cty.Value) (tree, bool) { return known(element), element.IsKnown() })
}

// flags returns true where a value is flagged, inside as much of its structure as leads there.
func flags(value cty.Value, flagged func(cty.Value) bool) tree {
	if flagged(value) {
		return true
	}
	value, _ = value.Unmark()
	if value.IsNull() || !keyed(value.Type()) && !sequence(value.Type()) {
		return false
	}
	return mirror(value, func(element cty.Value) (tree, bool) {
		flag := flags(element, flagged)
		return flag, flag != false
	})
}

func unknownParts(value cty.Value) tree {
	return flags(value, func(v cty.Value) bool { return !v.IsKnown() })
}

func sensitiveParts(value cty.Value) tree {
	return flags(value, func(v cty.Value) bool { return v.HasMark(mark.Sensitive) })
}

func steps(path cty.Path) []tree {
	keys := make([]tree, len(path))
	for i, step := range path {
		switch step := step.(type) {
		case cty.GetAttrStep:
			keys[i] = step.Name
		case cty.IndexStep:
			keys[i] = known(step.Key)
		}
	}
	return keys
}

// typeOf is nil for a type that JSON cannot express, which no configuration can make.
func typeOf(kind cty.Type) json.RawMessage {
	encoded, _ := ctyjson.MarshalType(kind)
	return encoded
}
