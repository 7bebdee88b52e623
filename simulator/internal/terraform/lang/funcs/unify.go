package funcs

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function"

	"tftutor/simulator/internal/terraform/release"
)

// To find one type for many, cty compares each with every other, and nothing can interrupt it. So
// Unify does without that where it can, and the work is estimated first where it cannot.
const (
	maxComparisons = 10_000 * 10_000
	// mixedWeight counts for the memory that each pair of unlike types takes.
	mixedWeight = 16
	// manyElements is the size from which an object is taken for a map.
	manyElements = 100
	// manyParts is the size, counting every level, up to which a value or type is left to cty.
	manyParts = 200
)

// Unify returns the type that convert.UnifyUnsafe would: cty.NilType if there is none.
func Unify(types ...cty.Type) (cty.Type, error) {
	if !fewParts(types) {
		types = firstOfEach(types, typeKey)
		if len(types) == 1 {
			return types[0], nil
		}
	}
	if !fewParts(types) {
		if common, decided, err := unifyByParts(types); decided || err != nil {
			return common, err
		}
		if err := CheckUnifying(types...); err != nil {
			return cty.NilType, err
		}
	}
	common, _ := convert.UnifyUnsafe(types)
	return common, nil
}

// unifyByParts decides for types that are all tuples or lists, all objects or maps, or all sets.
func unifyByParts(types []cty.Type) (common cty.Type, decided bool, err error) {
	all := func(test func(cty.Type) bool) bool {
		return !slices.ContainsFunc(types, func(each cty.Type) bool { return !test(each) })
	}
	first := types[0]
	var collection func(cty.Type) cty.Type
	switch {
	case all(func(each cty.Type) bool { return each.IsTupleType() && each.Length() == first.Length() }):
		elements := make([]cty.Type, first.Length())
		for i := range elements {
			if elements[i], err = unifyColumn(types, func(each cty.Type) cty.Type { return each.TupleElementType(i) }); elements[i] == cty.NilType {
				return cty.NilType, true, err
			}
		}
		return cty.Tuple(elements), true, nil
	case all(func(each cty.Type) bool { return each.IsObjectType() && sameNames(each, first) }):
		attributes := map[string]cty.Type{}
		for _, name := range slices.Sorted(maps.Keys(first.AttributeTypes())) {
			if attributes[name], err = unifyColumn(types, func(each cty.Type) cty.Type { return each.AttributeType(name) }); attributes[name] == cty.NilType {
				return cty.NilType, true, err
			}
		}
		return cty.Object(attributes), true, nil
	case all(func(each cty.Type) bool { return each.IsTupleType() || each.IsListType() }):
		collection = cty.List
	case all(func(each cty.Type) bool { return each.IsObjectType() || each.IsMapType() }):
		collection = cty.Map
	case all(cty.Type.IsSetType):
		collection = cty.Set
	default:
		return cty.NilType, false, nil
	}
	element, err := Unify(elementTypes(types)...)
	if element == cty.NilType || element == cty.DynamicPseudoType {
		return cty.NilType, false, err
	}
	return collection(element), true, nil
}

func unifyColumn(types []cty.Type, part func(cty.Type) cty.Type) (cty.Type, error) {
	column := make([]cty.Type, len(types))
	for i, each := range types {
		column[i] = part(each)
	}
	return Unify(column...)
}

func sameNames(a, b cty.Type) bool {
	return maps.EqualFunc(a.AttributeTypes(), b.AttributeTypes(), func(cty.Type, cty.Type) bool { return true })
}

// elementTypes returns the types one level inside these.
func elementTypes(types []cty.Type) []cty.Type {
	var elements []cty.Type
	for _, each := range types {
		switch {
		case each.IsTupleType():
			elements = append(elements, each.TupleElementTypes()...)
		case each.IsObjectType():
			for _, name := range slices.Sorted(maps.Keys(each.AttributeTypes())) {
				elements = append(elements, each.AttributeType(name))
			}
		case each.IsCollectionType():
			elements = append(elements, each.ElementType())
		}
	}
	return elements
}

func fewParts(types []cty.Type) bool { return typePartsLeft(cty.Tuple(types), manyParts) >= 0 }

// typePartsLeft takes the parts of a type from a budget, and stops once that is negative.
func typePartsLeft(kind cty.Type, left int) int {
	left--
	var parts iter.Seq[cty.Type]
	switch {
	case kind.IsTupleType():
		parts = slices.Values(kind.TupleElementTypes())
	case kind.IsObjectType():
		parts = maps.Values(kind.AttributeTypes())
	case kind.IsCollectionType():
		return typePartsLeft(kind.ElementType(), left)
	default:
		return left
	}
	for part := range parts {
		if left = typePartsLeft(part, left); left < 0 {
			break
		}
	}
	return left
}

// CheckUnifying fails if it could take too long to find one type for the elements of these.
func CheckUnifying(types ...cty.Type) error {
	if comparisons(types) > maxComparisons {
		return errTooSlow
	}
	return nil
}

// alike reports whether the types all have one outer form.
func alike(types []cty.Type) bool {
	first := types[0]
	return !slices.ContainsFunc(types, func(each cty.Type) bool {
		if first.IsPrimitiveType() || first == cty.DynamicPseudoType {
			return !each.Equals(first)
		}
		return each.IsObjectType() != first.IsObjectType() || each.IsTupleType() != first.IsTupleType() || each.IsCollectionType() != first.IsCollectionType()
	})
}

// comparisons is an upper bound on the work of unifying types, and then their elements, level by level.
func comparisons(types []cty.Type) (count float64) {
	if len(types) == 0 || len(types) == 1 && types[0].IsPrimitiveType() {
		return 0
	}
	pairs := float64(len(types)) * float64(len(types))
	if !alike(types) {
		count = pairs * mixedWeight
	} else if types[0].IsPrimitiveType() || types[0] == cty.DynamicPseudoType {
		return pairs
	}
	if names, shared := sharedAttributes(types); shared {
		column := make([]cty.Type, len(types))
		for _, name := range names {
			for i, each := range types {
				column[i] = each.AttributeType(name)
			}
			count += comparisons(column)
		}
		return count
	}
	return count + comparisons(elementTypes(types))
}

// sharedAttributes returns the attributes of objects that all have the same few, and so are unified one attribute at a time.
func sharedAttributes(types []cty.Type) ([]string, bool) {
	if !types[0].IsObjectType() || len(types[0].AttributeTypes()) > manyElements {
		return nil, false
	}
	first := types[0].AttributeTypes()
	for _, each := range types[1:] {
		if !each.IsObjectType() || !sameNames(types[0], each) {
			return nil, false
		}
	}
	return slices.Collect(maps.Keys(first)), true
}

// ArgumentType returns the type that a function converts an argument to.
func ArgumentType(r release.Release, name string, index int) cty.Type {
	name = strings.TrimPrefix(name, "core::")
	if f, known := pureTables()[r]()[name]; known && index < len(f.Params()) {
		return f.Params()[index].Type
	} else if known && f.VarParam() != nil {
		return f.VarParam().Type
	}
	return cty.DynamicPseudoType
}

// inGroups returns f, whose result for many arguments must be its result for the results of groups of
// them. It is called on a few at a time, since its work grows with the square of their number.
func inGroups(f function.Function, unifies func([]cty.Type) bool) function.Function {
	const groupSize = 16
	return around(f, func(args []cty.Value) (cty.Value, error) {
		if len(args) > groupSize && unifies(typesOf(args)) {
			var err error
			if args, err = Unified(args...); err != nil {
				return cty.NilVal, err
			}
		}
		unusual := func(arg cty.Value) bool { return !arg.IsKnown() || arg.IsNull() || !arg.Type().Equals(args[0].Type()) }
		for len(args) > groupSize && !slices.ContainsFunc(args, unusual) {
			var results []cty.Value
			for group := range slices.Chunk(args, groupSize) {
				result, err := f.Call(group)
				if err != nil {
					return cty.NilVal, err
				}
				results = append(results, result)
			}
			args = results
		}
		return f.Call(args)
	})
}

func typesOf(values []cty.Value) []cty.Type {
	types := make([]cty.Type, len(values))
	for i, value := range values {
		types[i] = value.Type()
	}
	return types
}
