package funcs

import (
	"errors"
	"maps"
	"slices"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

// errLeftToCty says that a value is one that only cty converts, or words the refusal of.
var errLeftToCty = errors.New("left to cty")

// Convert is convert.Convert, in a time that grows with the value and not with its square.
func Convert(value cty.Value, want cty.Type) (cty.Value, error) {
	value, err := ForConversion(value, want)
	if err != nil || converted(value, want) {
		return value, err
	}
	return convert.Convert(value, want)
}

// converted reports whether a value is large and cty has nothing left to do to it, but would go through it.
func converted(value cty.Value, want cty.Type) bool {
	return isLarge(value) && value.IsKnown() && !value.Type().HasDynamicTypes() && value.Type().TestConformance(want) == nil
}

// ForConversion returns a value that cty converts to a type quickly, and with the same outcome as
// the one given. It fails if there is none, and converting would take too long.
func ForConversion(value cty.Value, want cty.Type) (cty.Value, error) {
	if want.IsPrimitiveType() || want == cty.DynamicPseudoType || !isLarge(value) {
		return value, nil
	}
	result, err := convertLarge(value, want)
	switch {
	case err == nil:
		return result, nil
	case !errors.Is(err, errLeftToCty):
		return value, err
	}
	if sample, ok := clashingSample(value, want); ok {
		value = sample
	}
	return value, CheckUnifying(value.Type())
}

// clashingSample returns one element of each type, from a tuple whose elements have no common one.
func clashingSample(value cty.Value, want cty.Type) (cty.Value, bool) {
	plain, marks := value.Unmark()
	if !plain.Type().IsTupleType() || !plain.IsKnown() || plain.IsNull() || !want.IsCollectionType() || want.ElementType() != cty.DynamicPseudoType {
		return value, false
	}
	if common, err := Unify(plain.Type().TupleElementTypes()...); err != nil || common != cty.NilType {
		return value, false
	}
	return cty.TupleVal(firstOfEach(plain.AsValueSlice(), func(element cty.Value) string { return typeKey(element.Type()) })).WithMarks(marks), true
}

// isLarge reports whether a value, or its type, has so many parts that cty's way would be slow.
func isLarge(value cty.Value) bool { return partsLeft(value, manyParts) < 0 }

func partsLeft(value cty.Value, left int) int {
	value, _ = value.Unmark()
	if !value.IsKnown() || value.IsNull() || !value.CanIterateElements() {
		return typePartsLeft(value.Type(), left)
	}
	if value.LengthInt() > left || value.Type().IsSetType() {
		return left - value.LengthInt()
	}
	left--
	for _, element := range value.Elements() {
		if left = partsLeft(element, left); left < 0 {
			break
		}
	}
	return left
}

// convertPart converts what is inside a large value.
func convertPart(value cty.Value, want cty.Type) (cty.Value, error) {
	if want == cty.DynamicPseudoType {
		return value, nil
	}
	if isLarge(value) {
		return convertLarge(value, want)
	}
	result, err := convert.Convert(value, want)
	if err != nil {
		return cty.NilVal, errLeftToCty
	}
	return result, nil
}

func convertLarge(value cty.Value, want cty.Type) (cty.Value, error) {
	plain, marks := value.Unmark()
	var result cty.Value
	err := errLeftToCty
	switch have := plain.Type(); {
	case have.Equals(want.WithoutOptionalAttributesDeep()):
		return value, nil
	case !plain.IsKnown() || plain.IsNull():
	case have.IsSetType() && want.IsSetType() && want.ElementType() == cty.DynamicPseudoType:
		return value, nil
	case have.IsSetType() && !plain.Length().IsKnown():
	case isSequence(have) && (want.IsListType() || want.IsSetType()):
		result, err = convertSequence(plain.AsValueSlice(), want, have.IsTupleType() && want.IsListType())
	case (have.IsObjectType() || have.IsMapType()) && want.IsMapType():
		result, err = convertMapping(plain.AsValueMap(), want)
	case have.IsObjectType() && want.IsObjectType():
		result, err = convertObject(plain.AsValueMap(), want)
	case have.IsTupleType() && want.IsTupleType() && have.Length() == want.Length():
		result, err = convertTuple(plain.AsValueSlice(), want)
	}
	if err != nil {
		return cty.NilVal, err
	}
	return result.WithMarks(marks), nil
}

// convertElements gives the elements of a collection one type, which fits want. Where want leaves
// a part open, they must agree on it already, unless unifies is set.
func convertElements(elements []cty.Value, want cty.Type, unifies bool) error {
	if len(elements) == 0 {
		return errLeftToCty
	}
	convertAll := func(to cty.Type) (err error) {
		for i := 0; i < len(elements) && err == nil; i++ {
			elements[i], err = convertPart(elements[i], to)
		}
		return err
	}
	if err := convertAll(want); err != nil || !want.HasDynamicTypes() {
		return err
	}
	types := typesOf(elements)
	if !unifies && want != cty.DynamicPseudoType && len(firstOfEach(types, typeKey)) > 1 {
		return errLeftToCty
	}
	common, err := Unify(types...)
	switch {
	case err != nil:
		return err
	case common == cty.NilType, common == cty.DynamicPseudoType && !alike(types):
		return errLeftToCty
	}
	if err := convertAll(common); err != nil || cty.CanListVal(elements) {
		return err
	}
	return errLeftToCty
}

func convertSequence(elements []cty.Value, want cty.Type, unifies bool) (cty.Value, error) {
	if err := convertElements(elements, want.ElementType(), unifies); err != nil {
		return cty.NilVal, err
	}
	if want.IsListType() {
		return cty.ListVal(elements), nil
	}
	if err := checkSetBuilding(elements); err != nil {
		return cty.NilVal, err
	}
	return cty.SetVal(elements), nil
}

// maxNestedSet bounds a set of objects or collections, which cty sorts slowly each time that it is read.
const maxNestedSet = 50_000

// checkSetBuilding refuses elements that cty would have to compare each with every other: those
// that are unknown, and numbers that agree in their first ten digits.
func checkSetBuilding(elements []cty.Value) error {
	const most = 10_000
	if len(elements) > maxNestedSet && !elements[0].Type().IsPrimitiveType() {
		return errTooSlow
	}
	if len(elements) <= most {
		return nil
	}
	seen, alikeSoFar, pairs := map[string]bool{}, map[int]int{}, 0
	for _, element := range elements {
		element, _ = element.UnmarkDeep()
		if element.IsWhollyKnown() {
			key := valueKey(element)
			if seen[key] {
				continue
			}
			seen[key] = true
		}
		hash := element.Hash()
		pairs += alikeSoFar[hash]
		alikeSoFar[hash]++
	}
	if pairs > most*most/2 {
		return errTooSlow
	}
	return nil
}

func convertMapping(entries map[string]cty.Value, want cty.Type) (cty.Value, error) {
	keys := slices.Sorted(maps.Keys(entries))
	elements := make([]cty.Value, len(keys))
	for i, key := range keys {
		elements[i] = entries[key]
	}
	if err := convertElements(elements, want.ElementType(), !want.ElementType().IsTupleType()); err != nil {
		return cty.NilVal, err
	}
	for i, key := range keys {
		entries[key] = elements[i]
	}
	return cty.MapVal(entries), nil
}

func convertObject(given map[string]cty.Value, want cty.Type) (cty.Value, error) {
	attributes := map[string]cty.Value{}
	for _, name := range slices.Sorted(maps.Keys(want.AttributeTypes())) {
		var err error
		switch value, ok := given[name]; {
		case ok:
			attributes[name], err = convertPart(value, want.AttributeType(name))
		case want.AttributeOptional(name):
			attributes[name] = cty.NullVal(want.AttributeType(name).WithoutOptionalAttributesDeep())
		default:
			err = errLeftToCty
		}
		if err != nil {
			return cty.NilVal, err
		}
	}
	return cty.ObjectVal(attributes), nil
}

func convertTuple(elements []cty.Value, want cty.Type) (cty.Value, error) {
	for i, element := range elements {
		var err error
		if elements[i], err = convertPart(element, want.TupleElementType(i)); err != nil {
			return cty.NilVal, err
		}
	}
	return cty.TupleVal(elements), nil
}

// Loosened turns a large list or map into a tuple or object. Filling in optional attributes then
// does not look for the elements' common type, which Convert finds more quickly.
func Loosened(value cty.Value, want cty.Type) cty.Value {
	plain, marks := value.Unmark()
	switch have := plain.Type(); {
	case !plain.IsKnown() || plain.IsNull() || !have.IsCollectionType() || plain.LengthInt() < manyParts || !plain.Length().IsKnown():
		return value
	case have.IsMapType() && want.IsMapType():
		return cty.ObjectVal(plain.AsValueMap()).WithMarks(marks)
	case isSequence(have) && (want.IsListType() || want.IsSetType()):
		return cty.TupleVal(plain.AsValueSlice()).WithMarks(marks)
	}
	return value
}

// Unified converts values to their common type, where they are large and have one. Otherwise it
// returns them as they are, unless cty would take too long to unify them.
func Unified(values ...cty.Value) ([]cty.Value, error) {
	types := typesOf(values)
	if fewParts(types) {
		return values, nil
	}
	common, err := Unify(types...)
	if err != nil {
		return nil, err
	}
	unified := slices.Clone(values)
	if common == cty.NilType || common == cty.DynamicPseudoType || convertElements(unified, common, true) != nil {
		return values, CheckUnifying(types...)
	}
	return unified, nil
}
