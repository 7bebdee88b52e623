// Package review is the Cards screen: the decks, and a sitting that goes through one.
package review

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/layout"
	"tftutor/internal/markdown"
	"tftutor/progress"
	"tftutor/progress/study"
	"tftutor/tui/internal/menu"
	"tftutor/tui/internal/screen"
)

const widest = 92

// list says what the screen lists.
type list int

const (
	allDecks list = iota
	ownCards
	suspendedCards
)

// Screen is the Cards screen.
type Screen struct {
	env           screen.Env
	follower      *progress.Follower
	markdown      *markdown.Renderer
	width, height int
	decks, cards  menu.Menu[func()]
	browsing      list
	cramming      bool
	// form is nil unless a card is being written.
	form *form
	// sitting is nil while the decks are shown.
	sitting  *sitting
	fromList bool
}

// New returns the screen.
func New(env screen.Env) *Screen {
	return &Screen{env: env, follower: env.Store.Follow(), markdown: markdown.New(env.Theme)}
}

func (s *Screen) standing() study.Standing {
	summary, err := s.follower.Summary()
	s.env.App.Report(err)
	return study.Standing{Summary: summary, Library: s.env.Library, Now: s.env.Now()}
}

// Resize implements screen.Screen.
func (s *Screen) Resize(width, height int) {
	s.width, s.height = width, height
	if s.sitting != nil {
		s.sitting.resize(width, height)
	}
}

// Show implements screen.Screen.
func (s *Screen) Show(request screen.Request) tea.Cmd {
	standing := s.standing()
	s.decks.Set(s.deckItems(standing))
	var listed []item
	switch s.browsing {
	case ownCards:
		listed = s.ownItems(standing)
	case suspendedCards:
		listed = s.suspendedItems(standing)
	}
	if s.cards.Set(listed); len(listed) == 0 {
		s.browsing = allDecks
	}
	if wanted, ok := request.(screen.Cards); ok {
		s.start(wanted.Lesson, false)
	} else if s.sitting != nil && s.sitting.card == nil {
		s.sitting.advance()
	}
	return nil
}

func (s *Screen) start(lesson string, fromList bool) {
	s.sitting, s.fromList = &sitting{env: s.env, read: s.standing, markdown: s.markdown, lesson: lesson, width: s.width, height: s.height}, fromList
	if s.cramming && fromList {
		s.sitting.cramming, s.sitting.pile = true, s.standing().Cram(lesson)
	}
	s.form = nil
	s.sitting.advance()
}

func (s *Screen) listed() *menu.Menu[func()] {
	if s.browsing == allDecks {
		return &s.decks
	}
	return &s.cards
}

// Hide implements screen.Screen.
func (*Screen) Hide() {}

// Mode implements screen.Screen.
func (s *Screen) Mode() screen.Mode {
	if s.form != nil || s.sitting != nil && s.sitting.typing() {
		return screen.Typing
	}
	if s.sitting != nil || s.browsing != allDecks {
		return screen.Choosing
	}
	return screen.Browsing
}

// Keys implements screen.Screen.
func (s *Screen) Keys() []key.Binding {
	if s.form != nil {
		return s.form.keys()
	}
	if s.sitting != nil {
		return s.sitting.keys()
	}
	return screen.ListKeys("choose")
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	press, ok := msg.(tea.KeyMsg)
	switch {
	case !ok:
	case s.form != nil:
		if press.Type == tea.KeyEsc || s.form.update(press) {
			s.form = nil
			s.Show(nil)
		}
	case press.Type == tea.KeyEsc && s.sitting == nil && s.browsing != allDecks:
		s.browsing = allDecks
	case press.Type == tea.KeyEsc:
		if s.sitting == nil || !s.fromList {
			s.env.App.Back()
		}
		s.sitting = nil
		s.Show(nil)
	case s.sitting != nil:
		s.sitting.update(press)
	case s.listed().Update(press):
		s.listed().Current()()
	}
	return nil
}

// View implements screen.Screen.
func (s *Screen) View() []string {
	width, margin := layout.Column(s.width, widest)
	if s.form != nil {
		return layout.Indent(s.form.view(width, s.height), margin)
	}
	if s.sitting != nil {
		return layout.Indent(s.sitting.view(), margin)
	}
	return layout.Indent(s.listed().View(s.env.Theme, width, s.height), margin)
}
