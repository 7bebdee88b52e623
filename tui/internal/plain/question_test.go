package plain

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tftutor/content"
	"tftutor/internal/activity"
	"tftutor/internal/markdown"
	"tftutor/internal/theme"
	"tftutor/lessons"
	"tftutor/quiz"
	"tftutor/tui/internal/questionsheet"
)

// explanation returns what plain mode says of an answer.
func explanation(r *activity.Response) string {
	linear := theme.Linear()
	sheet := questionsheet.Sheet{Theme: linear, Markdown: markdown.New(linear), Width: 80, Response: r}
	return strings.Join(sheet.Explanation(), "\n")
}

func TestEveryKindIsAnsweredByALineAndExplained(t *testing.T) {
	library, err := lessons.Load(content.FS)
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, kind := range []quiz.Kind{quiz.Single, quiz.Multiple, quiz.Boolean, quiz.Order, quiz.Plan, quiz.Command} {
		q := library.Questions[slices.IndexFunc(library.Questions, func(q *quiz.Question) bool { return q.Kind == kind })]
		m := activity.NewResponse(q, random)
		line, refused := "", []string{"", " ", "0", "x", "1 1", "99"}
		for _, option := range q.Key() {
			line += fmt.Sprint(slices.Index(m.Order, option)+1, ", ")
		}
		switch kind {
		case quiz.Command:
			line, refused = q.Options[q.Key()[0]].Text, refused[:2]
		case quiz.Multiple:
		default:
			refused = append(refused, "1 2")
		}
		for _, bad := range refused {
			if answerLine(m, bad) || m.Answered() {
				t.Fatalf("%s took %q for an answer", q.ID, bad)
			}
		}
		answerLine(m, line)
		text := explanation(m)
		reasons := strings.Count(text, "  Right: ") + strings.Count(text, "  Wrong: ") + strings.Count(text, "  Why: ")
		if !m.Correct() || !strings.HasPrefix(text, "Correct\n") || reasons != len(q.Options) {
			t.Errorf("%s, answered %q:\n%s", q.ID, line, text)
		}
	}
}

func TestAWrongCommandIsToldWhatDiffers(t *testing.T) {
	q := &quiz.Question{Kind: quiz.Command, Options: []quiz.Option{{Text: "terraform fmt -check -recursive", Correct: true}}}
	m := activity.NewResponse(q, rand.New(rand.NewPCG(1, 2)))
	answerLine(m, "terraform fmt -check")
	if text := explanation(m); !strings.Contains(text, "\nMissing: -recursive\n") {
		t.Errorf("got:\n%s", text)
	}
}

func TestFeedbackUsesTheNumbersThatWereAsked(t *testing.T) {
	options := []quiz.Option{{Text: "Write", Correct: true}, {Text: "Plan", Correct: true}, {Text: "Apply", Correct: true}}
	m := &activity.Response{Question: &quiz.Question{Kind: quiz.Order, Options: options}, Order: []int{2, 0, 1}}
	answerLine(m, "2 1 3")
	rest := explanation(m)
	for _, text := range []string{
		"Not quite\nYour answer: 2, 1, 3. Right answer: 2, 3, 1.",
		"1. Apply  (step 3, but you made it step 2)", "2. Write  (step 1)", "3. Plan  (step 2, but you made it step 3)",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, text); !found {
			t.Fatalf("no %q in its turn in:\n%s", text, explanation(m))
		}
	}
}
