package guide

import (
	"fmt"
	"slices"
	"strings"

	"tftutor/quiz"
	"tftutor/simulator"
	"tftutor/simulator/terminal"
)

// reach is how many steps, from the one in hand, a command is looked for in.
const reach = 3

// commands returns the code spans that a step's text says to run. Opens says that the text begins
// with the first of them, as in "Run `terraform plan`".
func commands(text string) (found []string, opens bool) {
	parts := strings.Split(text, "`")
	for i := 1; i < len(parts); i += 2 {
		span, words := parts[i], strings.Fields(strings.ToLower(parts[i-1]))
		ordered := len(words) > 0 && (slices.Contains([]string{"run", "then", "try"}, words[len(words)-1]) || span == "reset")
		// Most spans of one word are names, and one that starts with a dash is a part of a command.
		whole := span == "ls" || span == "reset" || strings.Contains(span, " ") && !strings.HasPrefix(span, "-")
		if whole && (ordered || strings.HasPrefix(span, "terraform ") || strings.HasPrefix(span, "edit ")) {
			found, opens = append(found, span), opens || i == 1 && ordered && len(words) == 1
		}
	}
	return found, opens
}

// asksToReset reports whether starting over is itself a step close ahead.
func (g *Guide) asksToReset() bool {
	_, command := g.naming("reset")
	return command != ""
}

func (g *Guide) has(step int, command string) bool {
	return slices.ContainsFunc(g.done, func(e event) bool { return e.step == step && e.command == command })
}

// naming returns a step close ahead that names a line, with its own words for it. A command that has
// happened is taken for the next step's only if that opens with it.
func (g *Guide) naming(line string) (step int, command string) {
	for _, matches := range []func(command, line string) bool{same, quiz.CommandWithin} {
		repeated := false
		for i := g.at; i < min(g.at+reach, len(g.steps)); i++ {
			named, opens := commands(g.steps[i].Text)
			switch at := slices.IndexFunc(named, func(each string) bool { return matches(each, line) }); {
			case at < 0:
			case g.has(i, named[at]):
				repeated = true
			case !repeated, i == g.at+1 && opens && at == 0:
				return i, named[at]
			}
		}
		if repeated {
			break
		}
	}
	return 0, ""
}

// followText moves to the step whose command has been run, so that its question is in view with the
// output. It passes no step that still waits for its own command.
func (g *Guide) followText(o Outcome) string {
	step, command := g.naming(o.Line)
	if command == "" {
		g.noteEdit(o)
		return ""
	}
	if wanted := g.advance(step); wanted != "" {
		return g.notYet(fmt.Sprintf("it needs `%s`", wanted), "Run that first, or type `"+Skip+"` to pass over the step.")
	}
	why, advice := g.fellShort(command, o)
	if why != "" {
		g.owed = command
		return g.notYet(why, advice)
	}
	if g.owed == command {
		g.owed = ""
	}
	g.done = append(g.done, event{step, command, o})
	return ""
}

// Editing moves to the step that names a line whose editor has opened, so that it is in view meanwhile.
func (g *Guide) Editing(line string) {
	if step, command := g.naming(strings.TrimSpace(line)); command != "" {
		g.advance(step)
	}
}

// noteEdit takes a change to a file, by any means, for the edit that a step asks for.
func (g *Guide) noteEdit(o Outcome) {
	for _, changed := range o.Before.Diff(o.After).Files() {
		step, command := g.naming("edit " + strings.TrimPrefix(changed, o.Before.Dir+"/"))
		if command != "" && o.Line != "undo" && g.advance(step) == "" {
			g.done = append(g.done, event{step, command, o})
		}
	}
}

// advance moves on towards a step, and returns the command that holds it back, if one does.
func (g *Guide) advance(to int) (wanted string) {
	for ; g.at < to; g.at++ {
		if wanted = g.waitsFor(); wanted != "" {
			break
		}
	}
	return wanted
}

// waitsFor returns the command without which the step in hand has not happened, if any.
func (g *Guide) waitsFor() string {
	if named, opens := commands(g.steps[g.at].Text); g.owed == "" && opens && !g.has(g.at, named[0]) {
		return named[0]
	}
	return g.owed
}

// fellShort says why a run of a step's command does not count, and what to do.
func (g *Guide) fellShort(command string, o Outcome) (why, advice string) {
	switch why = o.stopped(); {
	case o.Asked == terminal.Console: // it has opened, however it was left
	case why != "" && o.Interrupted:
		return why, fmt.Sprintf("Run `%s` again.", command)
	case why != "" && o.Asked.IsApproval():
		return why, fmt.Sprintf("Run `%s` again, and answer it. Only `yes` approves.", command)
	case why != "":
		return why, fmt.Sprintf("Run `%s` again, and answer it.", command)
	case o.Status != 0 && g.worksAsWritten(command):
		return "the command failed", "Put right what it says and run it again, or type `reset` to start over."
	}
	return "", ""
}

// worksAsWritten reports whether a command of the step in hand succeeds for one who follows the steps.
// That is known only while they hold nothing but commands, since an edit may be meant to break it.
func (g *Guide) worksAsWritten(command string) bool {
	session := simulator.NewSessionWith(g.first, simulator.Options{MemoryLimit: g.MemoryLimit})
	for i, step := range g.steps[:g.at+1] {
		named, opens := commands(step.Text)
		if !opens {
			return false
		}
		for _, each := range named {
			if strings.HasPrefix(each, "edit ") {
				return false
			}
			if status := rehearse(session, each, true).Status; i == g.at && each == command {
				return status == 0
			}
		}
	}
	return false
}
