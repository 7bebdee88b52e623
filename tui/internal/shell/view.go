package shell

import (
	"fmt"
	"slices"
	"strings"

	"tftutor/internal/layout"
	"tftutor/internal/safetext"
	"tftutor/tui/internal/input"
)

func (b *bench) view() []string {
	t, f, rows := b.env.Theme, b.frame, []string{b.statusLine()}
	if b.paging() {
		width, margin := b.pageColumn()
		return append(rows, layout.Indent(b.lab.page.View(t, width), margin)...)
	}
	if b.xray.Focused && b.panelWidth() == 0 {
		return append(rows, layout.Indent(f.xray, 1)...)
	}
	width, height := b.terminalSize()
	terminal := layout.Fill(b.terminal(width, height), height)
	if b.panelWidth() == 0 {
		return slices.Concat(rows, f.task, terminal, b.below())
	}
	panel := f.xray
	if !b.xray.Focused {
		panel = slices.Concat(f.task, f.xray, make([]string, min(len(f.xray), len(f.coach), 1)), f.coach)
	}
	return append(rows, layout.Beside(terminal, width, t.Border.Render(" │ "), layout.Fill(panel, height))...)
}

func (b *bench) statusLine() string {
	t := b.env.Theme
	var facts []string
	if b.state == idle && b.status != 0 {
		facts = append(facts, t.Bad.Render(fmt.Sprint("exit ", b.status)))
	}
	if position := b.position(); position != "" {
		facts = append(facts, position)
	}
	release := t.Muted.Render("Terraform")
	if b.world != nil {
		release = t.Accent.Render("Terraform " + safetext.Line(b.world.Terraform))
	}
	title, right := " "+t.Bold.Render(safetext.Line(b.project.Title)), strings.Join(append(facts, release), t.Border.Render(" · "))+" "
	if b.surveying {
		title += t.Border.Render(" ⋯")
	}
	if layout.Width(right) > b.width*3/5 {
		return layout.Pad(title, b.width-layout.Width(release)-1) + " " + release
	}
	return layout.Spread(title, right, b.width)
}

// position says how far the learner has come, or in an exam how long is left.
func (b *bench) position() string {
	t := b.env.Theme
	switch {
	case b.timeIsUp():
		return t.Bad.Render("time is up")
	case b.inExam() && b.lab.exam.Deadline.IsZero():
		return t.Warn.Render("exam")
	case b.inExam():
		return t.Warn.Render("exam, " + layout.Clock(b.lab.exam.Deadline.Sub(b.env.Now())) + " left")
	case b.solved():
		return t.Good.Render("✓ solved")
	case b.lab != nil:
		marks := ""
		for _, result := range b.lab.report {
			marks += b.lab.Mark(result.Met)
		}
		return marks + t.Muted.Render(fmt.Sprintf(" %d of %d", b.lab.report.Met(), len(b.lab.report)))
	case b.stepPosition() != "":
		return t.Muted.Render(b.stepPosition())
	}
	return ""
}

func (b *bench) terminal(width, height int) []string {
	t := b.env.Theme
	var foot []string
	switch below := b.log.Below(); {
	case b.editor != nil:
		return b.editor.View()
	case b.finder != nil:
		foot = b.finderRows(width, height)
	case below > 0:
		foot = []string{layout.Rule(t, t.Warn.Render("↓ "+layout.Count(below, "more line")), width)}
	case b.confirming != nil:
		foot = layout.Wrap(t.Warn.Render(b.confirming.question+" Press y for yes, or Esc for no."), width)
	case b.state == starting:
		foot = []string{t.Muted.Render("Setting up…")}
	case b.offered() != "":
		foot = input.Offer(t, t.Title.Render(safetext.Line(b.prompt())), b.offered(), width, height)
	case b.state == idle:
		foot = input.View(t, t.Title.Render(safetext.Line(b.prompt())), &b.input, width, height)
		foot = append(foot, b.offerRows(width, (height-len(foot))/2)...)
	default:
		foot = input.View(t, b.log.OpenLine(t), &b.input, width, height)
		if reminder := b.reminder(); reminder != "" {
			foot = append(foot, layout.Wrap(t.Warn.Bold(true).Render(reminder), width)...)
		}
	}
	return append(b.log.View(t, width, height-len(foot)), foot...)
}
