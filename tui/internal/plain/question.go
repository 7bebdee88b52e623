package plain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tftutor/internal/activity"
	"tftutor/quiz"
	"tftutor/tui/internal/questionsheet"
)

func (d *dialogue) questionSheet(r *activity.Response) questionsheet.Sheet {
	return questionsheet.Sheet{Theme: d.env.Theme, Markdown: d.markdown, Width: d.Width, Response: r}
}

// pose reads out a question, with its options numbered.
func (d *dialogue) pose(r *activity.Response) {
	sheet := d.questionSheet(r)
	d.print(sheet.Prompt())
	if r.TakesText() {
		return
	}
	for place, option := range r.Order {
		d.print(sheet.Option(fmt.Sprintf("%d. ", place+1), option))
	}
}

func (d *dialogue) explain(r *activity.Response) {
	d.print(slices.Concat([]string{""}, d.questionSheet(r).Explanation(), []string{""}))
}

// expects says what answerLine takes.
func expects(r *activity.Response) string {
	switch r.Question.Kind {
	case quiz.Multiple:
		return "Type the number of each that applies, as in 1 3"
	case quiz.Order:
		return fmt.Sprintf("Type all %d numbers, from first to last", len(r.Order))
	case quiz.Command:
		return "Type the command"
	}
	return fmt.Sprintf("Type one number from 1 to %d", len(r.Order))
}

// answerLine gives a line as the answer, and reports whether it was one. Numbers need nothing between
// them while each is one digit.
func answerLine(r *activity.Response, line string) bool {
	if r.TakesText() {
		return r.Type(line)
	}
	words := strings.FieldsFunc(line, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	if len(r.Order) < 10 {
		words = strings.Split(strings.Join(words, ""), "")
	}
	var places []int
	for _, word := range words {
		number, err := strconv.Atoi(word)
		if err != nil {
			return false
		}
		places = append(places, number-1)
	}
	return r.PickAll(places)
}

// picked returns the options picked so far, as answerLine takes them.
func picked(r *activity.Response) string {
	var numbers []string
	for _, option := range r.Chosen() {
		numbers = append(numbers, strconv.Itoa(slices.Index(r.Order, option)+1))
	}
	return strings.Join(numbers, " ")
}
