package tui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// courseLoaded says that the whole course can be had without waiting.
type courseLoaded struct{}

// loadCourse waits for the first frame, with which the loading would compete.
func (m *model) loadCourse() tea.Cmd {
	whole := m.config.Whole
	if whole == nil {
		return nil
	}
	return tea.Tick(3*time.Second/framesPerSecond, func(time.Time) tea.Msg {
		_, _ = whole() // takeCourse reports the error
		return courseLoaded{}
	})
}

// takeCourse puts the whole course in the outline's place. It comes before the first key, so the
// screens that it replaces have nothing to lose.
func (m *model) takeCourse() error {
	if m.config.Whole == nil {
		return nil
	}
	library, err := m.config.Whole()
	if err != nil {
		return err
	}
	m.learner.Library, m.config.Library, m.config.Whole = library, library, nil
	m.makeTabs()
	if m.started {
		m.arrange()
		m.moves = append(m.moves, func() tea.Cmd { return m.shown().Show(nil) })
	}
	return nil
}
