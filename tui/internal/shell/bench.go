package shell

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tftutor/simulator"
	"tftutor/simulator/world"
	"tftutor/tui/internal/editor"
	"tftutor/tui/internal/guide"
	"tftutor/tui/internal/input"
	"tftutor/tui/internal/savedworld"
	"tftutor/tui/internal/screen"
	"tftutor/tui/internal/scrollback"
	"tftutor/tui/internal/textbuf"
	"tftutor/tui/internal/worker"
	"tftutor/tui/internal/xray"
)

type state int

const (
	idle state = iota
	starting
	running
	// asked is running, with the command waiting for a line.
	asked
)

// bench is one project's shell.
type bench struct {
	*shared
	project screen.Project
	// savedAs is the key of its saved world, if it has one. release, if set, replaces that world's.
	savedAs, release string
	// lab is nil outside a lab.
	lab *labRun

	worker *worker.Worker
	state  state
	// world and moment are the session as it last settled. They are nil until one has started.
	world  *world.World
	moment *simulator.View
	status int
	// consulting says that the running command prints something to read from its top.
	consulting bool
	// surveying says that a survey is under way, and stale that the session has settled again since it began.
	surveying, stale bool

	log     scrollback.Log
	input   textbuf.Buffer
	history recall
	// ahead holds the lines entered while a command ran. As on a real terminal, they go to whatever reads next.
	ahead []string
	// At most one of these has the prompt's place.
	confirming *confirmation
	finder     *finder
	offer      *offer

	editor *editor.Editor
	// edits counts the changes made in the editor, to tell a late diagnosis from a current one.
	edits int

	guide       *guide.Guide
	stepsHidden bool
	// outcome gathers, for the guide, how the running command goes.
	outcome guide.Outcome

	xray    *xray.Panel
	remarks []simulator.Remark

	width, height int
	frame         frame
}

// start begins the session, on the saved world unless afresh.
func (b *bench) start(afresh bool) tea.Cmd {
	b.state, b.status = starting, 0
	b.log.Clear()
	for _, note := range b.project.Notes {
		b.note(note)
	}
	store, key, release, run := b.env.Store, b.savedAs, b.release, b.lab
	if afresh {
		key = ""
	}
	options := simulator.Options{RemarksAside: true, Exam: b.inExam(), Start: b.project.Start, Asked: b.project.Asked(), Commands: []simulator.Command{b.history.Command()}}
	return b.worker.Start(func() (_ *simulator.Session, err error) {
		if run != nil {
			if options, err = run.options(options, afresh); err != nil {
				return nil, err
			}
		}
		w, err := savedworld.Resume(store, key, release, options.Start)
		if err != nil {
			return nil, err
		}
		return simulator.NewSessionWith(w, options), nil
	})
}

func (b *bench) note(text string) { b.log.Write(scrollback.Tutor, text+"\n") }

func (b *bench) prompt() string {
	if b.world == nil {
		return "$ "
	}
	return input.Prompt(b.world.Dir)
}

func (b *bench) echo(text string) {
	prompt := b.prompt()
	for line := range strings.SplitSeq(text, "\n") {
		b.log.Echo(prompt, line)
		prompt = input.Continuation
	}
}

// submit hands over a line that the learner has entered.
func (b *bench) submit(line string) tea.Cmd {
	switch {
	case b.timeIsUp():
		b.interrupt()
		b.note(timeUp)
	case b.state == idle:
		return b.take(line)
	case strings.TrimSpace(line) == "" && b.reminder() != "":
	case b.state == asked:
		answer, rest, more := strings.Cut(line, "\n")
		if more {
			b.ahead = append([]string{rest}, b.ahead...)
		}
		b.state = running
		b.log.Write(scrollback.Program, answer+"\n")
		b.worker.Answer(answer)
	default:
		b.ahead = append(b.ahead, line)
	}
	return nil
}

// take runs a line, unless it is one that the screen answers itself.
func (b *bench) take(line string) tea.Cmd {
	if simulator.Incomplete(line) {
		b.input.Reset(line + "\n" + b.input.Text())
		return nil
	}
	line = strings.TrimRight(line, "\n")
	b.echo(line)
	command := strings.TrimSpace(line)
	if command == "" {
		return nil
	}
	b.env.App.Report(b.history.Add(line))
	switch {
	case command == "sandbox" && !b.inExam():
		b.env.App.Open(screen.Sandbox{})
	case command == "reset" && (b.lab != nil || b.world == nil):
		b.askToReset()
	case command == "yes":
		b.note(input.LateYes)
	case b.world == nil:
		b.note("This project did not start. Type `reset` to start it afresh.")
	case command == guide.Skip && b.hasSteps():
		b.skipStep()
	case b.lab != nil && b.labCommand(command):
	default:
		return b.run(line)
	}
	return nil
}

func (b *bench) run(line string) tea.Cmd {
	command := strings.TrimSpace(line)
	b.outcome = guide.Outcome{Line: line, Before: b.world}
	name, _, _ := strings.Cut(command, " ")
	b.state, b.consulting = running, slices.Contains([]string{"help", "docs", "explain", "whatif"}, name)
	b.xray.BeginCommand()
	b.arrange()
	return b.worker.Run(line)
}

func (b *bench) askToReset() {
	question := "Start over? Files, state and cloud go back to how they were at first."
	if b.world == nil || b.inExam() {
		question += " This cannot be undone."
	}
	b.confirm(question, "ctrl+o", "start over", func() tea.Cmd {
		if b.input.Reset(""); b.world == nil {
			return b.start(true)
		}
		return b.run("reset")
	})
}

func (b *bench) readAhead() (cmd tea.Cmd) {
	for len(b.ahead) > 0 && (b.state == idle || b.state == asked) {
		if b.confirming != nil {
			b.ahead = nil // it was typed without seeing the question
			break
		}
		line := b.ahead[0]
		b.ahead = b.ahead[1:]
		for b.state == idle && len(b.ahead) > 0 && simulator.Incomplete(line) {
			line, b.ahead = line+"\n"+b.ahead[0], b.ahead[1:]
		}
		cmd = b.submit(line)
	}
	return cmd
}
