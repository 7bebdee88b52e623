package shell

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/layout"
	"tftutor/internal/safetext"
	"tftutor/tui/internal/input"
	"tftutor/tui/internal/screen"
	"tftutor/tui/internal/textbuf"
)

// finder is a search being typed: in the output, or else in the history.
type finder struct {
	inOutput bool
	phrase   textbuf.Buffer
	// commands holds the history's matches, the newest first.
	commands []string
	at       int
}

func (b *bench) find(inOutput bool) {
	b.finder = &finder{inOutput: inOutput}
	if !inOutput {
		b.finder.phrase.Reset(strings.ReplaceAll(b.input.Text(), "\n", " "))
		b.finder.commands = b.history.Matching(b.finder.phrase.Text())
	}
}

func (f *finder) keys() []key.Binding {
	if f.inOutput {
		return []key.Binding{screen.Key("↑↓", "older, newer match"), screen.Key("enter", "stay here"), screen.Key("esc", "back to the prompt")}
	}
	return []key.Binding{screen.Key("enter", "run"), screen.Key("tab", "edit"), screen.Key("↑↓ ctrl+r", "older, newer"), screen.Key("esc", "cancel")}
}

func (b *bench) findInOutput(press tea.KeyMsg) {
	t, f := b.env.Theme, b.finder
	width, height := b.terminalSize()
	switch press.String() {
	case "esc", "ctrl+c":
		b.log.Follow()
		fallthrough
	case "enter":
		b.finder = nil
		b.log.Find(t, "", width, height-1)
	case "up", "ctrl+f":
		b.log.FindNext(t, -1, width, height-1)
	case "down":
		b.log.FindNext(t, 1, width, height-1)
	case "pgup", "pgdown":
		b.scrollKey(press.String())
	default:
		f.phrase.UpdateLine(press)
		b.log.Find(t, f.phrase.Text(), width, height-1)
	}
}

func (b *bench) findInHistory(press tea.KeyMsg) tea.Cmd {
	switch f, name := b.finder, press.String(); name {
	case "esc", "ctrl+c", "ctrl+g":
		b.finder = nil
	case "enter", "tab", "left", "right", "home", "end":
		if b.finder = nil; len(f.commands) > 0 {
			if b.input.Reset(f.commands[f.at]); name == "enter" {
				return b.enter()
			}
		}
	case "up", "ctrl+r":
		f.at = max(min(f.at+1, len(f.commands)-1), 0)
	case "down", "ctrl+s":
		f.at = max(f.at-1, 0)
	default:
		f.phrase.UpdateLine(press)
		f.commands, f.at = b.history.Matching(f.phrase.Text()), 0
	}
	return nil
}

// finderRows shows the phrase, under the nearest of the history's matches.
func (b *bench) finderRows(width, height int) []string {
	const shown, tallyWidth = 5, 14
	t, f := b.env.Theme, b.finder
	label, at, count := "History: ", f.at+1, len(f.commands)
	if f.inOutput {
		label = "Find: "
		at, count = b.log.Matches()
	}
	tally := fmt.Sprintf("%d of %d ", at, count)
	if count == 0 {
		if tally = "no match "; f.phrase.Text() == "" {
			tally = ""
		}
	}
	rows := []string{layout.Spread(input.View(t, t.Accent.Render(label), &f.phrase, width-tallyWidth, 1)[0], t.Muted.Render(tally), width)}
	room := min(shown, height-1)
	for i := max(f.at-room+1, 0); i < len(f.commands) && len(rows) <= room; i++ {
		command := safetext.Line(strings.ReplaceAll(f.commands[i], "\n", " ⏎ "))
		row := "  " + t.Muted.Render(command)
		if i == f.at {
			row = t.Title.Render("▸ " + command)
		}
		rows = append(rows, layout.Clip(row, width))
	}
	slices.Reverse(rows)
	return rows
}
