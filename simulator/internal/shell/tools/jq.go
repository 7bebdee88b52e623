package tools

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/itchyny/gojq"

	"tftutor/simulator/internal/shell/proc"
)

// The exit statuses of jq.
const (
	jqUsage    = 2
	jqCompile  = 3
	jqNoValue  = 4
	jqBadInput = 4
	jqRuntime  = 5
)

// Jq queries JSON. It prints as jq 1.6 does with --sort-keys.
func Jq(p *proc.Process) int {
	variables, err := takeJqVariables(p)
	if err != nil {
		return 1 + report(p, err)
	}
	o, ok := usage{
		options: "r|raw-output c|compact-output e|exit-status s|slurp n|null-input j|join-output S|sort-keys " +
			"R|raw-input a|ascii-output M|monochrome-output f|from-file tab indent= V|version",
		lacks: "CLh",
	}.parse(p)
	if !ok {
		return jqUsage
	}
	if o.has("V") {
		write(p, "jq-1.6\n")
		return 0
	}
	printer, err := newJSONPrinter(o)
	if err != nil {
		return 1 + report(p, err)
	}
	source, names := ".", o.operands
	if len(names) > 0 {
		source, names = names[0], names[1:]
	} else if p.Stdin.IsTerminal() {
		return 1 + fail(p, "usage: jq [OPTIONS] FILTER [FILE]...")
	}
	if o.has("f") && readEach(p, []string{source}, "error: Could not open %s: %s", func(_, text string) { source = text }) != 0 {
		return jqUsage
	}
	inputs := &jqInputs{p: p, names: names, raw: o.has("R"), slurp: o.has("s")}
	run, err := compileJq(p, source, variables, inputs)
	if err != nil {
		p.Errorf("jq: error: %v\njq: 1 compile error\n", err)
		return jqCompile
	}
	j := jqRun{p: p, options: o, printer: printer, inputs: inputs}
	if o.has("e") {
		j.status = jqNoValue
	}
	if o.has("n") {
		j.print(run(nil))
		return max(j.status, inputs.status)
	}
	for input, ok := inputs.Next(); ok && !j.halted; input, ok = inputs.Next() {
		if err, bad := input.(error); bad {
			p.Errorf("%v in %s\n", err, inputs.place())
			return jqBadInput
		}
		j.print(run(input))
	}
	if inputs.status != 0 {
		return inputs.status
	}
	return j.status
}

type jqRun struct {
	p *proc.Process
	options
	printer jsonPrinter
	inputs  *jqInputs
	status  int
	halted  bool
}

func (j *jqRun) print(results gojq.Iter) {
	if !j.has("e") {
		j.status = 0
	}
	for value, ok := results.Next(); ok; value, ok = results.Next() {
		if err, failed := value.(error); failed {
			j.stop(err)
			return
		}
		text, isString := value.(string)
		if !isString || (!j.has("r") && !j.has("j")) {
			var err error
			if text, err = j.printer.format(value); err != nil {
				j.stop(err)
				return
			}
		}
		if !j.has("j") {
			text += "\n"
		}
		write(j.p, text)
		if j.has("e") {
			j.status = 0
			if value == nil || value == false {
				j.status = 1
			}
		}
	}
}

func (j *jqRun) stop(err error) {
	var halt *gojq.HaltError
	j.status = jqRuntime
	switch {
	case stopped(j.p):
		j.halted = true
	case errors.As(err, &halt):
		j.halted, j.status = true, halt.ExitCode()
		if halt.Value() != nil {
			j.p.Errorf("%s", strings.TrimPrefix(halt.Error(), "halt error: "))
		}
	default:
		j.p.Errorf("jq: error (at %s): %s\n", j.inputs.place(), strings.TrimPrefix(err.Error(), "error: "))
	}
}

// takeJqVariables removes the options that have two values from the arguments.
func takeJqVariables(p *proc.Process) (map[string]any, error) {
	variables := map[string]any{}
	var others []string
	for args := p.Args; len(args) > 0; args = args[1:] {
		option := args[0]
		if !slices.Contains([]string{"--arg", "--argjson", "--slurpfile", "--rawfile"}, option) {
			others = append(others, option)
			continue
		}
		if len(args) < 3 {
			return nil, fmt.Errorf("%s takes two parameters (e.g. %[1]s varname value)", option)
		}
		name, text := args[1], args[2]
		args = args[2:]
		if strings.HasSuffix(option, "file") {
			var err error
			if text, err = read(p, text); err != nil {
				return nil, fmt.Errorf("could not open %s: %s", args[0], proc.Reason(err))
			}
		}
		switch values, err := decodeJSON(text); {
		case option == "--arg" || option == "--rawfile":
			variables[name] = text
		case err == nil && option == "--slurpfile":
			variables[name] = values
		case err == nil && len(values) == 1:
			variables[name] = values[0]
		default:
			return nil, fmt.Errorf("invalid JSON text passed to %s", option)
		}
	}
	p.Args = others
	return variables, nil
}
