package exams

import (
	"fmt"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/layout"
	"tftutor/quiz/exam"
	"tftutor/tui/internal/savedexam"
	"tftutor/tui/internal/screen"
)

// marked carries the items with their scores.
type marked struct {
	items []exam.Item
	err   error
}

// handIn marks the sitting off the update loop, since grading a lab runs Terraform.
func (s *Screen) handIn() tea.Cmd {
	s.page, s.asking, s.confirming, s.since = marking, nil, nil, time.Time{}
	sitting, env := *s.sitting, s.env
	return func() tea.Msg {
		items, err := savedexam.Mark(env.Store, env.Library, sitting)
		return marked{items, err}
	}
}

func (s *Screen) handedIn(m marked) tea.Cmd {
	s.env.App.Report(m.err)
	s.env.App.Report(savedexam.HandIn(s.env.Store, s.sitting, m.items))
	return s.report()
}

func (s *Screen) reportHead() []string {
	t := s.env.Theme
	format, _ := exam.FormatOf(s.sitting.Exam)
	rows := []string{t.Title.Render(format.Title)}
	for _, part := range savedexam.Parts(s.sitting) {
		bar := layout.Bar(t, part.Share(), min(s.column()/3, 30))
		rows = append(rows, fmt.Sprintf("%s  %s  %s, %s", layout.Pad(t.Bold.Render(part.Name), len("Questions")), bar, savedexam.Marks(part.Score), savedexam.Percent(part.Score)))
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
		items = append(items, item{Group: group, Mark: mark, Label: exam.Number(each.Objective) + "  " + each.Objective.Title, Detail: savedexam.Marks(each), Value: func() tea.Cmd {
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
	case name == "l" || name == "1":
		s.env.App.Open(screen.Lesson{ID: current.Lesson(s.env.Library)})
	case s.asking != nil:
		s.asking.Update(press)
	}
	return nil
}
