package funcs

import (
	"errors"
	"fmt"
	"math/big"

	"tftutor/simulator/internal/shell/limit"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
)

var (
	errTooLarge = fmt.Errorf("the result would be %w", limit.ErrValue)
	errTooDeep  = fmt.Errorf("the data is %w", limit.ErrDepth)
	errTooSlow  = errors.New("it would be over tftutor's limit of 10 s of computing in one command")
)

// Guard returns f with huge values refused and panics worded for a person. Without keepMarks, a call
// that is skipped for an unknown argument loses that argument's marks, as it did in older releases.
func Guard(f function.Function, keepMarks bool) function.Function { return guard(f, f.Call, keepMarks) }

type caller = func(args []cty.Value) (cty.Value, error)

// guard is Guard with another way to call f.
func guard(f function.Function, call caller, keepMarks bool) function.Function {
	params, variadic := f.Params(), f.VarParam()
	return around(f, func(args []cty.Value) (cty.Value, error) {
		skipped := false
		for i, arg := range args {
			if err := checkScalar(arg); err != nil {
				return cty.NilVal, err
			}
			p := variadic
			if i < len(params) {
				p = &params[i]
			}
			skipped = skipped || (!arg.IsKnown() && !p.AllowUnknown) || (arg.Type() == cty.DynamicPseudoType && !p.AllowDynamicType)
		}
		result, err := call(args)
		if fault := (function.PanicError{}); errors.As(err, &fault) {
			if _, isNaN := fault.Value.(big.ErrNaN); isNaN {
				return cty.NilVal, errors.New("the result is not a real number")
			}
			return cty.NilVal, fmt.Errorf("it cannot work on these arguments (%v)", fault.Value)
		} else if err != nil {
			return cty.NilVal, err
		}
		if skipped && !keepMarks && !result.IsKnown() {
			result, _ = result.Unmark()
		}
		return result, checkScalar(result)
	})
}

// around returns a function with f's signature that hands every argument, untouched, to call.
func around(f function.Function, call caller) function.Function {
	spec := &function.Spec{
		Params: f.Params(), VarParam: f.VarParam(), Type: function.StaticReturnType(cty.DynamicPseudoType),
		Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) { return call(args) },
	}
	for i, p := range spec.Params {
		spec.Params[i] = lenient(p)
	}
	if spec.VarParam != nil {
		*spec.VarParam = lenient(*spec.VarParam)
	}
	return function.New(spec)
}

// checked returns f with a check that comes first. The check sees arguments without their outer
// marks, and is skipped if any is null or unknown.
func checked(f function.Function, check func(args []cty.Value) error) function.Function {
	return around(f, func(args []cty.Value) (cty.Value, error) {
		plain := make([]cty.Value, len(args))
		for i, arg := range args {
			plain[i], _ = arg.Unmark()
			if !arg.IsKnown() || arg.IsNull() {
				return f.Call(args)
			}
		}
		if err := check(plain); err != nil {
			return cty.NilVal, err
		}
		return f.Call(args)
	})
}

func checkScalar(value cty.Value) error {
	if value, _ = value.Unmark(); IsHugeNumber(value) {
		return limit.ErrDigits
	} else if value.Type() == cty.String && value.IsKnown() && !value.IsNull() {
		return within(float64(len(value.AsString())))
	}
	return nil
}

// IsHugeNumber reports whether an unmarked value is a number of more than limit.Digits digits.
func IsHugeNumber(value cty.Value) bool {
	if value.Type() != cty.Number || !value.IsKnown() || value.IsNull() {
		return false
	}
	const maxBits = (limit.Digits + 1) * 10 / 3
	bits := value.AsBigFloat().MantExp(nil)
	return max(bits, -bits) > maxBits
}

func within(size float64) error {
	if size > limit.Value {
		return errTooLarge
	}
	return nil
}

// sizeOf estimates the bytes in values. It stops counting once past limit.Value, which a huge number is.
func sizeOf(values ...cty.Value) float64 {
	size := 0
	var count func(cty.Value)
	count = func(value cty.Value) {
		size += limit.ElementCost
		switch value, _ = value.Unmark(); {
		case !value.IsKnown() || value.IsNull():
		case checkScalar(value) != nil:
			size += limit.Value
		case value.Type() == cty.String:
			size += len(value.AsString())
		case value.CanIterateElements():
			for it := value.ElementIterator(); size <= limit.Value && it.Next(); {
				_, element := it.Element()
				count(element)
			}
		}
	}
	for _, value := range values {
		count(value)
	}
	return float64(size)
}

// Size estimates the bytes in a value, and stops counting once past limit.Value.
func Size(value cty.Value) int { return int(sizeOf(value)) }

// bounded returns f, refusing arguments that are together over limit.Value.
func bounded(f function.Function) function.Function {
	return checked(f, func(args []cty.Value) error { return within(sizeOf(args...)) })
}

// lengthOf returns the number of elements in a known value, or 1 if it is not a collection.
func lengthOf(value cty.Value) float64 {
	if !value.CanIterateElements() {
		return 1
	}
	return float64(value.LengthInt())
}
