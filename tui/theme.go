package tui

import (
	"cmp"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/theme"
	"tftutor/progress"
	"tftutor/tui/internal/background"
)

// askBackground asks the terminal, unless its answer would change nothing.
func (m *model) askBackground() tea.Cmd {
	getenv := m.config.Getenv
	if m.terminal == nil || !background.Understood(getenv) || !theme.Adapts(m.themeName, getenv) {
		return nil
	}
	return m.probe.Ask(m.terminal)
}

// restyle follows a change of theme or of background.
func (m *model) restyle() {
	*m.theme = *theme.New(m.themeName, m.probe.Found, m.config.Getenv)
	if m.started {
		m.arrange()
	}
}

func (m *model) nextTheme() {
	names := theme.Names()
	m.themeName = names[(slices.Index(names, cmp.Or(m.themeName, theme.Auto))+1)%len(names)]
	m.restyle()
	m.Notify("Theme: " + m.themeName)
	m.learner.Choose(progress.Theme, m.themeName)
}
