package shell

import (
	"cmp"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tftutor/tui/internal/scrollback"
)

func (b *bench) enter() tea.Cmd {
	line := cmp.Or(b.input.Text(), b.offered())
	if line == "" && b.state == running {
		b.worker.Hurry()
		return nil
	}
	b.input.Reset("")
	b.history.rewind()
	return b.submit(line)
}

func (b *bench) interrupt() {
	typed := b.input.Text()
	b.input.Reset("")
	b.history.rewind()
	b.ahead = nil
	switch b.state {
	case idle:
		if b.echo(typed + "^C"); typed == "" && !b.inExam() {
			b.note("Esc leaves the shell, and Ctrl-C then quits tftutor.")
		}
	case running, asked:
		b.log.Write(scrollback.Program, typed+"^C\n")
		b.worker.Interrupt(b.state == asked)
		b.state, b.outcome.Interrupted = running, true
	}
}

func (b *bench) endInput() {
	switch b.state {
	case idle:
		b.env.App.Exit()
	case asked:
		b.state = running
		b.log.EndLine()
		b.worker.EndInput()
	}
}

// moveLine moves within a command of several lines, and past its ends through the history.
func (b *bench) moveLine(by int) {
	line, column := b.input.Position()
	if to := line + by; to >= 0 && to <= strings.Count(b.input.Text(), "\n") {
		b.input.MoveLines(by, column)
	} else if b.state == idle {
		b.input.Reset(b.history.move(by, b.input.Text()))
	}
}

// scrollKey reports whether the key was for the scrollback.
func (b *bench) scrollKey(name string) bool {
	width, height := b.terminalSize()
	page, scrolled, rows := max(height-2, 1), b.log.Below() > 0, 0
	switch {
	case name == "pgup":
		rows = -page
	case name == "pgdown":
		rows = page
	case name == "shift+up", scrolled && name == "up":
		rows = -1
	case name == "shift+down", scrolled && name == "down":
		rows = 1
	case scrolled && name == "esc":
		b.log.Follow()
		return true
	default:
		return false
	}
	b.log.Scroll(b.env.Theme, rows, width, max(height-1, 1))
	return true
}
