package background

import (
	"io"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/theme"
)

// feed takes keys as Bubble Tea names them, a bare word being a key for each letter, and "wait" for
// a silence. It returns the names of the keys that get through.
func feed(p *Probe, script string) string {
	named := map[string]tea.Msg{
		"esc": tea.KeyMsg{Type: tea.KeyEsc}, "ctrl+g": tea.KeyMsg{Type: tea.KeyCtrlG}, "up": tea.KeyMsg{Type: tea.KeyUp}, "late": overdue{},
	}
	var passed []string
	send := func(msg tea.Msg) {
		keys, _ := p.Update(msg)
		for _, key := range keys {
			passed = append(passed, key.String())
		}
	}
	for word := range strings.FieldsSeq(script) {
		switch letters, alt := strings.CutPrefix(word, "alt+"); {
		case word == "wait":
			send(silence{p.taken})
		case named[word] != nil:
			send(named[word])
		default:
			for _, r := range letters {
				send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}, Alt: alt})
			}
		}
	}
	return strings.Join(passed, " ")
}

func TestTheAnswerIsToldFromKeys(t *testing.T) {
	for script, want := range map[string]struct {
		keys  string
		found theme.Background
	}{
		`alt+] 11;rgb:ffff/ffff/dddd ctrl+g`:          {"", theme.OnLight},
		`a alt+] 11;rgb:1e/1e/2e alt+\ b`:             {"a b", theme.OnDark},
		`esc esc ]11;rgba:f/f/f/f esc \ esc`:          {"esc esc", theme.OnLight},
		`late alt+] 11;rgb:0000/0000/0000 esc \ up`:   {"up", theme.OnDark},
		`alt+] 11;#123 ctrl+g`:                        {"", theme.Unknown},
		`alt+] 11;rgb:f/f/f ctrl+g alt+] 1`:           {"alt+] 1", theme.OnLight},
		`esc wait alt+] wait alt+] 1 up ctrl+g`:       {"esc alt+] alt+] 1 up ctrl+g", theme.Unknown},
		`late esc`:                                    {"esc", theme.Unknown},
		`alt+] alt+] 11;rgb:ffff/ffff/ffff ctrl+g 11`: {"alt+] 1 1", theme.OnLight},
	} {
		var p Probe
		p.Ask(io.Discard)
		if keys := feed(&p, script); keys != want.keys || p.Found != want.found {
			t.Errorf("%s: got %q and %v, want %v", script, keys, p.Found, want)
		}
	}
}

func TestNoKeyIsHeldWithoutAQuestion(t *testing.T) {
	if keys := feed(&Probe{}, "esc alt+]"); keys != "esc alt+]" {
		t.Errorf("got %q", keys)
	}
}
