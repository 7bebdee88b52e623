// Package quizzer is the Quiz screen: a list of topics, a round of questions, and its summary.
package quizzer

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/layout"
	"tftutor/internal/markdown"
	"tftutor/progress/study"
	"tftutor/tui/internal/menu"
	"tftutor/tui/internal/screen"
)

const widest = 100

// Screen is the Quiz screen.
type Screen struct {
	env           screen.Env
	markdown      *markdown.Renderer
	width, height int
	standing      study.Standing
	topics        menu.Menu[string]
	// round is nil while the topics are shown.
	round    *round
	fromList bool
}

// New returns the screen.
func New(env screen.Env) *Screen { return &Screen{env: env, markdown: markdown.New(env.Theme)} }

// Resize implements screen.Screen.
func (s *Screen) Resize(width, height int) {
	s.width, s.height = width, height
	if s.round != nil {
		s.round.resize(width, height)
	}
}

// Show implements screen.Screen.
func (s *Screen) Show(request screen.Request) tea.Cmd {
	s.standing = s.env.Standing()
	var items []menu.Item[string]
	for _, topic := range s.standing.Topics() {
		items = append(items, menu.Item[string]{Group: topic.Group, Label: topic.Title, Detail: topic.Note, Value: topic.ID})
	}
	current := s.topics.Current()
	s.topics.Set(items)
	s.topics.Select(func(topic string) bool { return topic == current })
	if wanted, ok := request.(screen.Quiz); ok {
		if s.round, s.fromList = nil, false; wanted.Topic != "" {
			s.start(wanted.Topic)
		}
	}
	return nil
}

func (s *Screen) start(topic string) {
	questions, kinds := s.standing.Quiz(topic, s.env.Random), study.DrillKinds(topic)
	if len(questions)+len(kinds) == 0 {
		s.env.App.Notify("There are no questions on that topic yet.")
		return
	}
	s.round = &round{env: s.env, markdown: s.markdown, topic: topic, width: s.width, height: s.height, drills: drilling{kinds: kinds}}
	s.round.begin(questions)
}

// Hide implements screen.Screen.
func (*Screen) Hide() {}

// Mode implements screen.Screen.
func (s *Screen) Mode() screen.Mode {
	if s.round != nil {
		return s.round.mode()
	}
	return screen.Browsing
}

// Keys implements screen.Screen.
func (s *Screen) Keys() []key.Binding {
	if s.round != nil {
		return s.round.keys()
	}
	return screen.ListKeys("start")
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	press, ok := msg.(tea.KeyMsg)
	switch {
	case !ok:
	case press.Type == tea.KeyEsc:
		if s.round == nil || !s.fromList {
			s.env.App.Back()
		}
		s.round = nil
		s.Show(nil)
	case s.round != nil:
		s.round.update(press)
	case s.topics.Update(press):
		s.fromList = true
		s.start(s.topics.Current())
	}
	return nil
}

// View implements screen.Screen.
func (s *Screen) View() []string {
	width, margin := layout.Column(s.width, widest)
	if s.round != nil {
		return layout.Indent(s.round.view(), margin)
	}
	return layout.Indent(s.topics.View(s.env.Theme, width, s.height), margin)
}
