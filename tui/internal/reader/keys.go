package reader

import (
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/activity"
	"tftutor/internal/layout"
	"tftutor/tui/internal/menu"
	"tftutor/tui/internal/screen"
)

func (r *reading) mode() screen.Mode {
	if r.search.typing {
		return screen.Typing
	}
	return screen.Choosing
}

func (r *reading) keys() []key.Binding {
	switch {
	case r.popup != nil:
		return []key.Binding{screen.Key("enter", "choose"), screen.Key("↑↓", "move"), screen.Key("esc", "close")}
	case r.search.typing:
		return []key.Binding{screen.Key("enter", "done"), screen.Key("↑↓", "previous, next match"), screen.Key("esc", "cancel")}
	case r.search.active():
		return []key.Binding{screen.Key("n →", "next match"), screen.Key("N ←", "previous"), screen.Key("↑↓", "scroll"), screen.Key("esc", "stop finding")}
	}
	keys := []key.Binding{screen.Key("↑↓", "scroll"), screen.Key("enter", "practise")}
	if len(r.lesson.Examples) > 0 {
		keys = append(keys, screen.Key("e", "example"))
	}
	if r.lesson.Lab != "" {
		keys = append(keys, screen.Key("l", "lab"))
	}
	return append(keys, screen.Key("o", "outline"), screen.Key("esc", "back"), screen.Key("f", "find here"), screen.Key("t", "quiz"), screen.Key("c", "cards"),
		screen.Key("←→", "previous, next section"), screen.Key("space b", "page down, up"), screen.Key("home end", "top, bottom"))
}

// update reports whether the key leaves the lesson.
func (r *reading) update(press tea.KeyMsg) (leave bool) {
	switch {
	case r.popup != nil:
		if popup := r.popup; press.Type == tea.KeyEsc {
			r.popup = nil
		} else if popup.Update(press) {
			r.popup = nil
			popup.Current()()
		}
	case r.searchKey(press):
	case r.pager.Update(press):
		r.scrolled()
	default:
		return r.command(press.String())
	}
	return false
}

func (r *reading) command(name string) (leave bool) {
	switch name {
	case "esc":
		return true
	case "enter":
		r.openPractice()
	case "o":
		r.openOutline()
	case "f", "ctrl+f":
		r.startSearch()
	case "e":
		if example, _ := r.nearestExample(); example != nil {
			r.env.App.Open(screen.Shell{Project: activity.Example(example)})
		}
	case "t":
		r.env.App.Open(screen.Quiz{Topic: r.lesson.ID})
	case "c":
		r.env.App.Open(screen.Cards{Lesson: r.lesson.ID})
	case "l":
		if r.lesson.Lab != "" {
			r.env.App.Open(screen.Lab{ID: r.lesson.Lab})
		}
	case "right":
		if next := r.section() + 1; next < len(r.page.Headings) {
			r.jump(r.page.Headings[next].Row)
		}
	case "left":
		row := 0
		for _, heading := range r.page.Headings {
			if heading.Row < r.pager.Top() {
				row = heading.Row
			}
		}
		r.jump(row)
	}
	return false
}

func (r *reading) openPractice() {
	var items []menu.Item[func()]
	add := func(label, detail string, request screen.Request) {
		items = append(items, menu.Item[func()]{Group: "Practise", Label: label, Detail: detail, Value: func() { r.env.App.Open(request) }})
	}
	cursor := 0
	nearest, _ := r.nearestExample()
	for _, example := range r.lesson.Examples {
		if r.pager.AtEnd() {
			cursor++
		} else if example == nearest {
			cursor = len(items)
		}
		add(example.Title, "shell", screen.Shell{Project: activity.Example(example)})
	}
	if n := len(r.env.Standing().Quiz(r.lesson.ID, r.env.Random)); n > 0 {
		add("Take the quiz", layout.Count(n, "question"), screen.Quiz{Topic: r.lesson.ID})
	}
	if n := len(r.env.Library.CardsOf(r.lesson.ID)); n > 0 {
		add("Review the cards", layout.Count(n, "card"), screen.Cards{Lesson: r.lesson.ID})
	}
	for _, lab := range r.env.Library.LabsOf(r.lesson.ID) {
		detail := "lab"
		if _, solved := r.standing.Labs[lab.ID]; solved {
			detail = "✓ lab"
		}
		add("Lab: "+lab.Title, detail, screen.Lab{ID: lab.ID})
	}
	if next := r.standing.LessonAfter(r.lesson); next != nil {
		items = append(items, menu.Item[func()]{Group: "Practise", Label: "Next: " + next.Title, Detail: "lesson", Value: func() { r.turnTo(next) }})
	}
	items = append(items,
		menu.Item[func()]{Group: "Look up", Label: "Outline", Value: r.openOutline},
		menu.Item[func()]{Group: "Look up", Label: "Find in this lesson", Value: r.startSearch},
		menu.Item[func()]{Group: "Look up", Label: "Search everything", Value: func() { r.env.App.Open(screen.Search{}) }},
	)
	for _, id := range r.page.Lessons {
		if linked := r.env.Library.Lesson(id); linked != nil {
			items = append(items, menu.Item[func()]{Group: "Look up", Label: linked.Title, Detail: "linked lesson", Value: func() { r.turnTo(linked) }})
		}
	}
	r.openPopup(items, cursor)
}

func (r *reading) openOutline() {
	items := []menu.Item[func()]{{Group: "Outline", Label: "Start", Value: func() { r.jump(0) }}}
	for _, heading := range r.page.Headings {
		label := strings.Repeat("  ", max(heading.Level-2, 0)) + heading.Name
		// The row is looked up late, since a resize may move it while the outline is open.
		index := len(items) - 1
		items = append(items, menu.Item[func()]{Group: "Outline", Label: label, Value: func() { r.jump(r.page.Headings[index].Row) }})
	}
	r.openPopup(items, r.section()+1)
}

func (r *reading) openPopup(items []menu.Item[func()], cursor int) {
	r.popup = &menu.Menu[func()]{Numbered: true}
	r.popup.Set(items)
	r.popup.MoveTo(cursor)
}
