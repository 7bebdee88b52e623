package shell

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/layout"
	"tftutor/internal/safetext"
	"tftutor/lessons/lab"
	"tftutor/tui/internal/labsheet"
	"tftutor/tui/internal/pager"
	"tftutor/tui/internal/screen"
)

// page is a lab's task, with the help given so far, or its debrief.
type page struct {
	pager.Pager
	debrief bool
	// next is the lab that a debrief leads to, or nil.
	next *lab.Lab
}

func (b *bench) openPage(debrief bool) {
	b.lab.page = &page{debrief: debrief}
	if debrief {
		b.lab.page.next = labsheet.Next(b.env.Standing(), b.lab.Lab)
	}
	b.arrange()
}

func (b *bench) paging() bool { return b.lab != nil && b.lab.page != nil }

func (b *bench) pageColumn() (width, margin int) { return layout.Column(b.width, 88) }

func (b *bench) drawPage() {
	run, t := b.lab, b.env.Theme
	width, _ := b.pageColumn()
	var rows []string
	if run.page.debrief {
		rows = slices.Concat(run.Section("Debrief", run.Debrief(width), width), run.Solution(width), []string{""})
		if next := run.page.next; next != nil {
			rows = append(rows, layout.Wrap(t.Muted.Render("Next lab: ")+t.Title.Render(safetext.Line(next.Title)), width)...)
		}
	} else {
		rows = slices.Concat(run.Section("Task", run.Story(width), width), run.Section("Goals", run.Goals(run.report, width), width), b.helpGiven(width))
	}
	for len(rows) > 0 && rows[len(rows)-1] == "" {
		rows = rows[:len(rows)-1]
	}
	run.page.Set(rows, b.height-1)
}

func (b *bench) helpGiven(width int) (rows []string) {
	if b.world == nil {
		return nil
	}
	help := b.lab.attempt().Help()
	for i := range help.Hints {
		rows = append(append(rows, b.lab.Hint(i, width)...), "")
	}
	if help.Solution {
		rows = append(rows, b.lab.Solution(width)...)
	}
	return rows
}

func (b *bench) pageKeys() []key.Binding {
	keys := []key.Binding{screen.Key("↑↓", "scroll"), screen.Key("esc", "close")}
	switch page := b.lab.page; {
	case page.next != nil:
		return append([]key.Binding{screen.Key("enter", "next lab")}, keys...)
	case page.debrief:
		return append([]key.Binding{screen.Key("enter", "all labs")}, keys...)
	}
	return keys
}

func (b *bench) pageKey(press tea.KeyMsg) {
	page := b.lab.page
	switch name := press.String(); {
	case name == "enter" && page.next != nil:
		b.env.App.Open(screen.Lab{ID: page.next.ID})
	case name == "enter" && page.debrief:
		b.env.App.Open(screen.Lab{})
	case name == "esc", name == "enter", name == "ctrl+g", name == "ctrl+c", name == "q":
	default:
		page.Update(press)
		return
	}
	b.lab.page = nil
}
