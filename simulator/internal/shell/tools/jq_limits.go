package tools

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"time"

	"tftutor/simulator/internal/shell/limit"
	"tftutor/simulator/internal/shell/work"

	"github.com/itchyny/gojq"
)

// maxJqValue leaves room for the largest text that a pipe can hold, once it is decoded.
const maxJqValue = 4 * limit.Value

var (
	errJqTooLarge = errors.New("over tftutor's limit of 64 MiB in one jq value")
	errJqTooMany  = errors.New("over tftutor's limit of 1,000,000 results collected in one array")
	errJqTooDeep  = errors.New("over tftutor's limit of JSON nested 256 deep")
)

// jqBounds defines what boundJq calls, and guards the built-in functions that can make a value from little.
const jqBounds = `def _times(a; b): b as $b | a as $a | [$a, $b] | _repeatable | $a * $b;
def _setpath($p; $v): setpath($p; $v); def setpath($p; $v): _setpath($p | _reachable; $v) | _bounded;
def _target(f): (path(f) | _reachable | empty), f;
def _few(f): foreach f as $x (0; . + 1; if . > 1000000 then _too_many else $x end);
def _join($s): join($s); def join($s): ([$s, length] | _repeatable) as $_ | _join($s);`

// jqContext counts the steps of a filter, since gojq calls Done before each.
type jqContext struct{ context.Context }

func (c jqContext) Done() <-chan struct{} {
	work.Spend(c.Context, stepCost)
	_ = c.Err() // lets the meter look at what the step allocated
	return c.Context.Done()
}

func jqGuards(ctx context.Context) []gojq.CompilerOption {
	guard := func(name string, check func(any) error) gojq.CompilerOption {
		return gojq.WithFunction(name, 0, 0, func(value any, _ []any) any {
			if err := check(value); err != nil {
				return err
			}
			return value
		})
	}
	return []gojq.CompilerOption{
		guard("_bounded", func(value any) error {
			left := maxJqValue
			err := spendJq(value, 0, &left)
			work.Spend(ctx, work.Each((maxJqValue-left)/limit.ElementCost, 3*time.Nanosecond))
			return err
		}),
		guard("_too_many", func(any) error { return errJqTooMany }),
		guard("_repeatable", checkRepeat), guard("_reachable", checkIndexes),
	}
}

// boundJq rewrites a filter so that every value that it builds is measured. One step of gojq cannot
// be stopped, and a value that doubles would soon make a step take all the memory there is.
func boundJq(node reflect.Value) {
	switch node.Kind() {
	case reflect.Slice:
		for i := range node.Len() {
			boundJq(node.Index(i))
		}
	case reflect.Struct:
		for _, field := range node.Fields() {
			boundJq(field)
		}
	case reflect.Pointer:
		if !node.IsNil() {
			boundJq(node.Elem())
			if query, ok := reflect.TypeAssert[*gojq.Query](node); ok {
				boundQuery(query)
			}
		}
	}
}

func boundQuery(q *gojq.Query) {
	call := func(name string, args ...*gojq.Query) *gojq.Query {
		return &gojq.Query{Term: &gojq.Term{Type: gojq.TermTypeFunc, Func: &gojq.Func{Name: name, Args: args}}}
	}
	if q.Term != nil && q.Term.Array != nil && q.Term.Array.Query != nil {
		q.Term.Array.Query = call("_few", q.Term.Array.Query)
	}
	switch t := q.Term; {
	case q.Op == gojq.OpMul:
		*q = gojq.Query{FuncDefs: q.FuncDefs, Term: call("_times", q.Left, q.Right).Term}
	case q.Op == gojq.OpAdd, q.Op == gojq.OpAssign, q.Op == gojq.OpModify, q.Op == gojq.OpUpdateAdd, q.Op == gojq.OpUpdateMul,
		t != nil && len(t.SuffixList) == 0 && (t.Array != nil || t.Object != nil || (t.Str != nil && len(t.Str.Queries) > 0)):
		if q.Op == gojq.OpAssign || q.Op == gojq.OpModify || q.Op == gojq.OpUpdateAdd {
			q.Left = call("_target", q.Left)
		}
		// The term around it keeps the shape that string interpolation and object values expect.
		built := &gojq.Query{Term: q.Term, Left: q.Left, Op: q.Op, Right: q.Right}
		measured := &gojq.Query{Left: built, Op: gojq.OpPipe, Right: call("_bounded")}
		*q = gojq.Query{FuncDefs: q.FuncDefs, Term: &gojq.Term{Type: gojq.TermTypeQuery, Query: measured}}
	}
}

func spendJq(value any, depth int, budget *int) (err error) {
	*budget -= limit.ElementCost
	switch value := value.(type) {
	case string:
		*budget -= len(value)
	case []any:
		for i := 0; i < len(value) && err == nil && depth <= maxJSONDepth; i++ {
			err = spendJq(value[i], depth+1, budget)
		}
	case map[string]any:
		for key, element := range value {
			*budget -= len(key)
			if err != nil || depth > maxJSONDepth {
				break
			}
			err = spendJq(element, depth+1, budget)
		}
	}
	if depth > maxJSONDepth {
		return errJqTooDeep
	} else if *budget < 0 {
		return errJqTooLarge
	}
	return err
}

// checkRepeat takes the two sides of a multiplication, which repeats a string if one side is one.
func checkRepeat(sides any) error {
	size, repeats := 1.0, false
	pair, _ := sides.([]any)
	for _, side := range pair {
		if text, ok := side.(string); ok {
			size, repeats = size*float64(len(text)), true
		} else {
			size *= asFloat(side)
		}
	}
	if repeats && size > maxJqValue {
		return errJqTooLarge
	}
	return nil
}

// checkIndexes takes a path that is about to be set, which fills an array up to each index.
func checkIndexes(path any) error {
	steps, _ := path.([]any)
	for _, step := range steps {
		if asFloat(step)*limit.ElementCost > maxJqValue {
			return errJqTooLarge
		}
	}
	return nil
}

func asFloat(value any) float64 {
	switch value := value.(type) {
	case int:
		return float64(value)
	case float64:
		return value
	case json.Number:
		number, _ := value.Float64()
		return number
	}
	return 0
}
