package shell

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"tftutor/simulator/internal/shell/limit"
	"tftutor/simulator/internal/shell/proc"
	"tftutor/simulator/internal/shell/work"
	"tftutor/simulator/world"
)

const errArrays = proc.Unsupported("A shell array")

// environment shows the shell's variables to the expander, and bounds how much it takes of them.
type environment struct {
	*runner
	spent int
}

func (e *environment) spend(size int) bool {
	e.job.meter.Spend(wordCost + work.Each(size, byteCost))
	e.spent += size
	if e.spent > 4*limit.Value {
		e.job.abort(limit.ErrValue)
	}
	return e.job.cause() == nil
}

func (e *environment) Get(name string) expand.Variable {
	found := e.lookup(name)
	size := len(found.Str)
	for _, each := range found.List {
		size += len(each)
	}
	if !e.spend(size) {
		return text("")
	}
	return found
}

func (e *environment) Set(name string, value expand.Variable) error {
	if value.Kind == expand.Indexed || value.Kind == expand.Associative {
		return errArrays
	}
	e.setVar(name, value.Str)
	return nil
}

func (e *environment) Each(visit func(string, expand.Variable) bool) {
	for _, name := range slices.Sorted(maps.Keys(e.world.Vars)) {
		if !visit(name, e.lookup(name)) {
			return
		}
	}
}

func text(value string) expand.Variable {
	return expand.Variable{Set: true, Kind: expand.String, Str: value}
}

func (r *runner) lookup(name string) expand.Variable {
	// The expander asks the host about ~user unless this is answered.
	if user, ok := strings.CutPrefix(name, "HOME "); ok {
		if user == "learner" {
			return text(world.Home)
		}
		return text("~" + user)
	}
	switch name {
	case "?":
		return text(strconv.Itoa(r.status))
	case "#":
		return text(strconv.Itoa(len(r.params)))
	case "@", "*":
		return expand.Variable{Set: true, Kind: expand.Indexed, List: append([]string{}, r.params...)}
	case "$":
		return text("4242")
	case "0":
		return text(r.name)
	case "PWD":
		return text(r.world.Dir)
	case "RANDOM":
		return text(strconv.Itoa(r.world.Rand().IntN(1 << 15)))
	case "PIPESTATUS":
		statuses := expand.Variable{Set: true, Kind: expand.Indexed}
		for _, status := range r.stages {
			statuses.List = append(statuses.List, strconv.Itoa(status))
		}
		return statuses
	}
	if variable, ok := r.world.Vars[name]; ok {
		return text(variable.Value)
	}
	if n, err := strconv.Atoi(name); err == nil && n >= 1 && n <= len(r.params) {
		return text(r.params[n-1])
	}
	return expand.Variable{}
}

func (r *runner) setVar(name, value string) {
	total := len(value)
	if total > 1<<10 {
		for _, other := range r.world.Vars {
			total += len(other.Value)
		}
	}
	switch {
	case len(value) > limit.Value:
		r.job.abort(limit.ErrValue)
	case total > world.MaxWorldSize:
		r.job.abort(world.ErrWorldTooLarge)
	default:
		r.world.Vars[name] = world.Variable{Value: value, Exported: r.world.Vars[name].Exported || r.options.allexport}
	}
}

func (r *runner) setExported(name string, exported bool) {
	if variable, ok := r.world.Vars[name]; ok {
		r.world.Vars[name] = world.Variable{Value: variable.Value, Exported: exported}
	}
}

// exported returns the environment that a program gets.
func (r *runner) exported() map[string]string {
	env := r.world.Environment()
	env["PWD"] = r.world.Dir
	return env
}

// assigned returns the value that an assignment gives its variable.
func (r *runner) assigned(assign *syntax.Assign) (string, error) {
	if assign.Array != nil || assign.Index != nil {
		return "", errArrays
	}
	value, err := r.literal(assign.Value)
	if assign.Append {
		value = r.world.Vars[assign.Name.Value].Value + value
	}
	return value, err
}

// savedVars holds variables to put back later. Nil stands for one that was unset.
type savedVars map[string]*world.Variable

func (s savedVars) save(w *world.World, name string) {
	if _, done := s[name]; done {
		return
	}
	s[name] = nil
	if variable, ok := w.Vars[name]; ok {
		s[name] = &variable
	}
}

func (s savedVars) restore(w *world.World) {
	for name, variable := range s {
		delete(w.Vars, name)
		if variable != nil {
			w.Vars[name] = *variable
		}
	}
}

// declare runs export, local and declare.
func (r *runner) declare(clause *syntax.DeclClause) error {
	verb := clause.Variant.Value
	if verb == "readonly" || verb == "nameref" {
		return proc.Unsupported(verb)
	}
	if verb == "local" && r.shadowed == nil {
		return fmt.Errorf("%s: can only be used in a function", verb)
	}
	words, err := r.declared(clause.Args)
	if err != nil {
		return err
	}
	export, unexport := verb == "export", false
	for ; len(words) > 0 && strings.HasPrefix(words[0], "-"); words = words[1:] {
		switch {
		case words[0] == "-x":
			export = true
		case words[0] == "-n" && verb == "export":
			unexport = true
		case words[0] != "-p" || len(words) > 1:
			return proc.Unsupported(verb + " " + words[0])
		}
	}
	r.status = 0
	if len(words) == 0 {
		env := r.exported()
		for _, name := range slices.Sorted(maps.Keys(env)) {
			r.printf("declare -x %s=%q\n", name, env[name])
		}
	}
	for _, word := range words {
		name, value, hasValue := strings.Cut(word, "=")
		if !syntax.ValidName(name) {
			r.errorf("%s: `%s': not a valid identifier", verb, word)
			r.status = 1
			continue
		}
		if verb != "export" && r.shadowed != nil {
			r.shadowed.save(r.world, name)
			r.setVar(name, "")
		}
		if hasValue {
			r.setVar(name, value)
		}
		if export {
			r.setExported(name, !unexport)
		}
	}
	return nil
}

// declared expands the arguments of a declaration into options, names and NAME=value words.
func (r *runner) declared(args []*syntax.Assign) ([]string, error) {
	var words []string
	for _, arg := range args {
		switch {
		case arg.Name == nil:
			fields, err := r.fields(arg.Value)
			if err != nil {
				return nil, err
			}
			words = append(words, fields...)
		case arg.Naked:
			words = append(words, arg.Name.Value)
		default:
			value, err := r.assigned(arg)
			if err != nil {
				return nil, err
			}
			words = append(words, arg.Name.Value+"="+value)
		}
	}
	return words, nil
}
