package funcs

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function/stdlib"

	"tftutor/simulator/internal/terraform/mark"
)

// shapes makes values that are mostly alike, so that some have a common type and some just miss one.
type shapes struct{ *rand.Rand }

type maker func() cty.Value

func (s shapes) primitive() maker {
	makers := []maker{
		func() cty.Value { return cty.NumberIntVal(s.Int64N(20)) },
		func() cty.Value { return cty.StringVal(fmt.Sprint(s.IntN(20))) },
		func() cty.Value { return cty.BoolVal(s.IntN(2) == 0) },
		func() cty.Value { return cty.NullVal(cty.DynamicPseudoType) },
		func() cty.Value { return cty.UnknownVal(cty.String) },
		func() cty.Value { return cty.StringVal("7").Mark(mark.Sensitive) },
		func() cty.Value { return cty.DynamicVal },
	}
	return s.mostly(makers[s.IntN(2)], makers[s.IntN(len(makers))])
}

func (s shapes) mostly(usual, rare maker) maker {
	return func() cty.Value {
		if s.IntN(30) == 0 {
			return rare()
		}
		return usual()
	}
}

func (s shapes) of(depth, size int) maker {
	if depth == 0 {
		return s.primitive()
	}
	inner, kind, ragged := s.of(depth-1, 2), s.IntN(5), s.IntN(2)
	if s.IntN(4) == 0 {
		inner = s.mostly(inner, s.of(s.IntN(depth), 2))
	}
	return func() cty.Value {
		var elements []cty.Value
		attributes := map[string]cty.Value{}
		for i := range size - s.IntN(1+2*ragged) {
			elements = append(elements, inner())
			attributes[fmt.Sprint("k", i)] = elements[i]
		}
		switch uniform := len(elements) > 0 && alikeValues(elements); {
		case kind == 0 && uniform:
			return cty.ListVal(elements)
		case kind == 1 && uniform:
			return cty.MapVal(attributes)
		case kind%2 == 0:
			return cty.TupleVal(elements)
		}
		return cty.ObjectVal(attributes)
	}
}

func alikeValues(values []cty.Value) bool { return len(firstOfEach(typesOf(values), typeKey)) == 1 }

func (s shapes) constraint(kind cty.Type, outermost bool) cty.Type {
	inner := elementTypes([]cty.Type{kind})
	switch {
	case !outermost && s.IntN(3) == 0:
		return cty.DynamicPseudoType
	case len(inner) == 0:
		return []cty.Type{cty.String, cty.Number}[s.IntN(2)]
	case isSequence(kind):
		return []func(cty.Type) cty.Type{cty.List, cty.Set}[s.IntN(2)](s.constraint(inner[0], false))
	case s.IntN(3) == 0:
		return cty.ObjectWithOptionalAttrs(map[string]cty.Type{"k0": s.constraint(inner[0], false), "extra": cty.String}, []string{"extra"})
	}
	return cty.Map(s.constraint(inner[0], false))
}

// byCty is convert.Convert, which panics on a few odd mixtures.
func byCty(value cty.Value, want cty.Type) (result cty.Value, panicked bool, err error) {
	defer func() { panicked = recover() != nil }()
	result, err = convert.Convert(value, want)
	return result, false, err
}

func TestLargeValuesConvertAsCtyConvertsThem(t *testing.T) {
	for seed := range uint64(200) {
		s := shapes{rand.New(rand.NewPCG(seed, 1))}
		value := s.of(1+s.IntN(3), manyParts+10)()
		kind := s.constraint(value.Type(), true)
		want, panicked, wantErr := byCty(value, kind)
		if panicked {
			continue
		}
		got, err := Convert(value, kind)
		if (err == nil) != (wantErr == nil) || err == nil && !got.RawEquals(want) {
			t.Errorf("seed %d, to %#v: got %.200s, %v; want %.200s, %v", seed, kind, fmt.Sprintf("%#v", got), err, fmt.Sprintf("%#v", want), wantErr)
		}
	}
}

func TestLargeTypesUnifyAsCtyUnifiesThem(t *testing.T) {
	for seed := range uint64(200) {
		s := shapes{rand.New(rand.NewPCG(seed, 2))}
		depth := 1 + s.IntN(3)
		next := s.of(depth, manyParts/2+10)
		types := []cty.Type{next().Type(), []maker{next, s.of(depth, 2), s.of(depth, manyParts)}[s.IntN(3)]().Type()}
		want, _ := convert.UnifyUnsafe(types)
		if got, err := Unify(types...); err != nil || got.GoString() != want.GoString() {
			t.Errorf("seed %d: got %.200s, %v; want %.200s", seed, got.GoString(), err, want.GoString())
		}
	}
}

func TestDistinctAgreesWithCty(t *testing.T) {
	third := cty.NumberIntVal(1).Divide(cty.NumberIntVal(3))
	texts := func(texts ...string) (values []cty.Value) {
		for _, text := range texts {
			values = append(values, cty.StringVal(text))
		}
		return values
	}
	for _, elements := range [][]cty.Value{
		{cty.Zero, cty.Zero.Negate(), cty.NumberFloatVal(0.5), cty.MustParseNumberVal("0.50"), third, third, cty.NumberIntVal(1e15), cty.NumberIntVal(1e15 + 1), cty.PositiveInfinity},
		append(texts("b", "null", "b", ""), cty.NullVal(cty.String), cty.NullVal(cty.String)),
		{cty.ListVal(texts("a,b")), cty.ListVal(texts("a", "b")), cty.ListVal(texts("b", "a")), cty.ListVal(texts("a", "b"))},
		{cty.SetVal(texts("a", "b")), cty.SetVal(texts("b", "a"))},
		{cty.True, cty.False, cty.True.Mark(mark.Sensitive)},
		{cty.True, cty.UnknownVal(cty.Bool)},
	} {
		args := []cty.Value{cty.ListVal(elements)}
		want, _ := stdlib.DistinctFunc.Call(args)
		if got, err := distinctFunction().Call(args); err != nil || !got.RawEquals(want) {
			t.Errorf("got %#v, %v; want %#v", got, err, want)
		}
	}
}
