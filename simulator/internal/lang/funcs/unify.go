package funcs

import (
	"maps"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"

	"tftutor/simulator/internal/release"
)

// To make a list, set or map of a tuple or object, cty compares each element's type with every
// other's, and nothing can interrupt it. So the work is estimated first.
const (
	maxComparisons = 20_000 * 20_000
	// mixedWeight counts for the memory that each pair of unlike types takes.
	mixedWeight = 16
	// manyElements is the size from which a tuple is worth a short cut, and an object is taken for a map.
	manyElements = 100
)

// ForConversion returns a value ready to be converted to a type, unless that would take too long.
func ForConversion(value cty.Value, want cty.Type) (cty.Value, error) {
	if want.IsPrimitiveType() || want == cty.DynamicPseudoType {
		return value, nil
	}
	if want.IsListType() || want.IsSetType() {
		value = asList(value)
	}
	return value, CheckUnifying(value.Type())
}

// CheckUnifying fails if it could take too long to find one type for the elements of these.
func CheckUnifying(types ...cty.Type) error {
	if comparisons(types) > maxComparisons {
		return errTooSlow
	}
	return nil
}

// asList turns a long tuple of one primitive type into a list, which needs no comparisons.
func asList(value cty.Value) cty.Value {
	kind := value.Type()
	if !kind.IsTupleType() || kind.Length() < manyElements || !value.IsKnown() || value.IsNull() {
		return value
	}
	if elements := kind.TupleElementTypes(); !elements[0].IsPrimitiveType() || !alike(elements) {
		return value
	}
	plain, marks := value.Unmark()
	return cty.ListVal(plain.AsValueSlice()).WithMarks(marks)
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
	var elements []cty.Type
	for _, each := range types {
		switch {
		case each.IsTupleType():
			elements = append(elements, each.TupleElementTypes()...)
		case each.IsObjectType():
			elements = slices.AppendSeq(elements, maps.Values(each.AttributeTypes()))
		case each.IsCollectionType():
			elements = append(elements, each.ElementType())
		}
	}
	return count + comparisons(elements)
}

// sharedAttributes returns the attributes of objects that all have the same few, and so are unified one attribute at a time.
func sharedAttributes(types []cty.Type) ([]string, bool) {
	if !types[0].IsObjectType() || len(types[0].AttributeTypes()) > manyElements {
		return nil, false
	}
	first := types[0].AttributeTypes()
	for _, each := range types[1:] {
		if !each.IsObjectType() || !maps.EqualFunc(first, each.AttributeTypes(), func(cty.Type, cty.Type) bool { return true }) {
			return nil, false
		}
	}
	return slices.Collect(maps.Keys(first)), true
}

// ArgumentType returns the type that a function converts an argument to.
func ArgumentType(r release.Release, name string, index int) cty.Type {
	switch name = strings.TrimPrefix(name, "core::"); {
	case name == "tolist", name == "toset", name == "setproduct":
		return cty.List(cty.DynamicPseudoType)
	case name == "tomap", name == "lookup" && index == 2:
		return cty.Map(cty.DynamicPseudoType)
	}
	if f, known := pureTables()[r]()[name]; known && index < len(f.Params()) {
		return f.Params()[index].Type
	} else if known && f.VarParam() != nil {
		return f.VarParam().Type
	}
	return cty.DynamicPseudoType
}

// unifying returns f, refusing arguments whose types would take too long to unify.
func unifying(f function.Function) function.Function {
	return around(f, func(args []cty.Value) (cty.Value, error) {
		if err := CheckUnifying(typesOf(args)...); err != nil {
			return cty.NilVal, err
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
