package question

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tftutor/quiz"
)

// Asking returns the whole question, for one who will answer it with a typed line.
func (m *Model) Asking() []string {
	rows := append(m.markdown.Rows(m.question.Prompt, m.width), "")
	if !m.Typing() {
		for place, option := range m.order {
			rows = append(rows, m.item(fmt.Sprintf("%d. ", place+1), m.optionText(option))...)
		}
	}
	return rows
}

// Expects says what AnswerLine takes.
func (m *Model) Expects() string {
	switch m.question.Kind {
	case quiz.Multiple:
		return "Type the number of each that applies, as in 1 3"
	case quiz.Order:
		return fmt.Sprintf("Type all %d numbers, from first to last", len(m.order))
	case quiz.Command:
		return "Type the command"
	}
	return fmt.Sprintf("Type one number from 1 to %d", len(m.order))
}

// AnswerLine grades a typed line and explains every option. It returns nil for a line that is no answer.
func (m *Model) AnswerLine(line string) []string {
	if m.Typing() && strings.TrimSpace(line) != "" {
		m.typed.Reset(line)
	} else if !m.PickLine(line) {
		return nil
	}
	return m.RevealLines()
}

// PickLine picks the options that a line numbers, and reports whether they make an answer.
func (m *Model) PickLine(line string) bool {
	m.chosen = m.optionsIn(line)
	return m.complete() && (len(m.chosen) == 1 || m.picksSeveral())
}

// Picked returns the options picked so far, as PickLine takes them.
func (m *Model) Picked() string {
	var numbers []string
	for _, option := range m.chosen {
		numbers = append(numbers, strconv.Itoa(slices.Index(m.order, option)+1))
	}
	return strings.Join(numbers, " ")
}

// RevealLines grades the answer as it stands, and explains every option.
func (m *Model) RevealLines() []string {
	m.answer()
	return m.explanation()
}

// optionsIn reads numbers, which need nothing between them while each is one digit.
func (m *Model) optionsIn(line string) (options []int) {
	words := strings.FieldsFunc(line, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	if len(m.order) < 10 {
		words = strings.Split(strings.Join(words, ""), "")
	}
	for _, word := range words {
		place, err := strconv.Atoi(word)
		if err != nil || place < 1 || place > len(m.order) || slices.Contains(options, m.order[place-1]) {
			return nil
		}
		options = append(options, m.order[place-1])
	}
	return options
}
