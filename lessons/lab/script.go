package lab

import (
	"cmp"
	"fmt"
	"strings"

	"tftutor/simulator"
	"tftutor/simulator/terminal"
	"tftutor/simulator/world"
)

// command runs a script on a copy of the world. Variables reach Terraform as options, so that
// they win over the learner's tfvars files.
func (t *trial) command() string {
	place, w := t.place(t.where), t.now.Clone()
	w.Dir = place.Dir
	export := func(name, value string) { w.Vars[name] = world.Variable{Value: value, Exported: true} }
	if place.Workspace != "" {
		export("TF_WORKSPACE", place.Workspace)
	}
	options := ""
	for _, option := range place.Variables {
		options += " '" + strings.ReplaceAll(option, "'", `'"'"'`) + "'"
	}
	for _, command := range []string{"plan", "apply", "destroy", "console", "refresh", "import", "test"} {
		export("TF_CLI_ARGS_"+command, options)
	}
	var screen terminal.Recorder
	script := strings.TrimSpace(t.Succeeds + t.Fails)
	failed := simulator.NewSessionWith(w, simulator.Options{Exam: true, MemoryLimit: t.lab.MemoryLimit}).Run(script, &screen).Status != 0
	printed := strings.ReplaceAll(screen.All.String(), "│", "")
	_, title, _ := strings.Cut(printed, "Error: ")
	title, _, _ = strings.Cut(cmp.Or(title, screen.Err.String()), "\n")
	if action, call, ok := strings.Cut(title, ": operation error "); ok {
		if _, cause, ok := strings.Cut(call, "api error "); ok {
			title = action + ": " + cause // the request's id would crowd out the cause
		}
	}
	script = singleSpaced(script)
	switch flaw := t.flawInText(printed, singleSpaced); {
	case !failed && t.Fails != "":
		return fmt.Sprintf("`%s` succeeds, and should not.", script)
	case failed && t.Fails == "":
		return strings.TrimRight(fmt.Sprintf("`%s` fails: %s", script, title), ": .") + "."
	case failed && flaw != "":
		return strings.TrimRight(fmt.Sprintf("`%s` fails, but not as it should: %s", script, title), ": .") + "."
	case flaw != "":
		return fmt.Sprintf("The output of `%s` %s.", script, flaw)
	}
	return ""
}
