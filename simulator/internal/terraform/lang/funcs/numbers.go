package funcs

import (
	"errors"

	"tftutor/simulator/internal/shell/limit"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

func numberFunctions() table {
	return table{
		"abs": stdlib.AbsoluteFunc, "ceil": stdlib.CeilFunc, "floor": stdlib.FloorFunc, "log": stdlib.LogFunc,
		"max": stdlib.MaxFunc, "min": stdlib.MinFunc, "pow": stdlib.PowFunc,
		"signum": checked(stdlib.SignumFunc, func(args []cty.Value) error {
			if !args[0].AsBigFloat().IsInt() {
				return errors.New("the number must be whole")
			}
			return nil
		}),
		"parseint": checked(stdlib.ParseIntFunc, func(args []cty.Value) error {
			if args[0].Type() == cty.String && len(args[0].AsString()) > 4*limit.Digits {
				return limit.ErrDigits
			}
			return nil
		}),
		"sum": define(cty.Number, sum, param("list", cty.DynamicPseudoType)),
	}
}

func sum(args []cty.Value) (cty.Value, error) {
	switch list := args[0]; {
	case !isSequence(list.Type()):
		return cty.NilVal, function.NewArgErrorf(0, "a list, set or tuple is needed, not %s", list.Type().FriendlyName())
	case list.LengthInt() == 0:
		return cty.NilVal, function.NewArgErrorf(0, "an empty list has no sum")
	case !list.IsWhollyKnown():
		return cty.UnknownVal(cty.Number), nil
	}
	total := cty.Zero
	for _, element := range args[0].AsValueSlice() {
		number, err := convert.Convert(element, cty.Number)
		if err != nil || number.IsNull() {
			return cty.NilVal, function.NewArgErrorf(0, "every element must be a number")
		}
		if err := checkScalar(number); err != nil {
			return cty.NilVal, err
		}
		if a, b := total.AsBigFloat(), number.AsBigFloat(); a.IsInf() && b.IsInf() && a.Sign() != b.Sign() {
			return cty.NilVal, errors.New("opposite infinities have no sum")
		}
		total = total.Add(number)
	}
	return total, nil
}
