package exams

import (
	"errors"
	"fmt"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/layout"
	"tftutor/quiz"
	"tftutor/quiz/exam"
	"tftutor/tui/internal/savedworld"
	"tftutor/tui/internal/screen"
)

// marked carries the items with their scores.
type marked struct {
	items []exam.Item
	err   error
}

// handIn marks the sitting off the update loop, since grading a lab runs Terraform.
func (s *Screen) handIn() tea.Cmd {
	s.page, s.asking, s.since = marking, nil, time.Time{}
	sitting, env := *s.sitting, s.env
	sitting.Items = slices.Clone(sitting.Items)
	return func() tea.Msg {
		var failed error
		for i, each := range sitting.Items {
			var err error
			sitting.Items[i].Score, err = score(env, each, sitting.WorldKey(each))
			failed = errors.Join(failed, err)
		}
		return marked{sitting.Items, failed}
	}
}

func score(env screen.Env, each exam.Item, worldKey string) (float64, error) {
	if q := env.Library.Question(each.Question); q != nil && q.Grade(quiz.Answer{Chosen: each.Chosen}).Correct {
		return 1, nil
	}
	l := env.Library.Lab(each.Lab)
	if l == nil || !each.Opened {
		return 0, nil
	}
	left, err := savedworld.Load(env.Store, worldKey)
	if err != nil || left == nil {
		return 0, err
	}
	attempt, err := l.Begin()
	if err != nil {
		return 0, err
	}
	// A goal such as "nothing was destroyed" holds from the start, and earns nothing by itself.
	atStart, report := attempt.Grade(attempt.Start()).Met(), attempt.Grade(left)
	return float64(max(report.Met()-atStart, 0)) / float64(max(len(report)-atStart, 1)), nil
}

// handedIn keeps the marks, and records each answer, so that the wrong ones come back.
func (s *Screen) handedIn(m marked) tea.Cmd {
	s.sitting.Items, s.sitting.HandedIn = m.items, true
	s.save()
	s.env.App.Report(m.err)
	for _, each := range m.items {
		switch {
		case each.Question != "" && each.Attempted():
			s.env.App.Report(s.env.Store.Answer(each.Question, each.Score == 1))
		case each.Lab != "" && each.Score == 1:
			s.env.App.Report(s.env.Store.FinishLab(each.Lab))
		}
	}
	return s.report()
}

func percent(score exam.Score) string { return fmt.Sprintf("%.0f%%", 100*score.Share()) }

func marks(score exam.Score) string { return fmt.Sprintf("%.3g of %d", score.Got, score.Of) }

func (s *Screen) reportHead() []string {
	t := s.env.Theme
	format, _ := exam.FormatOf(s.sitting.Exam)
	rows := []string{t.Title.Render(format.Title)}
	for _, part := range []string{"Questions", "Labs     "} {
		if total := s.sitting.Total(func(i exam.Item) bool { return (i.Lab == "") == (part == "Questions") }); total.Of > 0 {
			rows = append(rows, fmt.Sprintf("%s  %s  %s, %s", t.Bold.Render(part), layout.Bar(t, total.Share(), min(s.column()/3, 30)), marks(total), percent(total)))
		}
	}
	if s.height < 10 {
		return rows[1:]
	}
	return append(rows, "")
}

func (s *Screen) report() tea.Cmd {
	reviewFrom := func(at int) func() tea.Cmd {
		return func() tea.Cmd {
			s.open(reviewing, at)
			return nil
		}
	}
	items := []item{{Label: "Go through your answers, with the reasons", Value: reviewFrom(0)}}
	for _, each := range s.sitting.ByObjective() {
		group, mark := "Study these next: Enter opens the lesson", s.env.Theme.Bad.Render("✗")
		if each.Share() == 1 {
			group, mark = "Full marks", s.env.Theme.Good.Render("✓")
		}
		items = append(items, item{Group: group, Mark: mark, Label: exam.Number(each.Objective) + "  " + each.Objective.Title, Detail: marks(each), Value: func() tea.Cmd {
			s.env.App.Open(screen.Lesson{ID: s.sitting.LessonFor(s.env.Library, each.Objective.ID)})
			return nil
		}})
	}
	for at, each := range s.sitting.Items {
		if each.Score < 1 {
			items = append(items, item{Group: "What you missed", Label: s.label(at), Value: reviewFrom(at)})
		}
	}
	s.list(reporting, items)
	return nil
}

func (s *Screen) review(press tea.KeyMsg) tea.Cmd {
	at, current := s.sitting.At, s.current()
	switch name := press.String(); {
	case name == "left":
		s.open(reviewing, max(at-1, 0))
	case name == "enter" && current.Lab != "":
		s.env.App.Open(screen.Lab{ID: current.Lab})
	case (name == "right" || name == "enter") && at+1 < len(s.sitting.Items):
		s.open(reviewing, at+1)
	case name == "esc" || name == "right" || name == "enter":
		return s.report()
	case s.asking == nil:
	case name == "l" || name == "1":
		s.env.App.Open(screen.Lesson{ID: s.env.Library.Question(current.Question).Lesson})
	default:
		s.asking.Update(press)
	}
	return nil
}
