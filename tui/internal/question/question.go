// Package question asks one question of any kind, and then explains every option.
package question

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/markdown"
	"tftutor/internal/theme"
	"tftutor/quiz"
	"tftutor/tui/internal/pager"
	"tftutor/tui/internal/screen"
	"tftutor/tui/internal/textbuf"
)

// Model is a question being answered. Call Resize before View.
type Model struct {
	theme         *theme.Theme
	markdown      *markdown.Renderer
	question      *quiz.Question
	width, height int

	// order holds the options' indexes as shown, and cursor is a place in it.
	order  []int
	cursor int
	// aimed says that the learner has moved the cursor. Until then Enter picks nothing, since it may be
	// one too many of those that led here.
	aimed  bool
	chosen []int
	typed  textbuf.Buffer
	result *quiz.Result
	// held keeps picks from being graded, as in an exam.
	held bool

	pager pager.Pager
	// spans holds the rows of each option as shown, or of the command being typed.
	spans      []span
	verdictRow int
}

type span struct{ from, to int }

// New shuffles a question's options.
func New(t *theme.Theme, renderer *markdown.Renderer, q *quiz.Question, random *rand.Rand) *Model {
	return &Model{theme: t, markdown: renderer, question: q, order: q.Shuffled(random)}
}

// Resize sets the room. A scroll bar takes two more cells.
func (m *Model) Resize(width, height int) {
	m.width, m.height = width, height
	m.draw()
}

// Answered reports whether the answer has been given.
func (m *Model) Answered() bool { return m.result != nil }

// Correct reports whether the answer was right.
func (m *Model) Correct() bool { return m.Answered() && m.result.Correct }

// Typing reports whether letters are part of the answer now.
func (m *Model) Typing() bool { return m.question.Kind == quiz.Command && !m.Answered() }

// complete reports whether the options picked so far make an answer.
func (m *Model) complete() bool {
	if m.question.Kind == quiz.Order {
		return len(m.chosen) == len(m.order)
	}
	return len(m.chosen) > 0
}

func (m *Model) picksSeveral() bool {
	return m.question.Kind == quiz.Multiple || m.question.Kind == quiz.Order
}

// pointing reports whether the cursor is shown: once it has been moved, or for Space to act on.
func (m *Model) pointing() bool { return m.aimed || m.picksSeveral() || m.held }

// Hidden reports whether a long question has pushed all its options out of view.
func (m *Model) Hidden() bool {
	return !m.Answered() && !m.Typing() && m.spans[0].from >= m.pager.Bottom()
}

// Digits names the keys that pick an option, as in "1-4".
func (m *Model) Digits() string { return fmt.Sprintf("1-%d", min(len(m.order), 9)) }

// Keys returns what can be pressed now.
func (m *Model) Keys() []key.Binding {
	digits, move := m.Digits(), screen.Key("↑↓", "move")
	switch {
	case m.Answered() && m.pager.Overflows():
		return []key.Binding{screen.Key("↑↓", "scroll")}
	case m.Answered():
		return nil
	case m.Hidden():
		return []key.Binding{screen.Key("↓ enter", "scroll to the answers")}
	case m.Typing():
		return []key.Binding{screen.Key("enter", "answer")}
	case !m.pointing():
		return []key.Binding{screen.Key(digits, "answer"), screen.Key("↑↓", "choose")}
	case !m.picksSeveral():
		return []key.Binding{screen.Key("enter "+digits, "answer"), move}
	case m.complete():
		return []key.Binding{screen.Key("enter", "answer"), screen.Key("space "+digits, "pick or put back"), move}
	}
	return []key.Binding{screen.Key("space "+digits, "pick or put back"), move}
}

// Update takes a key.
func (m *Model) Update(press tea.KeyMsg) {
	switch name := press.String(); {
	case m.Answered(), name == "pgup", name == "pgdown", m.Typing() && (name == "up" || name == "down"):
		m.pager.Update(press)
		return
	case m.Typing():
		m.typeKey(press)
	default:
		m.chooseKey(press)
	}
	if m.Answered() {
		m.draw()
		m.pager.ScrollTo(m.verdictRow)
	}
}

func (m *Model) typeKey(press tea.KeyMsg) {
	if press.Type == tea.KeyEnter && strings.TrimSpace(m.typed.Text()) != "" {
		m.answer()
		return
	}
	m.typed.Update(press)
	m.moveTo(0)
}

func (m *Model) chooseKey(press tea.KeyMsg) {
	if digit := screen.Digit(press); digit > 0 && digit <= len(m.order) {
		m.pick(digit - 1)
		return
	}
	name, here := press.String(), m.spans[m.cursor]
	if slices.Contains([]string{"up", "k", "down", "j"}, name) && !m.Hidden() {
		wasShown := m.pointing()
		if m.aimed = true; !wasShown {
			m.moveTo(m.cursor)
			return
		}
	}
	switch name {
	case "up", "k":
		if m.cursor == 0 || here.from < m.pager.Top() {
			m.pager.Update(press)
		} else {
			m.moveTo(m.cursor - 1)
		}
	case "down", "j":
		if m.cursor == len(m.order)-1 || here.to > m.pager.Bottom() {
			m.pager.Update(press)
		} else {
			m.moveTo(m.cursor + 1)
		}
	case "backspace":
		m.chosen = m.chosen[:max(len(m.chosen)-1, 0)]
		m.draw()
	case " ":
		if m.picksSeveral() || m.held {
			m.pick(m.cursor)
		}
	case "enter":
		switch {
		case m.complete() && !m.held:
			m.answer()
		case here.from >= m.pager.Bottom(): // never choose what has not been seen
			m.moveTo(m.cursor)
		case m.aimed && !m.picksSeveral(): // with several, a second Enter would answer by accident
			m.pick(m.cursor)
		}
	}
}

func (m *Model) pick(place int) {
	option := m.order[place]
	if at := slices.Index(m.chosen, option); at >= 0 {
		m.chosen = slices.Delete(m.chosen, at, at+1)
	} else if m.picksSeveral() {
		m.chosen = append(m.chosen, option)
	} else {
		m.chosen = []int{option}
	}
	if m.moveTo(place); !m.picksSeveral() && !m.held {
		m.answer()
	}
}

func (m *Model) moveTo(place int) {
	m.cursor = place
	m.draw()
	m.pager.Reveal(m.spans[place].from, m.spans[place].to)
}

func (m *Model) answer() {
	m.result = new(m.question.Grade(quiz.Answer{Chosen: m.chosen, Typed: strings.TrimSpace(m.typed.Text())}))
}

// View returns the rows to draw.
func (m *Model) View() []string { return m.pager.View(m.theme, m.width) }
