// Package shell is the Shell screen. Each project or lab opened in it has a bench of its own, with
// its world and scrollback, until the app ends. The worlds of the sandbox and the labs outlast that.
//
// Commands run on a worker, and the x-ray and the goals are worked out in a survey after each, so
// the update loop waits for neither.
package shell

import (
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/activity"
	"tftutor/internal/markdown"
	"tftutor/simulator/world"
	"tftutor/tui/internal/editor"
	"tftutor/tui/internal/guide"
	"tftutor/tui/internal/savedworld"
	"tftutor/tui/internal/screen"
	"tftutor/tui/internal/starter"
	"tftutor/tui/internal/worker"
	"tftutor/tui/internal/xray"
)

// shared is what every bench has in common.
type shared struct {
	env        screen.Env
	markdown   *markdown.Renderer
	xrayHidden bool
}

// Screen is the Shell screen.
type Screen struct {
	shared
	width, height int
	benches       map[string]*bench
	current       *bench
	// shown counts the calls to Show and Hide, so that a countdown ends with the one that began it.
	shown int
}

// tick redraws a countdown.
type tick struct{ shown int }

// New returns the screen.
func New(env screen.Env) *Screen {
	return &Screen{shared: shared{env: env, markdown: markdown.New(env.Theme)}, benches: map[string]*bench{}}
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
	case screen.Project:
		cmd = s.open(&bench{project: request}, false)
	case screen.Sandbox:
		cmd = s.openSandbox(request.Terraform)
	case screen.LabShell:
		cmd = s.openLab(request.ID, request.Afresh, nil)
	case screen.ExamLab:
		cmd = s.openLab(request.ID, false, &request)
	default:
		// Only the exam's screen knows whether its sitting is still on, so only it opens an exam's lab.
		if s.current == nil || s.current.inExam() {
			cmd = s.openSandbox("")
		}
	}
	s.current.history.rewind()
	s.env.App.Report(s.current.history.Load())
	s.current.resize(s.width, s.height)
	return tea.Batch(cmd, s.countDown())
}

func (s *Screen) countDown() tea.Cmd {
	if !s.current.inExam() || s.current.lab.exam.Deadline.IsZero() {
		return nil
	}
	next := tick{s.shown}
	return tea.Tick(time.Second, func(time.Time) tea.Msg { return next })
}

// open shows the bench that a project already has, or else starts the one given.
func (s *Screen) open(b *bench, afresh bool) tea.Cmd {
	if s.current = s.benches[b.project.ID]; s.current != nil {
		if !afresh {
			return nil
		}
		if s.current.state != idle {
			s.env.App.Notify("A command is still running here. End it, then start over with Ctrl-O.")
			return nil
		}
	}
	var keep func(*world.World) error
	if store, key := s.env.Store, b.savedAs; key != "" {
		keep = func(w *world.World) error { return savedworld.Save(store, key, w) }
	}
	b.shared, b.worker, b.xray = &s.shared, worker.New(keep), xray.New(s.env.Theme)
	b.guide, b.width, b.height = guide.New(b.project.Steps), s.width, s.height
	b.history.History = activity.NewHistory(s.env.Store, b.project.Private)
	s.current, s.benches[b.project.ID] = b, b
	return b.start(afresh)
}

func (s *Screen) openSandbox(release string) tea.Cmd {
	return s.open(&bench{savedAs: savedworld.SandboxKey, release: release, project: starter.Sandbox(s.env.Standing(), release)}, false)
}

func (s *Screen) openLab(id string, afresh bool, exam *screen.ExamLab) tea.Cmd {
	l := s.env.Library.Lab(id)
	if l == nil {
		s.env.App.Notify("There is no lab " + id + " in this course.")
		return s.openSandbox("")
	}
	key := savedworld.LabKey(id)
	if exam != nil {
		key = exam.Key
	}
	cmd := s.open(&bench{savedAs: key, project: screen.Project{ID: key, Title: l.Title}, lab: s.newLabRun(l, exam)}, afresh)
	s.current.lab.exam = exam // the deadline moves when a sitting has been paused
	return cmd
}

// Hide implements screen.Screen.
func (s *Screen) Hide() { s.shown++ }

// Mode implements screen.Screen.
func (*Screen) Mode() screen.Mode { return screen.Commanding }

// Keys implements screen.Screen.
func (s *Screen) Keys() []key.Binding { return s.current.keys() }

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return s.current.press(msg)
	case tick:
		if msg.shown == s.shown {
			return s.countDown()
		}
	case surveyed:
		if s.benches[msg.bench.project.ID] == msg.bench {
			return msg.bench.takeSurvey(msg)
		}
	case paused:
		return msg.bench.diagnose(msg.edits)
	case diagnosed:
		msg.bench.takeProblems(msg)
	case editor.Returned:
		for _, b := range s.benches {
			if b.editor == msg.From {
				return b.takeReturned(msg)
			}
		}
	case worker.Batch:
		for _, b := range s.benches {
			if b.worker == msg.From {
				return b.receive(msg.Events)
			}
		}
	}
	return nil
}

// View implements screen.Screen.
func (s *Screen) View() []string { return s.current.view() }
