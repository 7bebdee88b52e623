package tools

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/itchyny/gojq"

	"tftutor/simulator/internal/shell/proc"
)

func compileJq(p *proc.Process, source string, variables map[string]any, inputs *jqInputs) (func(any) gojq.Iter, error) {
	query, err := parseJq(source)
	if err != nil {
		return nil, err
	}
	names, values := []string{"$ARGS"}, []any{map[string]any{"named": variables, "positional": []any{}}}
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		names, values = append(names, "$"+name), append(values, variables[name])
	}
	code, err := gojq.Compile(query, append(jqGuards(p.Context), gojq.WithVariables(names), gojq.WithInputIter(inputs),
		gojq.WithFunction("_now", 0, 0, func(any, []any) any { return float64(p.World.Clock.UnixMilli()) / 1000 }),
		gojq.WithFunction("input_filename", 0, 0, func(any, []any) any { return inputs.name }),
		gojq.WithFunction("debug", 0, 0, func(value any, _ []any) any {
			text, _ := jsonPrinter{}.format([]any{"DEBUG:", value})
			p.Errorf("%s\n", text)
			return value
		}),
		gojq.WithEnvironLoader(func() (pairs []string) {
			for name, value := range p.Env {
				pairs = append(pairs, name+"="+value)
			}
			return pairs
		}))...)
	if err != nil {
		return nil, err
	}
	return func(input any) gojq.Iter { return code.RunWithContext(jqContext{p.Context}, input, values...) }, nil
}

// jqPrelude keeps the host's clock and time zone out, and adds what gojq lacks of jq 1.6.
const jqPrelude = `def now: _now; def localtime: gmtime; def strflocaltime($format): strftime($format);
def keys_unsorted: keys; def leaf_paths: paths(scalars); .`

// maxJqFilter keeps a filter too short to overflow the stack of the compiler.
const maxJqFilter = 64 << 10

func parseJq(source string) (*gojq.Query, error) {
	if len(source) > maxJqFilter {
		return nil, errors.New("over tftutor's limit of 64 KiB a filter")
	}
	if strings.TrimSpace(source) == "" {
		source = "."
	}
	query, err := gojq.Parse(source)
	if err != nil {
		return nil, fmt.Errorf("syntax error: %w", err)
	}
	prelude, err := gojq.Parse(jqBounds + jqPrelude)
	if err != nil {
		return nil, err
	}
	boundJq(reflect.ValueOf(query))
	query.FuncDefs = append(prelude.FuncDefs, query.FuncDefs...)
	return query, nil
}
