// Package burst mends the keys of a Windows console. There a paste arrives as a burst of ordinary
// keys, and a bare Ctrl, Alt or AltGr as the character NUL.
package burst

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/safetext"
	"tftutor/tui/internal/textbuf"
)

const (
	// gap is the silence that ends a burst. Bubble Tea looks for keys every 16 ms.
	gap = 25 * time.Millisecond
	// leastPaste is more keys than a quick typist strikes with no gap.
	leastPaste = 3
)

// Gatherer holds keys back until it can tell typing from a paste. The zero value holds none.
type Gatherer struct {
	// On is for a terminal that does not mark a paste.
	On bool

	held []tea.KeyMsg
	// taken counts every key that was ever held.
	taken int
}

// Ended is the message that comes a gap after a key.
type Ended struct{ taken int }

// Update takes every key and every Ended, and returns the keys to act on.
func (g *Gatherer) Update(msg tea.Msg) ([]tea.KeyMsg, tea.Cmd) {
	press, isKey := msg.(tea.KeyMsg)
	switch {
	case msg == Ended{g.taken}:
		return g.release(), nil
	case !isKey, press.Type == tea.KeyRunes && safetext.Typed(string(press.Runes)) == "":
		return nil, nil
	case !g.On || press.Paste || text(press) == "":
		return append(g.release(), press), nil
	}
	g.held = append(g.held, press)
	g.taken++
	ended := Ended{g.taken}
	return nil, tea.Tick(gap, func(time.Time) tea.Msg { return ended })
}

func (g *Gatherer) release() []tea.KeyMsg {
	keys := g.held
	g.held = nil
	// One key many times over is a key held down.
	if len(keys) < leastPaste || !slices.ContainsFunc(keys, func(each tea.KeyMsg) bool { return text(each) != text(keys[0]) }) {
		return keys
	}
	paste := tea.KeyMsg{Type: tea.KeyRunes, Paste: true}
	for _, each := range keys {
		paste.Runes = append(paste.Runes, []rune(text(each))...)
	}
	return []tea.KeyMsg{paste}
}

// text returns what a key would be in a paste, or nothing for a key that is in none.
func text(press tea.KeyMsg) string {
	switch press.Type {
	case tea.KeyEnter:
		return "\r"
	case tea.KeyCtrlJ:
		return "\n"
	case tea.KeyTab:
		return "\t"
	}
	return textbuf.Typed(press)
}
