package tui

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/tui/internal/screen"
)

// separate undoes Bubble Tea's joining of keys that arrive together.
func separate(press tea.KeyMsg) []tea.KeyMsg {
	if press.Type == tea.KeyEsc && press.Alt {
		return []tea.KeyMsg{{Type: tea.KeyEsc}, {Type: tea.KeyEsc}}
	}
	if press.Type == tea.KeyCtrlJ {
		return []tea.KeyMsg{{Type: tea.KeyEnter}}
	}
	if press.Type != tea.KeyRunes || press.Paste || press.Alt {
		return []tea.KeyMsg{press}
	}
	presses := make([]tea.KeyMsg, len(press.Runes))
	for i, r := range press.Runes {
		presses[i] = tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
	}
	return presses
}

// standIn returns the key that a function key stands in for. The terminal of VS Code keeps those for itself.
func standIn(press tea.KeyMsg) tea.KeyMsg {
	if kept, ok := map[tea.KeyType]tea.KeyType{tea.KeyF4: tea.KeyCtrlG, tea.KeyF7: tea.KeyCtrlF, tea.KeyF8: tea.KeyCtrlP, tea.KeyF9: tea.KeyF1}[press.Type]; ok {
		return tea.KeyMsg{Type: kept}
	}
	return press
}

// sift acts on the terminal's answer, and on the keys that the probe lets through.
func (m *model) sift(msg tea.Msg) tea.Cmd {
	known := m.probe.Found
	presses, cmd := m.probe.Update(msg)
	if m.probe.Found != known {
		m.restyle()
	}
	cmds := []tea.Cmd{cmd}
	for _, press := range presses {
		if !m.started {
			cmds = append(cmds, m.resize(0, 0), m.move())
		}
		cmds = append(cmds, m.press(standIn(press)), m.move())
	}
	return tea.Batch(cmds...)
}

func (m *model) mode() screen.Mode {
	if m.help != nil || m.quitting != nil {
		return screen.Choosing
	}
	return m.shown().Mode()
}

func (m *model) press(press tea.KeyMsg) tea.Cmd {
	m.notice, m.failure = "", nil
	m.learner.Retry()
	if m.quitting != nil {
		return m.quitKeys().Press(press)
	}
	name, mode, digit := press.String(), m.mode(), screen.Digit(press)
	browsing, typing := mode == screen.Browsing, mode >= screen.Typing
	switch {
	case name == "ctrl+c" && mode != screen.Commanding, name == "q" && mode < screen.Choosing:
		return m.quit()
	case name == "q" && !typing && m.help == nil:
		return m.shown().Update(tea.KeyMsg{Type: tea.KeyEsc})
	case name == "shift+tab" && m.current == m.listed():
		m.Back() // the search has no place in the header
	case name == "ctrl+t" && !typing:
		m.nextTheme()
	case name == "shift+tab", name == "left" && browsing:
		return m.selectTab(m.current + m.listed() - 1)
	case name == "tab" && !typing, name == "right" && browsing:
		return m.selectTab(m.current + 1)
	case browsing && digit > 0 && digit <= m.listed():
		return m.selectTab(digit - 1)
	case m.help != nil:
		if !m.help.Update(press) {
			m.help = nil
		}
	case name == "f2", name == "/" && !typing:
		m.search()
	case name == "f1", name == "?" && !typing:
		m.Help()
	default:
		return m.shown().Update(press)
	}
	return nil
}

// listed counts the tabs that the header shows.
func (m *model) listed() int { return len(m.tabs) - 1 }

func (m *model) selectTab(index int) tea.Cmd {
	m.trail = nil
	m.examiner().Adjourn() // it may be running behind one of its labs
	return m.switchTo(index%m.listed(), nil)
}

// search opens the search, which would be a way to cheat in a mock exam.
func (m *model) search() {
	if m.examiner().Examining() {
		m.Notify("There is no search during a mock exam.")
	} else {
		m.Open(screen.Search{})
	}
}

func (m *model) examiner() screen.Examiner {
	return m.tabs[m.tabFor(screen.Exam{})].screen.(screen.Examiner)
}

// appKeys lists the keys that the app itself takes in a mode.
func (m *model) appKeys(mode screen.Mode) (keys []key.Binding) {
	add := func(when bool, label, does string) {
		if when {
			keys = append(keys, screen.Key(label, does))
		}
	}
	typing, searchable := mode >= screen.Typing, !m.examiner().Examining() && m.current < m.listed()
	add(mode == screen.Browsing, fmt.Sprintf("←→ 1-%d", m.listed()), "screens")
	add(typing, "shift+tab", "previous screen")
	add(typing && searchable, "f2", "search")
	add(!typing && searchable, "/", "search")
	add(mode < screen.Choosing, "q", "quit")
	add(!typing, "tab", "next screen")
	add(mode == screen.Choosing || mode == screen.Typing, "ctrl+c", "quit")
	add(!typing, "ctrl+t", "theme")
	add(mode == screen.Choosing, "q", "like esc")
	return keys
}
