package question

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tftutor/content"
	"tftutor/internal/markdown"
	"tftutor/internal/theme"
	"tftutor/lessons"
	"tftutor/quiz"
)

func TestEveryKindIsAnsweredByALineAndExplained(t *testing.T) {
	library, err := lessons.Load(content.FS)
	if err != nil {
		t.Fatal(err)
	}
	linear, random := theme.Linear(), rand.New(rand.NewPCG(1, 2))
	for _, kind := range []quiz.Kind{quiz.Single, quiz.Multiple, quiz.Boolean, quiz.Order, quiz.Plan, quiz.Command} {
		q := library.Questions[slices.IndexFunc(library.Questions, func(q *quiz.Question) bool { return q.Kind == kind })]
		m := New(linear, markdown.New(linear), q, random)
		m.Resize(80, 1)
		line, refused := "", []string{"", " ", "0", "x", "1 1", "99"}
		for _, option := range q.Key() {
			line += fmt.Sprint(slices.Index(m.order, option)+1, ", ")
		}
		switch kind {
		case quiz.Command:
			line, refused = q.Options[q.Key()[0]].Text, refused[:2]
		case quiz.Multiple:
		default:
			refused = append(refused, "1 2")
		}
		for _, bad := range refused {
			if m.AnswerLine(bad) != nil || m.Answered() {
				t.Fatalf("%s took %q for an answer", q.ID, bad)
			}
		}
		text := strings.Join(m.AnswerLine(line), "\n")
		reasons := strings.Count(text, "  Right: ") + strings.Count(text, "  Wrong: ") + strings.Count(text, "  Why: ")
		if !m.Correct() || !strings.HasPrefix(text, "Correct\n") || reasons != len(q.Options) {
			t.Errorf("%s, answered %q:\n%s", q.ID, line, text)
		}
	}
}

func TestAWrongCommandIsToldWhatDiffers(t *testing.T) {
	linear := theme.Linear()
	q := &quiz.Question{Kind: quiz.Command, Options: []quiz.Option{{Text: "terraform fmt -check -recursive", Correct: true}}}
	m := New(linear, markdown.New(linear), q, rand.New(rand.NewPCG(1, 2)))
	m.Resize(80, 1)
	if text := strings.Join(m.AnswerLine("terraform fmt -check"), "\n"); !strings.Contains(text, "\nMissing: -recursive\n") {
		t.Errorf("got:\n%s", text)
	}
}
