package tui

import (
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/layout"
	"tftutor/lessons"
)

// loading is the root model until the course has loaded. It then hands over to the app, with all that
// has arrived meanwhile, so that no key is lost.
type loading struct {
	app     *model
	width   int
	pending []tea.Msg
}

type courseLoaded struct {
	library *lessons.Library
	err     error
}

// Init implements tea.Model.
func (l *loading) Init() tea.Cmd {
	load := l.app.config.Course
	return func() tea.Msg {
		library, err := load()
		return courseLoaded{library, err}
	}
}

// Update implements tea.Model.
func (l *loading) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case courseLoaded:
		if msg.err != nil {
			l.app.fatal = msg.err
			return l, tea.Quit
		}
		return l.app, l.startApp(msg.library)
	case tea.WindowSizeMsg:
		l.width = msg.Width
	}
	l.pending = append(l.pending, msg)
	return l, nil
}

func (l *loading) startApp(library *lessons.Library) tea.Cmd {
	l.app.setCourse(library)
	cmds := []tea.Cmd{l.app.Init()}
	for _, msg := range l.pending {
		_, cmd := l.app.Update(msg)
		cmds = append(cmds, cmd)
	}
	return tea.Batch(cmds...)
}

// View implements tea.Model.
func (l *loading) View() string {
	t := l.app.theme
	return layout.Clip(l.app.badge()+t.Muted.Render(" Loading the course"), l.width)
}
