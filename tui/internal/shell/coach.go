package shell

import (
	"tftutor/internal/highlight"
	"tftutor/internal/layout"
	"tftutor/internal/safetext"
	"tftutor/simulator"
	"tftutor/tui/internal/savedworld"
	"tftutor/tui/internal/screen"
)

// hear takes what the coach noticed during a command. Its remarks stay until the world changes again.
func (b *bench) hear(remarks []simulator.Remark) {
	if len(remarks) > 0 {
		b.remarks = remarks
	} else if b.panelWidth() == 0 {
		b.remarks = nil // they take the terminal's rows
	}
	b.env.App.Report(savedworld.NoteTraps(b.env.Store, b.env.Library, remarks))
}

// coachLesson returns the lesson behind the remarks, if the course has it.
func (b *bench) coachLesson() (screen.Lesson, bool) {
	for _, remark := range b.remarks {
		if b.env.Library.Lesson(remark.Lesson) != nil {
			return screen.Lesson{ID: remark.Lesson}, true
		}
	}
	return screen.Lesson{}, false
}

// coachRows draws the remarks under a rule, in at most height rows.
func (b *bench) coachRows(width, height int) []string {
	if len(b.remarks) == 0 || height < 2 {
		return nil
	}
	t, hint := b.env.Theme, ""
	if lesson, ok := b.coachLesson(); ok {
		title := safetext.Line(b.env.Library.Lesson(lesson.ID).Title)
		hint = layout.Clip(" "+t.Accent.Render("ctrl+y")+t.Muted.Render(" lesson: "+title), width-12)
	}
	rows := []string{layout.Rule(t, t.Match.Bold(true).Render(" Coach "), width-layout.Width(hint)) + hint}
	for _, remark := range b.remarks {
		rows = append(rows, layout.Wrap(highlight.Prose(t, t.Plain, safetext.Line(remark.Text)), width)...)
		if remark.Next != "" {
			rows = append(rows, layout.Hang(layout.Wrap(highlight.Prose(t, t.Plain, safetext.Line(remark.Next)), width-2), t.Warn.Render("→ "), "  ")...)
		}
	}
	if len(rows) > height {
		rows = append(rows[:height-1], t.Muted.Render("…"))
	}
	return rows
}
