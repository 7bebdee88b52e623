package funcs

import (
	"context"
	"math/bits"
	"strings"
	"time"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"

	"tftutor/simulator/internal/shell/work"
)

// What evaluation costs, as package work counts it.
const (
	callCost    = 2 * time.Microsecond
	elementCost = time.Microsecond
	byteCost    = 3 * time.Nanosecond
	searchCost  = 3 * time.Nanosecond
	// longCall is the cost from which a call is watched for Ctrl-C while it runs.
	longCall   = time.Millisecond
	watchEvery = 10 * time.Millisecond
)

// Cost estimates the work of going through a value once. It takes one element to stand for all.
func Cost(value cty.Value) time.Duration {
	value, _ = value.Unmark()
	switch kind := value.Type(); {
	case !value.IsKnown() || value.IsNull():
	case kind == cty.String:
		return work.Each(len(value.AsString()), byteCost)
	case kind.IsSetType():
		// A set is sorted each time that it is read.
		n := value.LengthInt()
		return work.Each(n*bits.Len(uint(n)), elementCost)
	case (kind.IsListType() || kind.IsTupleType()) && value.LengthInt() > 0:
		// The first element may be far larger than the others, and the last one too.
		n := value.LengthInt()
		if n == 1 {
			return elementCost + Cost(value.Index(cty.Zero))
		}
		return work.Each(n, elementCost+min(Cost(value.Index(cty.Zero)), Cost(value.Index(cty.NumberIntVal(int64(n-1))))))
	case value.CanIterateElements():
		return work.Each(value.LengthInt(), elementCost)
	}
	return 0
}

// costOfCall estimates the work that a function does on its arguments.
func costOfCall(name string, args []cty.Value) time.Duration {
	cost := callCost
	for _, arg := range args {
		cost += elementCost + Cost(arg)
	}
	text := func(i int) string {
		if arg, _ := args[i].Unmark(); arg.IsKnown() && !arg.IsNull() {
			return arg.AsString()
		}
		return ""
	}
	switch {
	case name == "regex" || name == "regexall":
		cost += work.Each(searchSteps(text(0), text(1)), searchCost)
	case name == "replace" && strings.HasPrefix(text(1), "/"):
		cost += work.Each(searchSteps(text(1), text(0)), searchCost)
	}
	return min(cost, work.Allowance/2)
}

// metered returns a call of f that counts as work, and fails once ctx has ended.
func metered(ctx context.Context, name string, f function.Function, pure bool) caller {
	return func(args []cty.Value) (result cty.Value, err error) {
		cost := costOfCall(name, args)
		work.Spend(ctx, cost)
		switch {
		case ctx.Err() != nil:
		case pure && cost >= longCall:
			result, err = callWatched(ctx, f, args)
		default:
			result, err = f.Call(args)
		}
		// This comes last, so that try cannot take a stop for a mistake and give its fallback.
		if ctx.Err() != nil {
			return cty.NilVal, context.Cause(ctx)
		}
		work.Spend(ctx, min(Cost(orNull(result)), work.Allowance/2))
		return result, err
	}
}

func orNull(value cty.Value) cty.Value {
	if value == cty.NilVal {
		return cty.NullVal(cty.DynamicPseudoType)
	}
	return value
}

// callWatched stops waiting for a pure function once ctx ends. The cty library cannot be stopped,
// so the call is left to finish by itself, which changes nothing.
func callWatched(ctx context.Context, f function.Function, args []cty.Value) (cty.Value, error) {
	type outcome struct {
		result cty.Value
		err    error
	}
	done := make(chan outcome, 1)
	go func() {
		defer func() {
			if fault := recover(); fault != nil {
				done <- outcome{err: function.PanicError{Value: fault}}
			}
		}()
		result, err := f.Call(args)
		done <- outcome{result, err}
	}()
	ticker := time.NewTicker(watchEvery)
	defer ticker.Stop()
	for ctx.Err() == nil {
		select {
		case o := <-done:
			return o.result, o.err
		case <-ticker.C:
			work.Watch(ctx, watchEvery)
		}
	}
	return cty.NilVal, context.Cause(ctx)
}
