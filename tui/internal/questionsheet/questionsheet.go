// Package questionsheet draws the parts of a question, for the screens and plain mode alike.
package questionsheet

import (
	"fmt"
	"slices"
	"strings"

	"tftutor/internal/activity"
	"tftutor/internal/layout"
	"tftutor/internal/markdown"
	"tftutor/internal/safetext"
	"tftutor/internal/theme"
	"tftutor/quiz"
)

// Sheet draws one question.
type Sheet struct {
	Theme    *theme.Theme
	Markdown *markdown.Renderer
	Width    int
	*activity.Response
}

// Prompt draws what is asked, with a blank row after it.
func (s Sheet) Prompt() []string { return append(s.Markdown.Rows(s.Question.Prompt, s.Width), "") }

// Option draws an option after a lead.
func (s Sheet) Option(lead string, option int) []string { return s.item(lead, s.optionText(option)) }

// optionText is Markdown. A command is bare in the question, so it is made code here.
func (s Sheet) optionText(option int) string {
	text := s.Question.Options[option].Text
	if s.Question.Kind == quiz.Command && !strings.HasPrefix(text, "`") {
		return "`` " + strings.TrimSpace(text) + " ``"
	}
	return text
}

func (s Sheet) item(lead, text string) []string {
	indent := layout.Width(lead)
	return layout.Hang(s.Markdown.Rows(text, s.Width-indent), lead, layout.Spaces(indent))
}

// Explanation draws the verdict on an answer, and the reason for every option.
func (s Sheet) Explanation() []string {
	t := s.Theme
	verdict := t.Bad.Bold(true).Render(t.Mark("✗ ", "") + "Not quite")
	if s.Correct() {
		verdict = t.Good.Bold(true).Render(t.Mark("✓ ", "") + "Correct")
	} else if len(s.Chosen()) == 0 && s.Typed() == "" {
		verdict = t.Bad.Bold(true).Render(t.Mark("✗ ", "") + "Not answered")
	}
	rows := []string{layout.Rule(t, verdict, s.Width)}
	if s.Question.Kind == quiz.Command {
		rows = append(rows, layout.Wrap(t.Muted.Render("You typed: ")+safetext.Line(s.Typed()), s.Width)...)
		for _, difference := range s.Result().Differences {
			rows = append(rows, layout.Wrap(t.Warn.Render(safetext.Line(difference)), s.Width)...)
		}
	}
	for _, option := range s.explainedOrder() {
		rows = append(append(rows, ""), s.explain(option)...)
	}
	if s.Question.Source != "" {
		rows = append(append(rows, ""), layout.Wrap(t.Muted.Render(safetext.Line(s.Question.Source)), s.Width)...)
	}
	return rows
}

// explainedOrder puts the learner's mistakes and then the right answers where they need no scrolling.
func (s Sheet) explainedOrder() []int {
	if s.Question.Kind == quiz.Order {
		return slices.Sorted(slices.Values(s.Order))
	}
	rank := func(option int) int {
		switch chosen, right := slices.Contains(s.Result().Chosen, option), s.Question.Options[option].Correct; {
		case chosen && !right:
			return 0
		case right && !chosen:
			return 1
		case right:
			return 2
		}
		return 3
	}
	return slices.SortedStableFunc(slices.Values(s.Order), func(a, b int) int { return rank(a) - rank(b) })
}

func (s Sheet) explain(index int) []string {
	t, option := s.Theme, s.Question.Options[index]
	at, right := slices.Index(s.Result().Chosen, index), option.Correct
	word, number, tag := "Wrong", "", ""
	if right {
		word = "Right"
	}
	switch {
	case s.Question.Kind == quiz.Order:
		word, number = "Why", fmt.Sprintf("%d. ", index+1)
		right = at == index
		if !right {
			tag = fmt.Sprintf(t.Mark("◂ you put it at %d", "(you put it at %d)"), at+1)
		}
	case at >= 0:
		tag = t.Mark("◂ your answer", "(your answer)")
	case right && s.Question.Kind == quiz.Multiple:
		tag = t.Mark("◂ you missed this", "(you missed this)")
	}
	mark, style := "✗ ", t.Bad
	if right {
		mark, style = "✓ ", t.Good
	}
	rows := s.item(style.Bold(true).Render(t.Mark(mark, "- "))+number, s.optionText(index))
	tagged := style.Bold(true)
	if at < 0 {
		tagged = t.Warn.Bold(true)
	}
	if last := len(rows) - 1; tag != "" && last >= 0 && layout.Width(rows[last]+tag)+2 <= s.Width {
		rows[last] += "  " + tagged.Render(tag)
	} else if tag != "" {
		rows = append(rows, "  "+tagged.Render(tag))
	}
	return append(rows, s.item("  "+style.Render(word+":")+" ", option.Why)...)
}
