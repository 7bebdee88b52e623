// Package background asks the terminal for its background colour, and never waits for the answer.
//
// Bubble Tea reads the answer as key presses. A Probe holds back keys for as long as they could be
// the answer, and gives them up, in order, once they are not.
package background

import (
	"io"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"tftutor/internal/theme"
)

const (
	opening = "\x1b]11;"
	// keyGap is how long Esc or AltGr-] is held, and answerGap how long more of the answer than that.
	keyGap, answerGap = 50 * time.Millisecond, 2 * time.Second
	// patience is how long after the question a lone Esc is held at all.
	patience = 3 * time.Second
)

// Understood reports whether a terminal can be asked: it answers or keeps silent, and shows nothing.
func Understood(getenv func(string) string) bool {
	families := []string{"xterm", "tmux", "screen", "rxvt", "alacritty", "foot", "wezterm"}
	return runtime.GOOS != "windows" && slices.ContainsFunc(families, func(name string) bool { return strings.HasPrefix(getenv("TERM"), name) })
}

// Probe tells the terminal's answer from the learner's keys. The zero value has not asked, and passes every key.
type Probe struct {
	// Found is Unknown until the terminal has answered.
	Found theme.Background

	asked, overdue bool
	held           []tea.KeyMsg
	// text is what the terminal sent for the held keys, and taken counts every key that was ever held.
	text  string
	taken int
}

type (
	silence struct{ taken int }
	overdue struct{}
)

// Ask returns the command that puts the question. The terminal must be in raw mode, or it would echo the answer.
func (p *Probe) Ask(terminal io.Writer) tea.Cmd {
	p.asked = true
	return tea.Batch(
		func() tea.Msg {
			_, _ = io.WriteString(terminal, ansi.RequestBackgroundColor) // the next frame fails in the same way
			return nil
		},
		tea.Tick(patience, func(time.Time) tea.Msg { return overdue{} }),
	)
}

// Update takes every message, with keys one at a time, and returns the keys that are the learner's.
func (p *Probe) Update(msg tea.Msg) ([]tea.KeyMsg, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return p.press(msg)
	case overdue:
		p.overdue = true
	case silence:
		if msg.taken == p.taken {
			return p.release(), nil
		}
	}
	return nil, nil
}

func (p *Probe) press(press tea.KeyMsg) ([]tea.KeyMsg, tea.Cmd) {
	text := p.text + sent(press)
	switch colour, ended, possible := read(text); {
	case !p.asked, p.overdue && text == "\x1b", !possible && len(p.held) == 0:
		return []tea.KeyMsg{press}, nil
	case !possible:
		before := p.release()
		after, cmd := p.press(press)
		return append(before, after...), cmd
	case ended:
		*p = Probe{Found: shade(colour)}
		return nil, nil
	}
	p.held, p.text, p.taken = append(p.held, press), text, p.taken+1
	wait, quiet := keyGap, silence{p.taken}
	if len(text) > len("\x1b]") {
		wait = answerGap
	}
	return nil, tea.Tick(wait, func(time.Time) tea.Msg { return quiet })
}

func (p *Probe) release() (keys []tea.KeyMsg) {
	keys, p.held, p.text = p.held, nil, ""
	return keys
}

// sent returns the bytes behind a key. For a key that is in no answer, it returns one that is in none.
func sent(press tea.KeyMsg) string {
	text := "\x00"
	switch {
	case press.Type == tea.KeyEsc, press.Type == tea.KeyCtrlG:
		text = string(rune(press.Type))
	case press.Type == tea.KeyRunes && !press.Paste:
		text = string(press.Runes)
	}
	if press.Alt {
		return "\x1b" + text
	}
	return text
}

// read reports whether text is a whole answer, or else possibly the start of one.
func read(text string) (colour string, ended, possible bool) {
	rest, opened := strings.CutPrefix(text, opening)
	if !opened {
		return "", false, strings.HasPrefix(opening, text)
	}
	end := strings.TrimLeft(rest, "rg:/#0123456789abcdefABCDEF")
	ended = end == "\a" || end == "\x1b\\"
	return strings.TrimSuffix(rest, end), ended, ended || end == "" || end == "\x1b"
}

// shade judges a colour such as rgb:ffff/ffff/dddd.
func shade(colour string) theme.Background {
	channels := regexp.MustCompile(`^rgba?:([[:xdigit:]]{1,4})/([[:xdigit:]]{1,4})/([[:xdigit:]]{1,4})`).FindStringSubmatch(colour)
	if channels == nil {
		return theme.Unknown
	}
	brightness := 0.0
	for i, weight := range []float64{0.299, 0.587, 0.114} {
		digits := channels[i+1]
		level, _ := strconv.ParseUint(digits, 16, 16)
		brightness += weight * float64(level) / float64(int(1)<<(4*len(digits))-1)
	}
	if brightness > 0.5 {
		return theme.OnLight
	}
	return theme.OnDark
}
