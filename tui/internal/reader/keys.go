package reader

import (
	"tftutor/internal/activity"
	"tftutor/tui/internal/keys"
	"tftutor/tui/internal/screen"
)

func (r *reading) mode() screen.Mode {
	if r.search.typing {
		return screen.Typing
	}
	return screen.Choosing
}

// keys returns what can be pressed now. leave closes the lesson.
func (r *reading) keys(leave func()) keys.Map {
	switch {
	case r.popup != nil:
		m := r.popup.Keys("choose", func(do func()) {
			r.popup = nil
			do()
		})
		m.On(keys.All().Back, "close", func() { r.popup = nil })
		return m
	case r.search.typing:
		return r.phraseKeys()
	case r.search.active():
		m := r.matchKeys()
		m.Include(r.lessonKeys(leave).Unlisted())
		return m
	}
	return r.lessonKeys(leave)
}

func (r *reading) lessonKeys(leave func()) keys.Map {
	k, m := keys.All(), r.pager.ArrowKeys(false).Then(r.scrolled)
	m.On(k.Enter, "practise", r.openPractice)
	if example, _ := r.nearestExample(); example != nil {
		m.On(k.Example, "example", r.opens(screen.Shell{Project: activity.Example(example)}))
	}
	if r.Lesson.Lab != "" {
		m.On(k.Lab, "lab", r.opens(screen.Lab{ID: r.Lesson.Lab}))
	}
	m.On(k.Outline, "outline", r.openOutline)
	m.On(k.Back, "back", leave)
	m.On(k.Quiz, "quiz", r.opens(screen.Quiz{Topic: r.Lesson.ID}))
	m.On(k.Cards, "cards", r.opens(screen.Cards{Lesson: r.Lesson.ID}))
	m.On(k.Find, "find here", r.startSearch)
	m.OnPair(k.LeftRight, "previous, next section", r.turnSection)
	m.Include(r.pager.JumpKeys().Then(r.scrolled))
	return m
}

func (r *reading) opens(request screen.Request) func() { return func() { r.env.App.Open(request) } }

func (r *reading) turnSection(by int) {
	if by > 0 {
		if next := r.section() + 1; next < len(r.page.Headings) {
			r.jump(r.page.Headings[next].Row)
		}
		return
	}
	row := 0
	for _, heading := range r.page.Headings {
		if heading.Row < r.pager.Top() {
			row = heading.Row
		}
	}
	r.jump(row)
}
