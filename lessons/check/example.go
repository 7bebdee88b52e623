package check

import (
	"slices"
	"strings"

	"tftutor/lessons"
	"tftutor/simulator"
	"tftutor/simulator/terminal"
)

// replayExample follows the lesson through one example. It stops at the first command that goes
// wrong, since the rest would only fail for the same reason.
func replayExample(example *lessons.Example, at place) {
	start, err := example.World()
	if err != nil {
		at.addf("%v", err)
		return
	}
	options := simulator.Options{MemoryLimit: example.MemoryLimit}
	session := simulator.NewSessionWith(start, options)
	for _, fence := range example.Steps {
		if fence.Fresh {
			session = simulator.NewSessionWith(start, options)
		}
		if fence.File != "" {
			edited := session.Snapshot()
			if err := example.Write(edited, fence.File, fence.Text); err != nil {
				at.onLine(fence.Line).addf("%v", err)
				return
			}
			session.Restore(edited)
			continue
		}
		for _, each := range exchanges(fence) {
			if !replayExchange(session, each, at.onLine(each.line)) {
				return
			}
		}
	}
}

func replayExchange(session *simulator.Session, e exchange, at place) bool {
	if e.command == "" {
		at.addf(`a console fence starts with "$ " and a command`)
		return false
	}
	screen := terminal.Recorder{Answers: e.answers}
	status := session.Run(e.command, &screen).Status
	output := indented("$ " + e.command + "\n" + screen.All.String() + screen.Notes.String())
	showsSomething := slices.ContainsFunc(e.shown, func(line numberedLine) bool { return strings.TrimSpace(line.text) != elision })

	switch matched, ok := matchOutput(e.shown, screen.All.String()); {
	case !ok && matched < len(e.shown):
		missing := e.shown[matched]
		at.onLine(missing.number).addf("the simulator does not print %q here. It prints:\n%s", missing.text, output)
	case !ok:
		at.addf("the simulator prints more than is shown; a line of ... stands for what is left out. It prints:\n%s", output)
	case status != 0 && !showsSomething:
		at.addf("this command fails with status %d, which the lesson does not show. It prints:\n%s", status, output)
	default:
		return true
	}
	return false
}

func indented(text string) string {
	return "    " + strings.ReplaceAll(strings.TrimRight(text, "\n"), "\n", "\n    ")
}
