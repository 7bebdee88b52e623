package shell

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tftutor/simulator/internal/shell/proc"
)

// builtin is a command that needs the shell's own state. Its args start with its name.
type builtin func(r *runner, args []string) int

type namedBuiltin struct {
	name string
	run  builtin
}

func builtins() []namedBuiltin {
	succeed := func(*runner, []string) int { return 0 }
	return []namedBuiltin{
		{"cd", (*runner).cd}, {"pwd", (*runner).pwd}, {"help", (*runner).help},
		{"set", (*runner).set}, {"unset", (*runner).unset}, {"env", (*runner).env}, {"read", (*runner).read},
		{"alias", (*runner).alias}, {"unalias", (*runner).unalias},
		{"source", (*runner).sourceFile}, {".", (*runner).sourceFile}, {"eval", (*runner).eval},
		{"bash", (*runner).bash}, {"sh", (*runner).bash},
		{"command", (*runner).commandBuiltin}, {"type", (*runner).typeOf}, {"which", (*runner).which},
		{"test", (*runner).testBuiltin}, {"[", (*runner).testBuiltin},
		{"true", succeed}, {":", succeed}, {"false", func(*runner, []string) int { return 1 }},
		{"break", (*runner).leaveLoop}, {"continue", (*runner).leaveLoop}, {"shift", (*runner).shift},
		{"return", (*runner).leave}, {"exit", (*runner).leave},
		{"export", (*runner).lateDeclaration}, {"local", (*runner).lateDeclaration},
	}
}

func findBuiltin(name string) builtin {
	for _, each := range builtins() {
		if each.name == name {
			return each.run
		}
	}
	return nil
}

// lateDeclaration runs an export or local that the parser took for a plain command, as in `A=1 export A`.
func (r *runner) lateDeclaration(args []string) int { return r.source(proc.Quote(args...)) }

func (r *runner) cd(args []string) int {
	args = slices.DeleteFunc(args[1:], func(arg string) bool { return arg == "--" || arg == "-P" || arg == "-L" })
	target := r.world.Vars["HOME"].Value
	if len(args) > 1 {
		return r.fail(errors.New("cd: too many arguments"))
	} else if len(args) == 1 {
		target = args[0]
	}
	if target == "-" {
		if target = r.world.Vars["OLDPWD"].Value; target == "" {
			return r.fail(errors.New("cd: OLDPWD not set"))
		}
		r.printf("%s\n", target)
	}
	switch info, exists := r.world.Files.Stat(r.path(target)); {
	case !exists:
		return r.fail(fmt.Errorf("cd: %s: No such file or directory", target))
	case !info.IsDir():
		return r.fail(fmt.Errorf("cd: %s: Not a directory", target))
	}
	r.setVar("OLDPWD", r.world.Dir)
	r.world.Dir = r.path(target)
	return 0
}

func (r *runner) pwd([]string) int {
	r.printf("%s\n", r.world.Dir)
	return 0
}

func (r *runner) sourceFile(args []string) (status int) {
	if len(args) < 2 {
		r.errorf("%s: filename argument required", args[0])
		return statusUsage
	}
	script, err := r.readFile(args[1])
	if err != nil {
		return r.fail(err)
	}
	if params := r.params; len(args) > 2 {
		r.params = args[2:]
		defer func() { r.params = params }()
	}
	r.untilReturn(func() { status = r.source(script) })
	return status
}

func (r *runner) eval(args []string) int { return r.source(strings.Join(args[1:], " ")) }

// count reads the optional number after break, shift, exit and their like.
func (r *runner) count(args []string, fallback int) (int, bool) {
	if len(args) < 2 {
		return fallback, true
	}
	n, err := strconv.Atoi(args[1])
	if err != nil {
		r.errorf("%s: %s: numeric argument required", args[0], args[1])
	}
	return n, err == nil
}

func (r *runner) leaveLoop(args []string) int {
	if r.loops == 0 {
		r.errorf("%s: only meaningful in a `for', `while', or `until' loop", args[0])
		return 0
	}
	n, ok := r.count(args, 1)
	r.flow, r.unwind = flowBreak, min(max(n, 1), r.loops)
	if args[0] == "continue" {
		r.flow = flowContinue
	}
	return statusOf(ok)
}

func (r *runner) shift(args []string) int {
	n, ok := r.count(args, 1)
	if !ok || n < 0 || n > len(r.params) {
		return 1
	}
	r.params = r.params[n:]
	return 0
}

func (r *runner) leave(args []string) int {
	switch {
	case args[0] == "exit":
		r.flow = flowExit
	case r.returnable:
		r.flow = flowReturn
	default:
		r.errorf("return: can only `return' from a function or sourced script")
		return statusUsage
	}
	status, ok := r.count(args, r.status)
	if !ok {
		return statusUsage
	}
	return status & 0xff
}
