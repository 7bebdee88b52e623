// Package shell is the Shell screen. Each project opened in it has a pane of its own, with its
// scrollback, until the app ends. What a line does, and what is saved, is for activity.Bench to say.
//
// Lines run on a worker, and the x-ray is taken in the background after each, so the update loop waits for neither.
package shell

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/activity"
	"tftutor/internal/markdown"
	"tftutor/tui/internal/keys"
	"tftutor/tui/internal/screen"
	"tftutor/tui/internal/worker"
)

// shared is what every pane has in common.
type shared struct {
	env        screen.Env
	markdown   *markdown.Renderer
	xrayHidden bool
}

// Screen is the Shell screen.
type Screen struct {
	shared
	width, height int
	panes         map[*activity.Bench]*pane
	current       *pane
	// shown counts the calls to Show and Hide, so that a countdown ends with the one that began it.
	shown int
}

// tick redraws a countdown.
type tick struct{ shown int }

// New returns the screen.
func New(env screen.Env) *Screen {
	return &Screen{shared: shared{env: env, markdown: markdown.New(env.Theme)}, panes: map[*activity.Bench]*pane{}}
}

// Resize implements screen.Screen.
func (s *Screen) Resize(width, height int) {
	s.width, s.height = width, height
	if s.current != nil {
		s.current.resize(width, height)
	}
}

// Show implements screen.Screen.
func (s *Screen) Show(request screen.Request) tea.Cmd {
	s.shown++
	var cmd tea.Cmd
	switch request := request.(type) {
	case screen.Shell:
		cmd = s.open(request.Project, request.Afresh)
	case screen.Sandbox:
		cmd = s.open(s.env.Sandbox(request.Terraform), false)
	default:
		// Only the exam's screen starts its clock, so only it opens an exam's lab.
		if s.current == nil || s.current.inExam() {
			cmd = s.open(s.env.Sandbox(""), false)
		}
	}
	s.current.history.rewind()
	s.current.history.Load()
	s.current.resize(s.width, s.height)
	return tea.Batch(cmd, s.countDown())
}

func (s *Screen) countDown() tea.Cmd {
	if !s.current.inExam() {
		return nil
	}
	next := tick{s.shown}
	return tea.Tick(time.Second, func(time.Time) tea.Msg { return next })
}

// open shows the pane that a project already has, or else starts one.
func (s *Screen) open(project activity.Project, afresh bool) tea.Cmd {
	bench := s.env.Bench(project, false)
	s.current = s.panes[bench]
	switch {
	case s.current == nil:
	case !afresh:
		return nil
	case s.current.phase != idle:
		s.env.App.Notify("A command is still running here. End it, then type reset.")
		return nil
	}
	s.current = newPane(&s.shared, bench, s.width, s.height)
	s.panes[bench] = s.current
	return s.current.start(afresh)
}

// Hide implements screen.Screen.
func (s *Screen) Hide() { s.shown++ }

// Mode implements screen.Screen.
func (*Screen) Mode() screen.Mode { return screen.Commanding }

// Keys implements screen.Screen.
func (s *Screen) Keys() keys.Map { return s.current.keys() }

// Update implements screen.Listener.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tick:
		if msg.shown == s.shown {
			return s.countDown()
		}
	case xrayTaken:
		return msg.pane.showXRay(msg.picture)
	case paused:
		return msg.pane.diagnose(msg.edits)
	case diagnosed:
		msg.pane.takeProblems(msg)
	case returned:
		return msg.pane.takeReturned(msg)
	case worker.Batch:
		for _, p := range s.panes {
			if p.worker == msg.From {
				return p.receive(msg.Events)
			}
		}
	}
	return nil
}

// View implements screen.Screen.
func (s *Screen) View() []string { return s.current.view() }
