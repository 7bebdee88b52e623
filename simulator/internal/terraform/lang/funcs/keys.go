package funcs

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// firstOfEach returns the items in order, without those whose key an earlier one has.
func firstOfEach[T any](items []T, keyOf func(T) string) []T {
	var kept []T
	seen := map[string]bool{}
	for _, item := range items {
		if key := keyOf(item); !seen[key] {
			seen[key] = true
			kept = append(kept, item)
		}
	}
	return kept
}

// valueKey returns a text that two wholly known, unmarked values of one type share only if they are equal.
func valueKey(value cty.Value) string {
	switch kind := value.Type(); {
	case value.IsNull():
		return "null"
	case kind == cty.String:
		return strconv.Quote(value.AsString())
	case kind == cty.Number:
		number := value.AsBigFloat()
		if number.IsInt() {
			whole, _ := number.Int(nil)
			return whole.String()
		}
		return number.Text('f', -1)
	case !value.CanIterateElements():
		return value.GoString()
	}
	var parts []string
	for key, element := range value.Elements() {
		if isSequence(value.Type()) {
			parts = append(parts, valueKey(element))
		} else {
			parts = append(parts, valueKey(key)+"="+valueKey(element))
		}
	}
	if value.Type().IsSetType() {
		slices.Sort(parts)
	}
	return "[" + strings.Join(parts, ",") + "]"
}

// typeKey returns a text that two types share only if they are equal.
func typeKey(kind cty.Type) string {
	var parts []string
	switch {
	case kind.IsListType():
		return "list " + typeKey(kind.ElementType())
	case kind.IsSetType():
		return "set " + typeKey(kind.ElementType())
	case kind.IsMapType():
		return "map " + typeKey(kind.ElementType())
	case kind.IsTupleType():
		for _, element := range kind.TupleElementTypes() {
			parts = append(parts, typeKey(element))
		}
		return "[" + strings.Join(parts, ",") + "]"
	case kind.IsObjectType():
		for _, name := range slices.Sorted(maps.Keys(kind.AttributeTypes())) {
			parts = append(parts, strconv.Quote(name)+typeKey(kind.AttributeType(name)))
		}
		return "{" + strings.Join(parts, ",") + "}"
	}
	return kind.FriendlyName()
}
