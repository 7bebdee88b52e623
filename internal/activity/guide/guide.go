// Package guide follows a learner through the steps of the first run, a proof, a drill or a lesson's
// example.
//
// A step waits until it has happened. That is judged on the exit status and the world, and never on
// printed text. The package draws nothing: it returns what is to be said.
package guide

import (
	"fmt"
	"slices"
	"strings"

	"tftutor/simulator/terminal"
	"tftutor/simulator/world"
)

// Skip is the line that passes over a step.
const Skip = "skip"

// Step is one thing to do. The steps of a script have a Command, and all others a Text.
type Step struct {
	// Text is an instruction, in Markdown.
	Text string
	// Command is offered at the prompt, and Remark is said once it has happened.
	Command, Remark string
	// Answer is what the learner is to reply when Command asks for approval.
	Answer string
	// Holds, unless nil, reports whether a world shows the step's effect. Any route to such a world
	// then counts, and the step cannot be skipped.
	Holds func(*world.World) bool
}

// Outcome is how a command line ended.
type Outcome struct {
	Line   string
	Status int
	// Asked is the kind of its last prompt, if it had one. Interrupted says that Ctrl-C was pressed.
	Asked         terminal.PromptKind
	Interrupted   bool
	Before, After *world.World
}

func (o Outcome) changedFiles() bool { return len(o.Before.Diff(o.After).Files()) > 0 }

// stopped says why a command ended early at the learner's wish, or nothing if it did not.
func (o Outcome) stopped() string {
	switch {
	case o.Status != 0 && o.Interrupted:
		return "it was interrupted"
	case o.Status != 0 && o.Asked != "" && !o.changedFiles():
		return "it stopped at its question, and changed nothing"
	}
	return ""
}

// Guide is a learner's place in some steps. With no steps it says nothing.
type Guide struct {
	// MemoryLimit is that of simulator.Options, for the steps that the guide runs unseen.
	MemoryLimit int64

	steps []Step
	// at is the step in hand. It passes the last one when a script has been run.
	at int
	// first is the world before any command.
	first *world.World
	done  []event
	// strayed says that the world may differ from what the script alone would have made.
	strayed bool
	// stuck says that the script's command cannot work in this world.
	stuck bool
	// owed is a command of the step in hand that was tried and has not happened.
	owed string
}

// event is a command of a step that has happened.
type event struct {
	step    int
	command string
	outcome Outcome
}

// New returns a guide on its first step.
func New(steps []Step) *Guide { return &Guide{steps: steps} }

// At returns the index of the step in hand, or the number of steps once a script has been run.
func (g *Guide) At() int { return g.at }

// Active reports whether a step is in hand.
func (g *Guide) Active() bool { return g.at < len(g.steps) }

// Scripted reports whether steps are commands.
func Scripted(steps []Step) bool { return len(steps) > 0 && steps[0].Command != "" }

// Offer returns the command that an empty line runs, if any.
func (g *Guide) Offer() string {
	switch {
	case g.stuck:
		return "reset"
	case g.Active():
		return g.steps[g.at].Command
	}
	return ""
}

// Reminder says what to reply when a running line asks for approval. While there is one, an empty reply
// is not to be handed over, since the learner has been told to press Enter.
func (g *Guide) Reminder(line string, kind terminal.PromptKind) string {
	if !kind.IsApproval() || !g.Active() || g.steps[g.at].Answer == "" || !same(g.steps[g.at].Command, strings.TrimSpace(line)) {
		return ""
	}
	return fmt.Sprintf("Terraform waits for your approval. Type %s, then press Enter.", g.steps[g.at].Answer)
}

// Skippable reports whether there is a step in hand that Next always passes over.
func (g *Guide) Skippable() bool {
	return g.Active() && g.steps[g.at].Holds == nil && (Scripted(g.steps) || g.at < len(g.steps)-1)
}

// Next passes over the step in hand, or says why it cannot.
func (g *Guide) Next(now *world.World) (refusal string) {
	if !g.Active() {
		return ""
	}
	if step := g.steps[g.at]; step.Holds != nil && !step.Holds(now) {
		return fmt.Sprintf("Step %d cannot be skipped, since the next one needs it. Press Enter to run `%s`.", g.at+1, g.Offer())
	}
	if Scripted(g.steps) || g.at < len(g.steps)-1 {
		g.moveTo(g.at + 1)
	}
	g.strayed = true
	return ""
}

// Previous goes back a step.
func (g *Guide) Previous() {
	g.moveTo(max(g.at-1, 0))
	g.strayed = true
}

func (g *Guide) moveTo(step int) { g.at, g.stuck, g.owed = step, false, "" }

// Observe takes the outcome of every command line, and returns what is to be said, if anything.
func (g *Guide) Observe(o Outcome) string {
	if len(g.steps) == 0 {
		return ""
	}
	if g.first == nil {
		g.first = o.Before
	}
	o.Line, g.stuck = strings.TrimSpace(o.Line), false
	switch {
	case o.Line == "reset" && o.Status == 0 && !g.asksToReset():
		g.moveTo(0)
		g.done, g.strayed = nil, false
		return ""
	case o.Line == "undo" && o.Status == 0 && g.takeBack(o):
		return g.again()
	case !g.Active():
		return ""
	case Scripted(g.steps):
		return g.followScript(o)
	}
	return g.followText(o)
}

// takeBack returns to the step whose change an undo has taken back, and reports whether there is one.
func (g *Guide) takeBack(undo Outcome) bool {
	for i, each := range slices.Backward(g.done) {
		if each.outcome.changedFiles() && each.outcome.After.Diff(undo.Before).Empty() && each.outcome.Before.Diff(undo.After).Empty() {
			g.moveTo(each.step)
			g.done = g.done[:i]
			return true
		}
	}
	return false
}

func (g *Guide) again() string {
	if Scripted(g.steps) {
		return fmt.Sprintf("What step %d did is gone. Press Enter to run it again.", g.at+1)
	}
	return fmt.Sprintf("What step %d did is gone, so you are back at that step.", g.at+1)
}

func (g *Guide) notYet(why, advice string) string {
	return fmt.Sprintf("Step %d has not happened yet: %s. %s", g.at+1, why, advice)
}
