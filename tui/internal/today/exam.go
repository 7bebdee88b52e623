package today

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/activity"
	"tftutor/internal/layout"
	"tftutor/progress"
	"tftutor/progress/study"
	"tftutor/tui/internal/input"
	"tftutor/tui/internal/keys"
	"tftutor/tui/internal/screen"
	"tftutor/tui/internal/textbuf"
)

func (s *Screen) askExam() {
	var items []item
	for _, aim := range study.Aims() {
		items = append(items, item{Label: aim.Title, Detail: aim.Note, Value: func() { s.chooseExam(aim.ID) }})
	}
	s.list(choosingExam, items)
	s.menu.MoveTo(slices.IndexFunc(study.Aims(), func(aim study.Aim) bool { return aim.ID == s.standing.Settings[progress.Exam] }))
}

func (s *Screen) chooseExam(id string) {
	next := s.env.ChooseAim(id)
	s.Show(nil)
	switch next {
	case activity.TakeTour:
		s.env.App.Open(screen.Shell{Project: s.env.Tour(screen.PressEsc, "Ctrl-X lets you look inside it.")})
	case activity.AskDate:
		s.page, s.dateOffered = typingDate, true
		s.date.Reset(s.standing.Settings[progress.ExamDate])
	}
}

// dateKeys lets what is typed replace the date that was filled in.
func (s *Screen) dateKeys() (m keys.Map) {
	m.On(keys.All().Enter, "save", s.saveDate)
	m.Otherwise(func(press tea.KeyMsg) tea.Cmd {
		if s.dateOffered && textbuf.Typed(press) != "" {
			s.date.Reset("")
		}
		s.dateOffered = false
		return s.date.LineKeys().Press(press)
	})
	return m
}

func (s *Screen) saveDate() {
	err := s.env.SetExamDate(s.date.Text())
	if !s.env.App.Report(err) {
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
