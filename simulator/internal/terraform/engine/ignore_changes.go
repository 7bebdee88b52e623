package engine

import (
	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/schema"
)

// ignoreChanges returns the arguments with what the lifecycle ignores set back to the prior object's.
func ignoreChanges(lifecycle config.Lifecycle, block *schema.Block, prior, arguments cty.Value) cty.Value {
	var paths []cty.Path
	for _, traversal := range lifecycle.IgnoreChanges {
		paths = append(paths, pathOf(traversal))
	}
	if lifecycle.IgnoreAll {
		for name := range block.Type().AttributeTypes() {
			paths = append(paths, cty.GetAttrPath(name))
		}
	}
	for _, path := range paths {
		if a := attributeAt(block, path); a == nil || (a.Optional || a.Required) && !a.WriteOnly {
			arguments = revert(arguments, prior, path)
		}
	}
	return arguments
}

// revert returns value with the part at path as it is in prior. A map's key may come or go.
func revert(value, prior cty.Value, path cty.Path) cty.Value {
	if len(path) == 0 {
		return prior
	}
	kind := value.Type()
	name, named := stepName(path[0])
	_, isIndex := path[0].(cty.IndexStep)
	switch {
	case !value.IsKnown():
	case kind.IsMapType() && !isIndex:
		// Terraform accepts tags.Name, but only tags["Name"] reaches into a map.
	case named && kind.IsMapType() && len(path) == 1:
		return revertKey(value, prior, name)
	case value.IsNull() || prior.IsNull():
	case named && (kind.IsObjectType() || kind.IsMapType()):
		if elements := value.AsValueMap(); elements[name] != cty.NilVal {
			if old, ok := element(prior, path[0]); ok {
				return withElement(value, name, revert(elements[name], old, path[1:]))
			}
		}
	case kind.IsListType() || kind.IsTupleType():
		current, inValue := element(value, path[0])
		old, inPrior := element(prior, path[0])
		if !inValue || !inPrior {
			break
		}
		index, _ := path[0].(cty.IndexStep).Key.AsBigFloat().Int64()
		elements := value.AsValueSlice()
		elements[index] = revert(current, old, path[1:])
		if kind.IsListType() && cty.CanListVal(elements) {
			return cty.ListVal(elements)
		}
		return cty.TupleVal(elements)
	}
	return value
}

func revertKey(value, prior cty.Value, key string) cty.Value {
	old, existed := element(prior, cty.IndexStep{Key: cty.StringVal(key)})
	elements := map[string]cty.Value{}
	if !value.IsNull() && value.LengthInt() > 0 {
		elements = value.AsValueMap()
	}
	delete(elements, key)
	if existed {
		elements[key] = old
	}
	switch {
	case len(elements) > 0 && cty.CanMapVal(elements):
		return cty.MapVal(elements)
	case len(elements) > 0 || value.IsNull():
		return value
	}
	return cty.MapValEmpty(value.Type().ElementType())
}

func withElement(value cty.Value, name string, replacement cty.Value) cty.Value {
	elements := value.AsValueMap()
	elements[name] = replacement
	if value.Type().IsMapType() && cty.CanMapVal(elements) {
		return cty.MapVal(elements)
	}
	return cty.ObjectVal(elements)
}
