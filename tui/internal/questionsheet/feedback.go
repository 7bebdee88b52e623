package questionsheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tftutor/internal/layout"
	"tftutor/internal/safetext"
	"tftutor/quiz"
)

// Part is a paragraph of the feedback below the verdict.
type Part struct {
	Rows []string
	// Mistake marks what the learner got wrong, and Answer an option that they had to choose.
	Mistake, Answer bool
}

// Explanation draws the verdict on an answer, and the reason for every option.
func (s Sheet) Explanation() []string {
	rows := s.Verdict()
	for _, part := range s.Reasons() {
		rows = append(append(rows, ""), part.Rows...)
	}
	return rows
}

// Verdict says whether the answer was right, and gives it and the right one by their numbers.
func (s Sheet) Verdict() []string {
	t := s.Theme
	verdict := t.Bad.Bold(true).Render(t.Mark("✗ ", "") + "Not quite")
	if s.Correct() {
		verdict = t.Good.Bold(true).Render(t.Mark("✓ ", "") + "Correct")
	} else if len(s.Chosen()) == 0 && s.Typed() == "" {
		verdict = t.Bad.Bold(true).Render(t.Mark("✗ ", "") + "Not answered")
	}
	if s.TakesText() {
		return []string{layout.Rule(t, verdict, s.Width)}
	}
	comparison := s.comparison()
	if both := verdict + "  " + comparison; !t.Linear && layout.Width(both) < s.Width {
		return []string{layout.Rule(t, both, s.Width)}
	}
	return append([]string{layout.Rule(t, verdict, s.Width)}, layout.Wrap(comparison, s.Width)...)
}

func (s Sheet) comparison() string {
	yours, right := "Your answer: "+s.numbers(s.Chosen())+".", "Right answer: "+s.numbers(s.Question.Key())+"."
	switch {
	case s.Correct():
		return yours
	case len(s.Chosen()) == 0:
		return right
	}
	return yours + " " + right
}

// numbers names options by the numbers that they were asked under.
func (s Sheet) numbers(options []int) string {
	var places []int
	for _, option := range options {
		places = append(places, slices.Index(s.Order, option))
	}
	if s.Question.Kind != quiz.Order {
		slices.Sort(places)
	}
	var words []string
	for _, place := range places {
		words = append(words, strconv.Itoa(place+1))
	}
	return strings.Join(words, ", ")
}

// Reasons explains the options in the order in which they were asked.
func (s Sheet) Reasons() (parts []Part) {
	if s.TakesText() {
		parts = s.commandReasons()
	} else {
		for place, option := range s.Order {
			parts = append(parts, s.explain(fmt.Sprint(place+1, s.Theme.Mark(" ", ". ")), option))
		}
	}
	if s.Question.Source != "" {
		parts = append(parts, Part{Rows: layout.Wrap(s.Theme.Muted.Render(safetext.Line(s.Question.Source)), s.Width)})
	}
	return parts
}

// commandReasons has no order to keep, since the options were never shown. The learner's mistake
// comes first, and then the commands that are accepted.
func (s Sheet) commandReasons() []Part {
	t := s.Theme
	typed := layout.Wrap(t.Muted.Render("You typed: ")+safetext.Line(s.Typed()), s.Width)
	for _, difference := range s.Result().Differences {
		typed = append(typed, layout.Wrap(t.Warn.Render(safetext.Line(difference)), s.Width)...)
	}
	var mistakes, answers, others []Part
	for _, option := range s.Order {
		switch part := s.explain("", option); {
		case part.Mistake:
			mistakes = append(mistakes, part)
		case part.Answer:
			answers = append(answers, part)
		default:
			others = append(others, part)
		}
	}
	return slices.Concat([]Part{{Rows: typed}}, mistakes, answers, others)
}

func (s Sheet) explain(number string, index int) Part {
	t, option := s.Theme, s.Question.Options[index]
	at, right := slices.Index(s.Result().Chosen, index), option.Correct
	word, tag := "Wrong", ""
	if right {
		word = "Right"
	}
	switch {
	case s.Question.Kind == quiz.Order:
		word, tag, right = "Why", fmt.Sprint("step ", index+1), at == index
		if !right && at >= 0 {
			tag += fmt.Sprint(", but you made it step ", at+1)
		}
	case at >= 0:
		tag = "your answer"
	case right && s.Question.Kind == quiz.Multiple:
		tag = "you missed this"
	case right && !s.TakesText():
		tag = "right answer"
	}
	mark, style := "✗ ", t.Bad
	if right {
		mark, style = "✓ ", t.Good
	}
	lead := number + style.Bold(true).Render(t.Mark(mark, ""))
	if lead == "" {
		lead = "- "
	}
	rows, indent := s.item(lead, s.optionText(index)), layout.Spaces(layout.Width(lead))
	if tag != "" {
		tagged := style
		if at < 0 && s.Question.Kind == quiz.Multiple {
			tagged = t.Warn
		}
		rows = s.tagged(rows, indent, tagged.Bold(true).Render(t.Mark("◂ "+tag, "("+tag+")")))
	}
	rows = append(rows, s.item(indent+style.Render(word+":")+" ", option.Why)...)
	return Part{Rows: rows, Mistake: at >= 0 && !right, Answer: option.Correct && s.Question.Kind != quiz.Order}
}

// tagged puts a tag after the last row, or below it.
func (s Sheet) tagged(rows []string, indent, tag string) []string {
	last := len(rows) - 1
	if last < 0 || layout.Width(rows[last]+tag)+2 > s.Width {
		return append(rows, indent+tag)
	}
	rows[last] += "  " + tag
	return rows
}
