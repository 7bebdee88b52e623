package question

import (
	"fmt"
	"slices"
	"strings"

	"tftutor/internal/layout"
	"tftutor/internal/safetext"
	"tftutor/quiz"
	"tftutor/tui/internal/input"
)

func (m *Model) draw() {
	rows := append(m.markdown.Rows(m.question.Prompt, m.width), "")
	if m.Answered() {
		m.verdictRow = len(rows)
		rows = append(rows, m.explanation()...)
	} else {
		rows = m.appendChoices(append(rows, layout.Wrap(m.theme.Muted.Render(m.instruction()), m.width)...))
	}
	m.pager.Set(rows, m.height)
}

func (m *Model) instruction() string {
	switch m.question.Kind {
	case quiz.Multiple:
		return "Tick each with Space or its digit, then press Enter."
	case quiz.Order:
		return "Pick them from first to last, then press Enter."
	case quiz.Boolean:
		return "True or false?"
	case quiz.Plan:
		return "Predict the plan."
	case quiz.Command:
		return "Type the command."
	}
	return "Choose one."
}

func (m *Model) appendChoices(rows []string) []string {
	t := m.theme
	if m.Typing() {
		from := len(rows)
		rows = append(rows, input.View(t, t.Title.Render("$ "), &m.typed, m.width, m.height)...)
		m.spans = []span{{from, len(rows)}}
		return rows
	}
	options, height := make([][]string, len(m.order)), len(rows)
	for place, option := range m.order {
		lead := "  " + t.Muted.Render(fmt.Sprint(place+1))
		if place == m.cursor && m.pointing() {
			lead = t.Title.Render(fmt.Sprint("▸ ", place+1))
		}
		options[place] = m.item(lead+" "+m.tick(option), m.optionText(option))
		height += len(options[place]) + 1
	}
	m.spans = nil
	for _, option := range options {
		if height <= m.height {
			rows = append(rows, "")
		}
		m.spans = append(m.spans, span{len(rows), len(rows) + len(option)})
		rows = append(rows, option...)
	}
	return rows
}

func (m *Model) tick(option int) string {
	at := slices.Index(m.chosen, option)
	switch {
	case !m.picksSeveral() && m.held && at < 0:
		return m.theme.Muted.Render("( ) ")
	case !m.picksSeveral() && m.held:
		return m.theme.Title.Render("(•) ")
	case !m.picksSeveral():
		return " "
	case at < 0:
		return m.theme.Muted.Render("[ ] ")
	case m.question.Kind == quiz.Order:
		return m.theme.Title.Render(fmt.Sprintf("[%d] ", at+1))
	}
	return m.theme.Title.Render("[x] ")
}

// optionText is Markdown. A command is bare in the question, so it is made code here.
func (m *Model) optionText(option int) string {
	text := m.question.Options[option].Text
	if m.question.Kind == quiz.Command && !strings.HasPrefix(text, "`") {
		return "`` " + strings.TrimSpace(text) + " ``"
	}
	return text
}

func (m *Model) item(lead, text string) []string {
	indent := layout.Width(lead)
	return layout.Hang(m.markdown.Rows(text, m.width-indent), lead, layout.Spaces(indent))
}

func (m *Model) explanation() []string {
	t := m.theme
	verdict := t.Bad.Bold(true).Render(t.Mark("✗ ", "") + "Not quite")
	if m.Correct() {
		verdict = t.Good.Bold(true).Render(t.Mark("✓ ", "") + "Correct")
	} else if len(m.chosen) == 0 && m.typed.Text() == "" {
		verdict = t.Bad.Bold(true).Render(t.Mark("✗ ", "") + "Not answered")
	}
	rows := []string{layout.Rule(t, verdict, m.width)}
	if m.question.Kind == quiz.Command {
		rows = append(rows, layout.Wrap(t.Muted.Render("You typed: ")+safetext.Line(m.typed.Text()), m.width)...)
		for _, difference := range m.result.Differences {
			rows = append(rows, layout.Wrap(t.Warn.Render(safetext.Line(difference)), m.width)...)
		}
	}
	for _, option := range m.explainedOrder() {
		rows = append(append(rows, ""), m.explain(option)...)
	}
	if m.question.Source != "" {
		rows = append(append(rows, ""), layout.Wrap(t.Muted.Render(safetext.Line(m.question.Source)), m.width)...)
	}
	return rows
}

// explainedOrder puts the learner's mistakes and then the right answers where they need no scrolling.
func (m *Model) explainedOrder() []int {
	if m.question.Kind == quiz.Order {
		return slices.Sorted(slices.Values(m.order))
	}
	rank := func(option int) int {
		switch chosen, right := slices.Contains(m.result.Chosen, option), m.question.Options[option].Correct; {
		case chosen && !right:
			return 0
		case right && !chosen:
			return 1
		case right:
			return 2
		}
		return 3
	}
	return slices.SortedStableFunc(slices.Values(m.order), func(a, b int) int { return rank(a) - rank(b) })
}

func (m *Model) explain(index int) []string {
	t, option := m.theme, m.question.Options[index]
	at, right := slices.Index(m.result.Chosen, index), option.Correct
	word, number, tag := "Wrong", "", ""
	if right {
		word = "Right"
	}
	switch {
	case m.question.Kind == quiz.Order:
		word, number = "Why", fmt.Sprintf("%d. ", index+1)
		if right = at == index; !right {
			tag = fmt.Sprintf(t.Mark("◂ you put it at %d", "(you put it at %d)"), at+1)
		}
	case at >= 0:
		tag = t.Mark("◂ your answer", "(your answer)")
	case right && m.question.Kind == quiz.Multiple:
		tag = t.Mark("◂ you missed this", "(you missed this)")
	}
	mark, style := "✗ ", t.Bad
	if right {
		mark, style = "✓ ", t.Good
	}
	rows := m.item(style.Bold(true).Render(t.Mark(mark, "- "))+number, m.optionText(index))
	tagged := style.Bold(true)
	if at < 0 {
		tagged = t.Warn.Bold(true)
	}
	if last := len(rows) - 1; tag != "" && last >= 0 && layout.Width(rows[last]+tag)+2 <= m.width {
		rows[last] += "  " + tagged.Render(tag)
	} else if tag != "" {
		rows = append(rows, "  "+tagged.Render(tag))
	}
	return append(rows, m.item("  "+style.Render(word+":")+" ", option.Why)...)
}
