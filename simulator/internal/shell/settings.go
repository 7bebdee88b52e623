package shell

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"tftutor/simulator/internal/shell/proc"
	"tftutor/simulator/terminal"
)

func (r *runner) set(args []string) int {
	if len(args) == 1 {
		for _, name := range slices.Sorted(maps.Keys(r.world.Vars)) {
			r.printf("%s=%s\n", name, proc.Quote(r.world.Vars[name].Value))
		}
		return 0
	}
	rest, _, err := r.setOptions(args[1:], false)
	if err != nil {
		return r.fail(err)
	}
	if len(rest) > 0 || args[len(args)-1] == "--" {
		r.params = rest
	}
	return 0
}

// setOptions applies the leading options of set, or of bash, which also has -c.
func (r *runner) setOptions(args []string, isBash bool) (rest []string, inline bool, err error) {
	o := &r.options
	switches := map[string]*bool{
		"e": &o.errexit, "errexit": &o.errexit, "u": &o.nounset, "nounset": &o.nounset,
		"x": &o.xtrace, "xtrace": &o.xtrace, "f": &o.noglob, "noglob": &o.noglob,
		"a": &o.allexport, "allexport": &o.allexport, "pipefail": &o.pipefail,
	}
	if isBash {
		switches["c"] = &inline
	}
	for len(args) > 0 && len(args[0]) > 1 && strings.ContainsAny(args[0][:1], "-+") {
		group := args[0]
		args = args[1:]
		if group == "--" {
			break
		}
		for _, name := range strings.Split(group[1:], "") {
			shown := group
			if name == "o" && len(args) > 0 {
				name, shown, args = args[0], group+" "+args[0], args[1:]
			}
			if switches[name] == nil {
				return nil, false, proc.Unsupported("The shell option " + shown)
			}
			*switches[name] = group[0] == '-'
		}
	}
	return args, inline, nil
}

func (r *runner) unset(args []string) int {
	functions := false
	for _, name := range args[1:] {
		switch {
		case name == "-f" || name == "-v":
			functions = name == "-f"
		case functions:
			delete(r.functions, name)
		default:
			delete(r.world.Vars, name)
		}
	}
	return 0
}

func (r *runner) env(args []string) int {
	env := r.exported()
	for args = args[1:]; len(args) > 0; args = args[1:] {
		if name, value, ok := strings.Cut(args[0], "="); ok && !strings.HasPrefix(name, "-") {
			env[name] = value
		} else if args[0] == "-i" {
			clear(env)
		} else if args[0] == "-u" && len(args) > 1 {
			args = args[1:]
			delete(env, args[0])
		} else if strings.HasPrefix(args[0], "-") {
			return r.notSimulated("env " + args[0])
		} else {
			return r.newShell(env, func(child *runner) { child.status = child.execute(args) })
		}
	}
	for _, name := range slices.Sorted(maps.Keys(env)) {
		r.printf("%s=%s\n", name, env[name])
	}
	return 0
}

func (r *runner) read(args []string) int {
	raw := false
	for args = args[1:]; len(args) > 0 && strings.HasPrefix(args[0], "-"); args = args[1:] {
		letters := args[0][1:]
		raw = raw || strings.Contains(letters, "r")
		if strings.Trim(letters, "rp") != "" {
			return r.notSimulated("read " + args[0])
		}
		if strings.HasSuffix(letters, "p") && len(args) > 1 {
			args = args[1:]
			if r.stdin.IsTerminal() {
				r.tracef("%s", args[0])
			}
		}
	}
	// As in bash, a last line without an ending is read, but counts as a failure.
	piped, isText := r.stdin.(*textInput)
	unfinished := isText && !strings.Contains(piped.rest, "\n")
	line, err := r.stdin.ReadLine(terminal.Prompt{Kind: terminal.Input})
	if errors.Is(err, terminal.ErrInterrupted) {
		return statusInterrupted
	}
	if len(args) == 0 {
		r.setVar("REPLY", line)
	}
	fields := expand.ReadFields(r.expansion(), line, max(len(args), 1), raw)
	for i, name := range args {
		if !syntax.ValidName(name) {
			return r.fail(fmt.Errorf("read: `%s': not a valid identifier", name))
		}
		r.setVar(name, "")
		if i < len(fields) {
			r.setVar(name, fields[i])
		}
	}
	return statusOf(!unfinished && !errors.Is(err, io.EOF))
}

func (r *runner) alias(args []string) (status int) {
	if args = args[1:]; len(args) == 0 {
		args = slices.Sorted(maps.Keys(r.aliases))
	}
	for _, arg := range args {
		if name, value, ok := strings.Cut(arg, "="); ok {
			r.aliases[name] = value
		} else if value, ok := r.aliases[name]; ok {
			r.printf("alias %s=%s\n", name, proc.SingleQuote(value))
		} else {
			status = r.fail(fmt.Errorf("alias: %s: not found", name))
		}
	}
	return status
}

func (r *runner) unalias(args []string) (status int) {
	for _, name := range args[1:] {
		if _, ok := r.aliases[name]; name == "-a" {
			clear(r.aliases)
		} else if !ok {
			status = r.fail(fmt.Errorf("unalias: %s: not found", name))
		}
		delete(r.aliases, name)
	}
	return status
}
