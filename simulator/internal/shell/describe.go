package shell

import (
	"fmt"
	"slices"
	"strings"
)

// describe says what a command name stands for: in a phrase, and as `command -v` prints it.
func (r *runner) describe(name string) (phrase, short string) {
	if alias, ok := r.aliases[name]; ok {
		return "aliased to `" + alias + "'", "alias " + name + "='" + alias + "'"
	}
	if _, ok := r.functions[name]; ok {
		return "a function", name
	}
	if findBuiltin(name) != nil {
		return "a shell builtin", name
	}
	if _, ok := r.findProgram(name); ok {
		return binDir + name, binDir + name
	}
	return "", ""
}

func (r *runner) typeOf(args []string) (status int) {
	for _, name := range args[1:] {
		if strings.HasPrefix(name, "-") {
			return r.notSimulated("type " + name)
		}
		if phrase, _ := r.describe(name); phrase != "" {
			r.printf("%s is %s\n", name, phrase)
		} else {
			status = r.fail(fmt.Errorf("type: %s: not found", name))
		}
	}
	return status
}

func (r *runner) which(args []string) (status int) {
	for _, name := range args[1:] {
		if _, ok := r.findProgram(name); ok || slices.Contains([]string{"bash", "sh", "env", "which"}, name) {
			r.printf("%s%s\n", binDir, name)
		} else if name != "-a" {
			status = 1
		}
	}
	return status
}

func (r *runner) commandBuiltin(args []string) (status int) {
	switch {
	case len(args) == 1:
		return 0
	case args[1] == "-V":
		return r.typeOf(args[1:])
	case args[1] != "-v":
		r.nested(func() { status = r.execute(args[1:]) })
		return status
	}
	status = 1
	for _, name := range args[2:] {
		if _, short := r.describe(name); short != "" {
			r.printf("%s\n", short)
			status = 0
		}
	}
	return status
}
