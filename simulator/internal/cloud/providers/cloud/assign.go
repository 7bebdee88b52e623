package cloud

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/provider/kit"
	"tftutor/simulator/internal/terraform/schema"
)

func assign(kind string, object kit.Object, values map[string]cty.Value) error {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if err := assignOne(kind, object, name, values[name]); err != nil {
			return err
		}
	}
	return nil
}

// assignOne sets what a dotted name reaches: an attribute, an entry of a map, or a place in a nested block.
func assignOne(owner string, object kit.Object, name string, given cty.Value) error {
	first, rest, deeper := strings.Cut(name, ".")
	old, ok := object[first]
	switch {
	case !ok:
		return fmt.Errorf("%s has no attribute %q.%s", owner, first, diag.DidYouMean(first, slices.Sorted(maps.Keys(object))))
	case !deeper:
		value, err := fit(given, old.Type())
		object[first] = value
		if err != nil {
			return fmt.Errorf("%s must be a %s", name, old.Type().FriendlyName())
		}
	case old.Type().Equals(cty.Map(cty.String)):
		entries := object.Map(first)
		delete(entries, rest)
		if !given.IsNull() {
			entries[rest] = given.AsString()
		}
		object.SetMap(first, entries)
	case schema.IsListOfObjects(old.Type()):
		return assignInBlock(object, first, rest, given)
	default:
		return fmt.Errorf("%s is neither a map of strings nor a block: set the whole of it", first)
	}
	return nil
}

// assignInBlock works on the first block, or on the one whose number the name starts with. The
// number after the last adds a block.
func assignInBlock(object kit.Object, block, name string, given cty.Value) error {
	blocks := object.Objects(block)
	number, rest, deeper := strings.Cut(name, ".")
	index, err := strconv.Atoi(number)
	if err != nil {
		index, rest, deeper = 0, name, true
	}
	if index < 0 || index > len(blocks) {
		return fmt.Errorf("there are %d %s blocks, numbered from 0", len(blocks), block)
	}
	if index == len(blocks) {
		blocks = append(blocks, blank(object[block].Type().ElementType()))
	}
	switch {
	case deeper:
		err = assignOne(block, blocks[index], rest, given)
	case given.IsNull():
		blocks = slices.Delete(blocks, index, index+1)
	default:
		err = fmt.Errorf("name an attribute of the block, as in %s.%d.NAME=VALUE", block, index)
	}
	SetObjects(object, block, blocks...)
	return err
}

func blank(kind cty.Type) kit.Object {
	object := kit.Object{}
	for name, inner := range kind.AttributeTypes() {
		object[name] = cty.NullVal(inner)
		if schema.IsListOfObjects(inner) {
			object[name] = zero(inner)
		}
	}
	return object
}

// fit converts a value to a type. Text for a collection is JSON, or items between commas.
func fit(given cty.Value, kind cty.Type) (cty.Value, error) {
	if given.IsNull() && schema.IsListOfObjects(kind) {
		return zero(kind), nil
	}
	value, err := convert.Convert(given, kind)
	if err == nil || given.Type() != cty.String {
		return value, err
	}
	text := given.AsString()
	if value = parse(text, kind); !value.IsNull() {
		return value, nil
	}
	if strings.HasPrefix(text, "[") {
		return value, err
	}
	var items []cty.Value
	for item := range strings.SplitSeq(text, ",") {
		items = append(items, cty.StringVal(strings.TrimSpace(item)))
	}
	return convert.Convert(cty.ListVal(items), kind)
}
