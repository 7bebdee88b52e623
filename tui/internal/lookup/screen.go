// Package lookup is the Search screen: the glossary, the cheat sheet and the lessons, narrowed as
// the learner types.
package lookup

import (
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/layout"
	"tftutor/internal/markdown"
	"tftutor/internal/safetext"
	"tftutor/lessons"
	"tftutor/tui/internal/input"
	"tftutor/tui/internal/keys"
	"tftutor/tui/internal/menu"
	"tftutor/tui/internal/screen"
	"tftutor/tui/internal/textbuf"
)

const (
	widest = 140
	// leastList is the width that the list has on a screen of 80 columns.
	leastList = 76
	// sideBySide is the least width at which the explanation stands beside the list.
	sideBySide  = 130
	aboutHeight = 6
)

// Screen is the Search screen.
type Screen struct {
	env           screen.Env
	markdown      *markdown.Renderer
	width, height int

	index *lessons.Index
	query textbuf.Buffer
	hits  menu.Menu[lessons.Hit]
	about []string
}

// New returns the screen.
func New(env screen.Env) *Screen { return &Screen{env: env, markdown: markdown.New(env.Theme)} }

// Resize implements screen.Screen.
func (s *Screen) Resize(width, height int) {
	s.width, s.height = width, height
	s.explain()
}

// Show implements screen.Screen.
func (s *Screen) Show(request screen.Request) tea.Cmd {
	if s.index == nil {
		index, err := s.env.Library.Index()
		if s.env.App.Report(err) {
			index = &lessons.Index{}
		}
		s.index = index
	}
	if request != nil {
		s.query.Reset("")
		s.search()
	}
	return nil
}

func (s *Screen) search() {
	var items []menu.Item[lessons.Hit]
	for _, hit := range s.index.Search(s.query.Text()) {
		items = append(items, menu.Item[lessons.Hit]{Group: hit.Group, Label: hit.Name, Value: hit})
	}
	s.hits.Set(items)
	s.hits.MoveTo(0)
	s.explain()
}

// columns returns the widths of the list and of the explanation.
func (s *Screen) columns() (list, about int) {
	width, _ := layout.Column(s.width, widest)
	if s.width < sideBySide {
		return width, width
	}
	return leastList, width - leastList - 6
}

func (s *Screen) explain() {
	t, hit := s.env.Theme, s.hits.Current()
	_, width := s.columns()
	s.about = nil
	if hit.Name == "" {
		return
	}
	s.about = append([]string{layout.Rule(t, t.Title.Render(safetext.Line(hit.Name)), width)}, s.markdown.Rows(hit.Text, width)...)
	if lesson := s.env.Library.Lesson(hit.Lesson); lesson != nil && hit.Group != lessons.InLessons {
		s.about = append(s.about, t.Muted.Render("Lesson: "+safetext.Line(lesson.Title)))
	}
}

// Hide implements screen.Screen.
func (*Screen) Hide() {}

// Mode implements screen.Screen.
func (*Screen) Mode() screen.Mode { return screen.Typing }

// Keys implements screen.Screen.
func (s *Screen) Keys() (m keys.Map) {
	k, hit := keys.All(), s.hits.Current()
	if hit.Lesson != "" {
		m.On(k.Enter, "open the lesson", func() { s.env.App.Open(screen.Lesson{ID: hit.Lesson, Find: hit.Phrase}) })
	} else {
		m.On(k.Enter, "", func() {})
	}
	m.Include(s.hits.MoveKeys(true).Then(s.explain))
	m.On(k.Tab, "next group", func() { s.nextGroup(hit.Group) })
	m.On(k.Back, "back", s.env.App.Back)
	m.Include(s.query.LineKeys().Then(s.search))
	return m
}

func (s *Screen) nextGroup(current string) {
	passed := false
	s.hits.MoveTo(0)
	s.hits.Select(func(hit lessons.Hit) bool {
		passed = passed || hit.Group == current
		return passed && hit.Group != current
	})
	s.explain()
}

// View implements screen.Screen.
func (s *Screen) View() []string {
	t := s.env.Theme
	width, margin := layout.Column(s.width, widest)
	rows := input.View(t, t.Title.Render("/ "), &s.query, width, 1)
	if s.query.Text() == "" {
		rows[0] += t.Muted.Render(" Type a term, a command or any words from a lesson")
	}
	list, _ := s.columns()
	switch height := s.height - 1; {
	case s.about == nil:
		rows = append(rows, "", "Nothing has all of those words.")
	case s.width >= sideBySide:
		rows = append(append(rows, ""), layout.Beside(layout.Fill(s.hits.View(t, list, height-1), height-1), list+2, "    ", s.about)...)
	default:
		about := min(aboutHeight, height/2)
		rows = append(append(rows, layout.Fill(s.hits.View(t, list, height-about), height-about)...), s.about...)
	}
	return layout.Indent(rows, margin)
}
