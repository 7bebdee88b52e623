package shell

import (
	"fmt"
	"slices"
	"strings"
)

func (r *runner) commandNames() []string {
	var names []string
	for _, program := range r.programs {
		names = append(append(names, program.Name), program.Aliases...)
	}
	for _, each := range builtins() {
		names = append(names, each.name)
	}
	return names
}

// Commands returns what can be typed as a command, each with its summary if it has one.
func (s *Shell) Commands() map[string]string {
	commands := map[string]string{}
	for _, each := range builtins() {
		commands[each.name] = ""
	}
	for name := range s.scope.functions {
		commands[name] = "a function"
	}
	for _, program := range s.programs {
		for _, name := range append([]string{program.Name}, program.Aliases...) {
			commands[name] = program.Summary
		}
	}
	for name, text := range s.scope.aliases {
		commands[name] = AliasPrefix + text
	}
	return commands
}

// AliasPrefix starts the summary of an alias, and its text follows.
const AliasPrefix = "alias for "

func (r *runner) help(args []string) (status int) {
	for _, name := range args[1:] {
		if program, ok := r.findProgram(name); ok {
			r.printf("%s: %s\n", name, program.Summary)
		} else if findBuiltin(name) != nil {
			r.printf("%s: built into the shell, and works as in bash\n", name)
		} else {
			status = r.fail(fmt.Errorf("help: no help topics match `%s'", name))
		}
	}
	if len(args) > 1 {
		return status
	}
	r.printf("This is a simulated bash. Nothing typed here reaches your computer.\n\n")
	var everyday []string
	for _, program := range r.programs {
		if program.Everyday {
			everyday = append(everyday, program.Name)
		} else {
			r.printf("  %-10s %s\n", program.Name, program.Summary)
		}
	}
	for _, each := range builtins() {
		if len(each.name) > 1 && each.name != "help" {
			everyday = append(everyday, each.name)
		}
	}
	slices.Sort(everyday)
	r.printf("\nPipes, redirections, variables, globs and loops work, and so do these:\n\n")
	for row := range slices.Chunk(everyday, 7) {
		line := " "
		for _, name := range row {
			line += fmt.Sprintf(" %-9s", name)
		}
		r.printf("%s\n", strings.TrimRight(line, " "))
	}
	r.printf("\n`help NAME` says what one of them does.\n")
	return 0
}
