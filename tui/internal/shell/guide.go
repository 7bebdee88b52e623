package shell

import (
	"fmt"

	"tftutor/internal/layout"
	"tftutor/internal/safetext"
)

// offered returns the command that Enter runs while nothing has been typed.
func (b *bench) offered() string {
	if b.state != idle || b.world == nil || b.input.Text() != "" {
		return ""
	}
	return b.guide.Offer()
}

// reminder says what to reply to the running command, if the guide knows.
func (b *bench) reminder() string {
	if b.state != asked {
		return ""
	}
	return b.guide.Reminder(b.outcome.Line)
}

// tellGuide hands the guide the outcome of the command that has ended.
func (b *bench) tellGuide(status int) {
	b.outcome.Status, b.outcome.After = status, b.world
	if say := b.guide.Observe(b.outcome); say != "" {
		b.note(say)
	}
}

func (b *bench) skipStep() {
	if refusal := b.guide.Next(b.world); refusal != "" {
		b.note(refusal)
	}
	b.arrange()
}

func (b *bench) guideKey(name string) {
	switch {
	case name == "ctrl+g":
		b.stepsHidden = !b.stepsHidden
	case b.state != idle || b.world == nil:
	case name == "ctrl+n":
		b.skipStep()
	case name == "ctrl+p":
		b.guide.Previous()
	}
	b.arrange()
}

func (b *bench) hasSteps() bool { return len(b.guide.Steps()) > 0 }

func (b *bench) showsSteps() bool { return b.hasSteps() && !b.stepsHidden }

// stepPosition is like "step 2 of 5".
func (b *bench) stepPosition() string {
	if !b.guide.Active() {
		return ""
	}
	return fmt.Sprintf("step %d of %d", b.guide.At()+1, len(b.guide.Steps()))
}

// stepRows lays out the steps. Where all do not fit, it starts from the one in hand, and takes up to
// twice the height to show the whole of that.
func (b *bench) stepRows(width, height int, spaced bool) (all []string) {
	t, g := b.env.Theme, b.guide
	first, most := 0, 2*height
	for i, step := range g.Steps() {
		lead := t.Muted.Render(fmt.Sprintf("  %d. ", i+1))
		if i == g.At() {
			lead, first = t.Title.Render(fmt.Sprintf("▸ %d. ", i+1)), len(all)
		}
		indent := layout.Width(lead)
		var rows []string
		if g.Scripted() {
			rows = layout.Wrap(t.Code.Render(safetext.Line(step.Command)), width-indent)
		} else {
			rows = b.markdown.Rows(step.Text, width-indent)
		}
		if i == g.At() {
			height = min(max(height, len(rows)), most)
		}
		if all = append(all, layout.Hang(rows, lead, layout.Spaces(indent))...); spaced && !g.Scripted() {
			all = append(all, "")
		}
	}
	if height = max(height, 0); len(all) > height {
		first = min(first, len(all)-height)
		all = all[first : first+height]
	}
	return all
}
