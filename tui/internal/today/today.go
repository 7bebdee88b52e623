// Package today is the home screen: what to do next, and how far the learner has come.
package today

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/layout"
	"tftutor/progress"
	"tftutor/progress/study"
	"tftutor/tui/internal/menu"
	"tftutor/tui/internal/screen"
	"tftutor/tui/internal/textbuf"
)

type page int

const (
	home page = iota
	choosingExam
	typingDate
	listingObjectives
)

type item = menu.Item[func()]

// Screen is the home screen.
type Screen struct {
	env           screen.Env
	width, height int
	standing      study.Standing
	masteries     []study.Mastery
	forecast      []int

	page page
	// menu holds the choices of the page in view.
	menu menu.Menu[func()]
	date textbuf.Buffer
	// dateOffered says that date is still as it was filled in.
	dateOffered bool
}

// New returns the screen.
func New(env screen.Env) *Screen { return &Screen{env: env} }

// Resize implements screen.Screen.
func (s *Screen) Resize(width, height int) {
	if s.width, s.height = width, height; s.page == listingObjectives {
		s.menu.Set(s.objectives())
	}
}

// Show implements screen.Screen.
func (s *Screen) Show(screen.Request) tea.Cmd {
	s.standing = s.env.Standing()
	s.masteries, s.forecast = s.standing.Masteries(), s.standing.Forecast(daysIn)
	if s.firstRun() {
		s.askExam()
	} else {
		s.list(home, s.suggestions())
	}
	return nil
}

func (s *Screen) list(p page, items []item) {
	s.page, s.menu = p, menu.Menu[func()]{Numbered: p == choosingExam}
	s.menu.Set(items)
}

// Hide implements screen.Screen.
func (*Screen) Hide() {}

// Mode implements screen.Screen.
func (s *Screen) Mode() screen.Mode {
	switch {
	case s.page == home:
		return screen.Browsing
	case s.page == typingDate:
		return screen.Typing
	case s.firstRun():
		return screen.Welcoming
	}
	return screen.Choosing
}

// Keys implements screen.Screen.
func (s *Screen) Keys() []key.Binding {
	move := screen.Key("↑↓", "move")
	switch {
	case s.page == home:
		return []key.Binding{screen.Key("enter", "start"), move}
	case s.page == typingDate:
		return []key.Binding{screen.Key("enter", "save"), screen.Key("esc", "back")}
	case s.page == listingObjectives:
		return screen.ListKeys("quiz on it")
	case s.firstRun():
		return []key.Binding{screen.Key("enter", "choose"), move}
	}
	return screen.ListKeys("choose")
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	press, ok := msg.(tea.KeyMsg)
	switch {
	case !ok:
	case press.Type == tea.KeyEsc:
		s.Show(nil)
	case s.page == typingDate && press.Type == tea.KeyEnter:
		s.saveDate()
	case s.page == typingDate:
		s.dateKey(press)
	case s.menu.Update(press):
		s.menu.Current()()
	}
	return nil
}

func (s *Screen) firstRun() bool { return s.standing.Settings[progress.Exam] == "" }

func (s *Screen) opens(request screen.Request) func() { return func() { s.env.App.Open(request) } }

// suggestions lists today's round, and then what else is worth doing.
func (s *Screen) suggestions() []item {
	var items []item
	round, minutes, reading := s.standing.Round(), 0, false
	for _, step := range round {
		minutes, reading = minutes+step.Minutes, reading || step.Activity == study.ReadLesson
	}
	for _, step := range round {
		items = append(items, item{Group: fmt.Sprintf("Today's round · about %d min", minutes), Label: step.Title, Detail: step.Note, Value: s.opens(screen.Step(step))})
	}
	group := "Also"
	if len(round) == 0 {
		group = "✓ Today's round is done. If you want more"
	}
	add := func(label, detail string, do func()) {
		items = append(items, item{Group: group, Label: label, Detail: detail, Value: do})
	}
	if lesson := s.standing.NextLesson(); lesson != nil && !reading {
		add(s.standing.Reading(lesson).Title, "lesson", s.opens(screen.Lesson{ID: lesson.ID}))
	}
	if objective, missed := s.standing.Weakest(); missed > 0 {
		add("Strengthen: "+objective.Title, fmt.Sprintf("%d missed in %s", missed, number(objective.ID)), s.opens(screen.Quiz{Topic: objective.ID}))
	} else if len(round) == 0 {
		add("Do some drills", "quiz", s.opens(screen.Quiz{Topic: study.Drills}))
	}
	add("See your mastery of each objective", "", s.showObjectives)
	add("Change exam or date", s.examLabel(), s.askExam)
	return items
}

func number(objective string) string { return objective[strings.Index(objective, "/")+1:] }

func (s *Screen) showObjectives() { s.list(listingObjectives, s.objectives()) }

func (s *Screen) objectives() (items []item) {
	for _, each := range s.standing.Objectives() {
		items = append(items, item{
			Group: each.Domain, Mark: layout.Bar(s.env.Theme, each.Share(), min(s.width/6, 20)), Label: number(each.ID) + " " + each.Title,
			Detail: fmt.Sprintf("%.0f%%", 100*each.Share()), Value: s.opens(screen.Quiz{Topic: each.ID}),
		})
	}
	return items
}
