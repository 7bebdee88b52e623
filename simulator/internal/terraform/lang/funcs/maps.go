package funcs

import (
	"errors"
	"fmt"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"

	"tftutor/simulator/internal/terraform/release"
)

func mapFunctions(r release.Release) table {
	seesUnknown := r.Has(release.UnknownsKeepMarks)
	fallback, lists := anything("default"), cty.Map(cty.List(cty.String))
	return table{
		"keys": stdlib.KeysFunc, "values": stdlib.ValuesFunc, "merge": stdlib.MergeFunc, "zipmap": stdlib.ZipmapFunc,
		"lookup": function.New(&function.Spec{
			Params: parameters{
				{Name: "inputMap", Type: cty.DynamicPseudoType, AllowMarked: true, AllowUnknown: seesUnknown},
				{Name: "key", Type: cty.String, AllowMarked: true, AllowUnknown: seesUnknown},
			},
			VarParam: &fallback, Type: lookupType, Impl: lookup,
		}),
		"transpose": define(lists, transpose, param("values", lists)),
		"map":       retired("write tomap({ a = b }), or just { a = b }"),
	}
}

func lookupType(args []cty.Value) (cty.Type, error) {
	key, _ := args[1].Unmark()
	switch t := args[0].Type(); {
	case len(args) > 3:
		return cty.NilType, fmt.Errorf("it takes two or three arguments, not %d", len(args))
	case t.IsMapType():
		if len(args) == 3 {
			if _, err := Convert(args[2], t.ElementType()); err != nil {
				return cty.NilType, function.NewArgErrorf(2, "the default must have the type of the map's elements")
			}
		}
		return t.ElementType(), nil
	case !t.IsObjectType():
		return cty.NilType, function.NewArgErrorf(0, "a map or object is needed, not %s", t.FriendlyName())
	case !key.IsKnown():
		return cty.DynamicPseudoType, nil
	case t.HasAttribute(key.AsString()):
		return t.AttributeType(key.AsString()), nil
	case len(args) == 3:
		return args[2].Type(), nil
	}
	return cty.NilType, function.NewArgErrorf(0, "the object has no attribute %s, and no default was given", shown(args[1]))
}

func lookup(args []cty.Value, result cty.Type) (cty.Value, error) {
	source, sourceMarks := args[0].Unmark()
	key, keyMarks := args[1].Unmark()
	switch t := source.Type(); {
	case !source.IsKnown() || !key.IsKnown():
		return cty.UnknownVal(result).WithMarks(sourceMarks, keyMarks), nil
	case t.IsObjectType() && t.HasAttribute(key.AsString()):
		return source.GetAttr(key.AsString()).WithMarks(sourceMarks, keyMarks), nil
	case t.IsMapType() && source.HasIndex(key).True():
		return source.Index(key).WithMarks(sourceMarks, keyMarks), nil
	case len(args) < 3:
		return cty.NilVal, fmt.Errorf("the map has no key %s, and no default was given", shown(args[1]))
	}
	fallback, err := Convert(args[2], result)
	if err != nil {
		return cty.NilVal, err
	}
	return fallback.WithMarks(sourceMarks, keyMarks), nil
}

// shown quotes a string for an error message, unless it is secret.
func shown(text cty.Value) string {
	if text.IsMarked() {
		return "(sensitive value)"
	}
	return fmt.Sprintf("%q", text.AsString())
}

func transpose(args []cty.Value) (cty.Value, error) {
	if !args[0].IsWhollyKnown() {
		return cty.UnknownVal(args[0].Type()), nil
	}
	keysOf := map[string][]cty.Value{}
	for key, list := range args[0].Elements() {
		if list.IsNull() {
			return cty.NilVal, errors.New("no list in the map may be null")
		}
		for _, element := range list.Elements() {
			if element.IsNull() {
				return cty.NilVal, errors.New("no list in the map may hold null")
			}
			keysOf[element.AsString()] = append(keysOf[element.AsString()], key)
		}
	}
	if len(keysOf) == 0 {
		return cty.MapValEmpty(cty.List(cty.String)), nil
	}
	lists := map[string]cty.Value{}
	for name, keys := range keysOf {
		lists[name] = cty.ListVal(keys)
	}
	return cty.MapVal(lists), nil
}
