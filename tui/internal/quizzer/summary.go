package quizzer

import (
	"fmt"
	"strings"

	"tftutor/internal/layout"
	"tftutor/tui/internal/menu"
	"tftutor/tui/internal/screen"
)

func (r *round) nextSteps() []menu.Item[func()] {
	var items []menu.Item[func()]
	add := func(label string, do func()) {
		items = append(items, menu.Item[func()]{Group: "What next", Label: label, Value: do})
	}
	if again := r.again; len(again) > 0 {
		add("Try "+layout.Count(len(again), "question")+" again", func() { r.begin(again) })
	}
	for _, step := range r.env.Standing().AfterQuiz(r.topic) {
		add(step.Title, func() { r.env.App.Open(screen.Step(step)) })
	}
	return items
}

// reviewRows shows how each question to try again begins.
func (r *round) reviewRows() []string {
	t := r.env.Theme
	if len(r.again) == 0 {
		return nil
	}
	rows := []string{"", layout.Rule(t, t.Bold.Render("Missed or skipped"), r.column())}
	for _, q := range r.again {
		opening, _, _ := strings.Cut(q.Prompt, "\n\n")
		start := strings.Join(r.markdown.Rows(opening, 2*widest), " ")
		rows = append(rows, layout.Clip(t.Bad.Render("✗ ")+start, r.column()))
	}
	return rows
}

func (r *round) summary(height int) []string {
	t := r.env.Theme
	score := t.Bold.Render(fmt.Sprintf("%d of %d right", r.right, len(r.questions)))
	rows := []string{score + "  " + layout.Bar(t, float64(r.right)/float64(len(r.questions)), min(r.column()-layout.Width(score)-2, 30))}
	if height >= 8 {
		rows = append(rows, "")
	}
	rows = append(rows, r.next.View(t, r.column(), height-len(rows))...)
	return append(rows, r.review...)
}
