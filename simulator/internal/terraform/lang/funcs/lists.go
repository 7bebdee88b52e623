package funcs

import (
	"errors"
	"fmt"
	"slices"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"

	"tftutor/simulator/internal/shell/limit"
	"tftutor/simulator/internal/terraform/release"
)

func listFunctions(r release.Release) table {
	anyList := cty.List(cty.DynamicPseudoType)
	always := func([]cty.Type) bool { return true }
	return table{
		"chunklist": stdlib.ChunklistFunc, "coalescelist": stdlib.CoalesceListFunc, "compact": stdlib.CompactFunc,
		"concat": bounded(inGroups(stdlib.ConcatFunc, allLists)), "distinct": distinctFunction(), "flatten": bounded(stdlib.FlattenFunc),
		"range": stdlib.RangeFunc, "reverse": stdlib.ReverseListFunc, "slice": stdlib.SliceFunc, "sort": stdlib.SortFunc,
		"setintersection": inGroups(stdlib.SetIntersectionFunc, always), "setsubtract": stdlib.SetSubtractFunc, "setunion": inGroups(stdlib.SetUnionFunc, always),
		"setproduct": checked(around(stdlib.SetProductFunc, setProduct), func(args []cty.Value) error {
			combinations := 1.0
			for _, arg := range args {
				combinations *= lengthOf(arg)
			}
			if err := within(combinations * float64(limit.ElementCost*len(args))); err != nil {
				return err
			}
			if combinations > maxNestedSet && slices.ContainsFunc(typesOf(args), cty.Type.IsSetType) {
				return errTooSlow
			}
			return nil
		}),
		"element": checked(stdlib.ElementFunc, func(args []cty.Value) error {
			if args[1].AsBigFloat().Sign() < 0 && !r.Has(release.NegativeElementIndex) {
				return fmt.Errorf("the index cannot be negative before Terraform %s", release.NegativeElementIndex.Since())
			}
			return nil
		}),
		"contains": around(stdlib.ContainsFunc, func(args []cty.Value) (cty.Value, error) {
			if args[1].IsNull() {
				return cty.NilVal, function.NewArgErrorf(1, "argument must not be null")
			}
			return stdlib.ContainsFunc.Call(args)
		}),
		"alltrue":   define(cty.Bool, allTrue, param("list", cty.List(cty.Bool))),
		"anytrue":   define(cty.Bool, anyTrue, param("list", cty.List(cty.Bool))),
		"index":     define(cty.Number, index, param("list", cty.DynamicPseudoType), param("value", cty.DynamicPseudoType)),
		"coalesce":  coalesceFunction(),
		"length":    lengthFunction(),
		"one":       function.New(&function.Spec{Params: parameters{param("list", cty.DynamicPseudoType)}, Type: oneType, Impl: one}),
		"matchkeys": function.New(&function.Spec{Params: parameters{param("values", anyList), param("keys", anyList), param("searchset", anyList)}, Type: matchKeysType, Impl: matchKeys, RefineResult: notNull}),
		"list":      retired("write tolist([a, b]), or just [a, b]"),
	}
}

// retired makes a function that Terraform still knows only to say what replaced it.
func retired(advice string) function.Function {
	values := anything("vals")
	return function.New(&function.Spec{VarParam: &values, Type: func([]cty.Value) (cty.Type, error) {
		return cty.NilType, errors.New("this function was removed in Terraform 0.15: " + advice)
	}})
}

func allTrue(args []cty.Value) (cty.Value, error) {
	for _, element := range args[0].AsValueSlice() {
		if !element.IsKnown() {
			return cty.UnknownVal(cty.Bool), nil
		} else if element.IsNull() || element.False() {
			return cty.False, nil
		}
	}
	return cty.True, nil
}

func anyTrue(args []cty.Value) (cty.Value, error) {
	result := cty.False
	for _, element := range args[0].AsValueSlice() {
		if !element.IsKnown() {
			result = cty.UnknownVal(cty.Bool)
		} else if !element.IsNull() && element.True() {
			return cty.True, nil
		}
	}
	return result, nil
}

func index(args []cty.Value) (cty.Value, error) {
	if t := args[0].Type(); !t.IsListType() && !t.IsTupleType() {
		return cty.NilVal, fmt.Errorf("only a list or tuple has positions, and this is %s", t.FriendlyName())
	}
	for i, element := range args[0].AsValueSlice() {
		if equal := element.Equals(args[1]); !equal.IsKnown() {
			return cty.UnknownVal(cty.Number), nil
		} else if equal.True() {
			return cty.NumberIntVal(int64(i)), nil
		}
	}
	return cty.NilVal, errors.New("the value is not in the list")
}

func coalesceFunction() function.Function {
	values := anything("vals")
	values.AllowMarked = false
	return function.New(&function.Spec{
		VarParam: &values, RefineResult: notNull,
		Type: func(args []cty.Value) (cty.Type, error) {
			if common, err := Unify(typesOf(args)...); common != cty.NilType || err != nil {
				return common, err
			}
			return cty.NilType, errors.New("it needs one or more arguments, all of one type")
		},
		Impl: func(args []cty.Value, common cty.Type) (cty.Value, error) {
			for _, arg := range args {
				switch value, err := Convert(arg, common); {
				case err != nil:
					return cty.NilVal, err
				case !value.IsKnown():
					return cty.UnknownVal(common), nil
				case !value.IsNull() && !value.RawEquals(cty.StringVal("")):
					return value, nil
				}
			}
			return cty.NilVal, errors.New("every argument is null or an empty string")
		},
	})
}

func lengthFunction() function.Function {
	value := anything("value")
	value.AllowNull = false
	return define(cty.Number, func(args []cty.Value) (cty.Value, error) {
		value, marks := args[0].Unmark()
		switch t := value.Type(); {
		case t == cty.DynamicPseudoType:
			return cty.UnknownVal(cty.Number).WithMarks(marks), nil
		case t == cty.String:
			return stdlib.Strlen(args[0])
		case t.IsObjectType():
			return cty.NumberIntVal(int64(len(t.AttributeTypes()))).WithMarks(marks), nil
		case t.IsCollectionType() || t.IsTupleType():
			return value.Length().WithMarks(marks), nil
		}
		return cty.NilVal, fmt.Errorf("only a string or a collection has a length, and this is a %s", value.Type().FriendlyName())
	}, value)
}

func notOne() error {
	return function.NewArgErrorf(0, "it must be a list, set or tuple with no more than one element")
}

func oneType(args []cty.Value) (cty.Type, error) {
	switch t := args[0].Type(); {
	case t.IsListType() || t.IsSetType():
		return t.ElementType(), nil
	case t.IsTupleType() && t.Length() == 0:
		return cty.DynamicPseudoType, nil
	case t.IsTupleType() && t.Length() == 1:
		return t.TupleElementType(0), nil
	}
	return cty.NilType, notOne()
}

func one(args []cty.Value, result cty.Type) (cty.Value, error) {
	switch list := args[0]; {
	case !list.Length().IsKnown():
		return cty.UnknownVal(result), nil
	case list.LengthInt() == 0:
		return cty.NullVal(result), nil
	case list.LengthInt() == 1:
		return list.AsValueSlice()[0], nil
	}
	return cty.NilVal, notOne()
}

func matchKeysType(args []cty.Value) (cty.Type, error) {
	if common, _ := convert.UnifyUnsafe([]cty.Type{args[1].Type(), args[2].Type()}); common == cty.NilType {
		return cty.NilType, errors.New("the keys and the search set must have one type")
	}
	return args[0].Type(), nil
}

func matchKeys(args []cty.Value, result cty.Type) (cty.Value, error) {
	if args[0].LengthInt() != args[1].LengthInt() {
		return cty.NilVal, errors.New("there must be as many keys as values")
	}
	if !cty.TupleVal(args).IsWhollyKnown() {
		return cty.UnknownVal(result), nil
	}
	common, _ := convert.UnifyUnsafe([]cty.Type{args[1].Type(), args[2].Type()})
	keys, keysErr := Convert(args[1], common)
	wanted, wantedErr := Convert(args[2], common)
	if err := errors.Join(keysErr, wantedErr); err != nil {
		return cty.NilVal, err
	}
	sought := map[string]bool{}
	for _, key := range wanted.AsValueSlice() {
		sought[valueKey(key)] = true
	}
	var matched []cty.Value
	values := args[0].AsValueSlice()
	for i, key := range keys.AsValueSlice() {
		if sought[valueKey(key)] {
			matched = append(matched, values[i])
		}
	}
	return listOf(result.ElementType(), matched), nil
}

// allLists tells whether concat unifies its arguments' types.
func allLists(types []cty.Type) bool {
	return !slices.ContainsFunc(types, func(each cty.Type) bool { return !each.IsListType() })
}

// setProduct finds the element type of each large tuple before cty looks for it.
func setProduct(args []cty.Value) (cty.Value, error) {
	args = slices.Clone(args)
	for i, arg := range args {
		if !arg.Type().IsTupleType() {
			continue
		}
		var err error
		if args[i], err = ForConversion(arg, cty.List(cty.DynamicPseudoType)); err != nil {
			return cty.NilVal, err
		}
	}
	return stdlib.SetProductFunc.Call(args)
}

// distinctFunction is cty's, which compares each element with every other, by way of a map.
func distinctFunction() function.Function {
	return function.New(&function.Spec{
		Params: stdlib.DistinctFunc.Params(), RefineResult: notNull,
		Type: func(args []cty.Value) (cty.Type, error) { return args[0].Type(), nil },
		Impl: func(args []cty.Value, result cty.Type) (cty.Value, error) {
			if !args[0].IsWhollyKnown() {
				return cty.UnknownVal(result), nil
			}
			return listOf(result.ElementType(), firstOfEach(args[0].AsValueSlice(), valueKey)), nil
		},
	})
}
