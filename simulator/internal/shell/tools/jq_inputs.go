package tools

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"tftutor/simulator/internal/shell/proc"
)

// jqInputs yields the values in jq's files. A value that cannot be read is yielded as an error.
type jqInputs struct {
	p          *proc.Process
	names      []string
	raw, slurp bool

	loaded bool
	queue  []jqInput
	name   string
	status int
}

type jqInput struct {
	name  string
	value any
}

func (in *jqInputs) place() string {
	if in.name == "" {
		return "<unknown>"
	}
	return in.name
}

func (in *jqInputs) Next() (any, bool) {
	if !in.loaded {
		in.loaded = true
		in.load()
	}
	if len(in.queue) == 0 {
		return nil, false
	}
	next := in.queue[0]
	in.name, in.queue = next.name, in.queue[1:]
	return next.value, true
}

func (in *jqInputs) load() {
	var whole strings.Builder
	all, failed := []any{}, false
	in.status = jqUsage * readEach(in.p, in.names, "error: Could not open %s: %s", func(name, text string) {
		if name == "-" {
			name = "<stdin>"
		}
		var values []any
		var err error
		if in.raw {
			whole.WriteString(text)
			for _, line := range splitLines(text) {
				values = append(values, line)
			}
		} else if values, err = decodeJSON(text); err != nil {
			values, failed = append(values, fmt.Errorf("parse error: %w", err)), true
		}
		for _, value := range values {
			in.queue, all = append(in.queue, jqInput{name, value}), append(all, value)
		}
	})
	switch {
	case in.slurp && in.raw:
		in.queue = []jqInput{{value: whole.String()}}
	case in.slurp && !failed:
		in.queue = []jqInput{{value: all}}
	case in.slurp:
		in.queue = slices.DeleteFunc(in.queue, func(input jqInput) bool {
			_, bad := input.value.(error)
			return !bad
		})
	}
}

// decodeJSON returns the values in text, up to the first mistake. As in jq 1.6, numbers are floats.
func decodeJSON(text string) ([]any, error) {
	decoder, values := json.NewDecoder(strings.NewReader(strings.TrimPrefix(text, "\ufeff"))), []any{}
	for {
		var value any
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			return values, nil
		} else if err != nil {
			return values, err
		}
		values = append(values, value)
	}
}
