package shell

import (
	"slices"

	"tftutor/internal/layout"
	"tftutor/internal/safetext"
	"tftutor/lessons/lab"
)

const (
	// leastTerminal is the width that Terraform's output is written for. A side panel never takes from it.
	leastTerminal = 80
	// A slim panel needs a tall screen, since all in it wraps.
	slimPanel, tallScreen = 36, 36
	leastPanel            = 48
	widestPanel           = 72
	panelGap              = 3
)

// frame is what stands around the terminal. On a wide screen it is all in a panel at the side. On a
// narrow one the task is above the terminal, and the coach or else the x-ray below it.
type frame struct {
	task, xray, coach []string
	// wholeStory says that the panel has room for all of a lab's story.
	wholeStory bool
}

func (b *bench) resize(width, height int) {
	b.width, b.height = width, height
	b.xray.Restyle()
	b.arrange()
}

func (b *bench) showsXRay() bool { return !b.xrayHidden && !b.inExam() }

// panelWidth is the width of the panel beside the terminal, or zero when there is none.
func (b *bench) panelWidth() int {
	room := b.width - leastTerminal - panelGap
	fits := room >= leastPanel || room >= slimPanel && b.height >= tallScreen
	if !fits || !b.showsXRay() && b.lab == nil && !b.showsSteps() {
		return 0
	}
	return min(room, max(widestPanel, room/2))
}

// arrange lays out what View only copies.
func (b *bench) arrange() {
	height := b.height - 1
	if width := b.panelWidth() - 1; width > 0 {
		b.frame.coach = b.coachRows(width, height*3/4)
		room := height - len(b.frame.coach) - min(len(b.frame.coach), 1)
		if b.showsXRay() {
			room -= max(len(b.xray.View(width, room/2)), room/4)
		}
		b.frame.task = b.taskBeside(width, room)
	} else {
		b.frame.coach, b.frame.task = b.coachRows(b.width, height*3/5), b.taskAbove()
	}
	b.arrangeXRay()
	if b.editor != nil {
		b.editor.Resize(b.terminalSize())
	}
	if b.paging() {
		b.drawPage()
	}
}

// arrangeXRay is the part of arrange that an apply needs at each step.
func (b *bench) arrangeXRay() {
	f, height, width := &b.frame, b.height-1, b.panelWidth()-1
	switch {
	case !b.showsXRay():
		f.xray = nil
	case width > 0 && b.xray.Focused:
		f.xray = b.xray.View(width, height)
	case width > 0:
		f.xray = b.xray.View(width, height-len(f.task)-len(f.coach)-min(len(f.coach), 1))
	case b.xray.Focused:
		f.xray = b.xray.View(b.width-1, height)
	case height < 16:
		f.xray = nil
	default:
		f.xray = b.xray.Strip(b.width, height/5)
	}
}

// below is what is under the terminal on a narrow screen. The editor has those rows too.
func (b *bench) below() []string {
	switch {
	case b.editor != nil:
		return nil
	case len(b.frame.coach) > 0 && b.state == idle:
		return b.frame.coach
	}
	return b.frame.xray
}

func (b *bench) terminalSize() (width, height int) {
	if panel := b.panelWidth(); panel > 0 {
		return b.width - panel - panelGap, max(b.height-1, 1)
	}
	return b.width, max(b.height-1-len(b.frame.task)-len(b.below()), 1)
}

// taskBeside draws the steps, or the goals and as much of the story as leaves them room.
func (b *bench) taskBeside(width, height int) []string {
	t, run := b.env.Theme, b.lab
	if run == nil {
		if !b.showsSteps() {
			return nil
		}
		rows := slices.Concat([]string{layout.Rule(t, t.Bold.Render("Steps"), width)}, b.stepRows(width, height-2, true))
		if rows[len(rows)-1] != "" {
			rows = append(rows, "")
		}
		return rows
	}
	shorten := func(rows []string, height int) []string {
		if len(rows) <= height {
			return rows
		}
		return append(rows[:max(height-1, 0)], t.Muted.Render("… ")+t.Accent.Render("ctrl+g/f4")+t.Muted.Render(" shows it all"))
	}
	listed := run.Goals(run.report, width)
	if unmet := slices.IndexFunc(run.report, func(r lab.Result) bool { return !r.Met }); unmet > 0 && len(listed) > height-2 {
		listed = append(run.Goals(run.report[unmet:], width), run.Goals(run.report[:unmet], width)...)
	}
	goals := run.Section("Goals", shorten(listed, height-2), width)
	story, room := run.Story(width), height-len(goals)-2
	if b.frame.wholeStory = room >= max(len(story), 3); room >= 3 {
		return append(run.Section("Task", shorten(story, room), width), goals...)
	}
	return goals
}

// taskAbove draws the step or the first goal that is not met, over a rule that says what was found.
func (b *bench) taskAbove() []string {
	t := b.env.Theme
	if b.lab != nil && !b.inExam() && b.height >= 12 {
		for _, result := range b.lab.report {
			if !result.Met {
				found := ""
				if result.Found != "" {
					found = t.Muted.Render("   " + safetext.Line(result.Found))
				}
				rows := layout.Hang(b.markdown.Rows(result.Text, b.width-4), t.Title.Render(" ▸ "), "   ")
				return append(rows[:min(len(rows), 2)], layout.Rule(t, found, b.width))
			}
		}
	}
	if !b.showsSteps() || b.guide.Scripted() { // the prompt shows a script's step
		return nil
	}
	return append(b.stepRows(b.width-1, b.height/6, false), layout.Rule(t, "", b.width))
}
