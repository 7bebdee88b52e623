package today

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/activity"
	"tftutor/internal/layout"
	"tftutor/progress"
	"tftutor/progress/study"
	"tftutor/tui/internal/input"
	"tftutor/tui/internal/screen"
	"tftutor/tui/internal/textbuf"
)

func (s *Screen) examLabel() string {
	exam, ok := s.standing.Exam()
	if !ok {
		return "none"
	}
	label := strings.ToUpper(exam.ID[:1]) + exam.ID[1:]
	if left, dated := s.standing.DaysLeft(); !dated {
		return label + ", no date"
	} else if left > 0 {
		return label + " in " + layout.Count(left, "day")
	}
	return label + " today. Good luck!"
}

func (s *Screen) askExam() {
	var items []item
	for _, aim := range study.Aims() {
		items = append(items, item{Label: aim.Title, Detail: aim.Note, Value: func() { s.chooseExam(aim.ID) }})
	}
	s.list(choosingExam, items)
	s.menu.MoveTo(slices.IndexFunc(study.Aims(), func(aim study.Aim) bool { return aim.ID == s.standing.Settings[progress.Exam] }))
}

func (s *Screen) chooseExam(id string) {
	first := s.firstRun()
	if s.env.App.Report(s.env.Store.Choose(progress.Exam, id)) {
		return
	}
	s.Show(nil)
	if exam, ok := s.standing.Exam(); first {
		s.env.App.Open(screen.Shell{Project: activity.FirstApply(exam.Terraform, screen.PressEsc, "Ctrl-X lets you look inside it.")})
	} else if ok {
		s.page, s.dateOffered = typingDate, true
		s.date.Reset(s.standing.Settings[progress.ExamDate])
	}
}

// dateKey lets what is typed replace the date that was filled in.
func (s *Screen) dateKey(press tea.KeyMsg) {
	if s.dateOffered && textbuf.Typed(press) != "" {
		s.date.Reset("")
	}
	s.dateOffered = false
	s.date.UpdateLine(press)
}

func (s *Screen) saveDate() {
	date, err := study.ParseExamDate(s.date.Text(), s.env.Now())
	if !s.env.App.Report(err) && !s.env.App.Report(s.env.Store.Choose(progress.ExamDate, date)) {
		s.Show(nil)
	}
}

func (s *Screen) dateQuestion() []string {
	t := s.env.Theme
	width, margin := layout.Column(s.width, 66)
	rows := slices.Concat([]string{t.Bold.Render("When is the exam?")}, input.View(t, t.Title.Render("> "), &s.date, width, 1), []string{""},
		layout.Wrap(t.Muted.Render("Type year-month-day, or a number of days, or nothing. Lessons and new cards are then paced to "+
			"finish a week before, and that week goes to revision and mock exams."), width))
	return layout.Indent(append(layout.Fill(nil, (s.height-len(rows))/3), rows...), margin)
}
