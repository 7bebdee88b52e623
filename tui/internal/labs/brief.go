package labs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/activity"
	"tftutor/internal/layout"
	"tftutor/internal/safetext"
	"tftutor/lessons/lab"
	"tftutor/tui/internal/pager"
	"tftutor/tui/internal/screen"
)

// briefFrame counts the rows around a brief's text: two above, and two below.
const briefFrame = 4

// brief is one lab's story and goals, before the work starts.
type brief struct {
	lab  *lab.Lab
	page pager.Pager
	// confirming says that the learner has asked once to start afresh.
	confirming bool
}

// action is something to do from a brief. Enter does the first, and a digit any.
type action struct {
	label string
	do    func()
}

func (s *Screen) actions() []action {
	l := s.brief.lab
	actions := []action{{"Start", func() { s.start(false) }}}
	if _, begun := s.begun[l.ID]; begun {
		actions[0].label = "Continue"
		actions = append(actions, action{"Start afresh", func() { s.brief.confirming = true }})
	}
	if s.env.Library.Lesson(l.Lesson) != nil {
		actions = append(actions, action{"Read the lesson", func() { s.env.App.Open(screen.Lesson{ID: l.Lesson}) }})
	}
	if next := s.standing.LabAfter(l); next != nil && s.solved(l) {
		actions = append(actions, action{"Next lab", func() { s.env.App.Open(screen.Lab{ID: next.ID}) }})
	}
	return actions
}

func (s *Screen) start(afresh bool) {
	s.env.App.Open(screen.Shell{Project: activity.Lab(s.brief.lab), Afresh: afresh})
	s.brief = nil
}

func (s *Screen) briefKeys() []key.Binding {
	if s.brief.confirming {
		return screen.ConfirmKeys("start afresh")
	}
	actions := s.actions()
	keys := []key.Binding{screen.Key("enter", strings.ToLower(actions[0].label))}
	if len(actions) > 1 {
		keys = append(keys, screen.Key(fmt.Sprintf("1-%d", len(actions)), "choose"))
	}
	return append(keys, screen.Key("↑↓", "scroll"), screen.Key("esc", "back"))
}

func (s *Screen) briefKey(press tea.KeyMsg) {
	b, actions, digit := s.brief, s.actions(), screen.Digit(press)
	switch {
	case b.confirming:
		yes, replied := screen.Confirms(press)
		if b.confirming = !replied; yes {
			s.start(true)
		}
	case press.Type == tea.KeyEnter:
		actions[0].do()
	case digit > 0 && digit <= len(actions):
		actions[digit-1].do()
	case press.Type == tea.KeyEsc:
		if s.brief = nil; !s.fromList {
			s.env.App.Back()
		}
	default:
		b.page.Update(press)
	}
}

func (s *Screen) briefColumn() (width, margin int) { return layout.Column(s.width, 88) }

func (s *Screen) drawBrief() {
	l := s.brief.lab
	sheet := s.sheet(l)
	width, _ := s.briefColumn()
	rows := slices.Concat(sheet.Story(width), []string{""}, sheet.Section("Goals", sheet.Goals(l.Ungraded(s.begun[l.ID].Met), width), width))
	if s.solved(l) {
		rows = append(rows, sheet.Section("Debrief", sheet.Debrief(width), width)...)
	}
	rows = rows[:len(rows)-1]
	s.brief.page.Set(rows, min(s.height-briefFrame, len(rows)))
}

// byExam names each exam once, as in "advanced 1a 3b".
func byExam(objectives []string) (words []string) {
	last := ""
	for _, id := range slices.Sorted(slices.Values(objectives)) {
		exam, number, _ := strings.Cut(id, "/")
		if exam != last || words == nil {
			words, last = append(words, exam), exam
		}
		words[len(words)-1] += " " + number
	}
	return words
}

func (s *Screen) viewBrief() []string {
	t, b := s.env.Theme, s.brief
	width, margin := s.briefColumn()
	facts := []string{fmt.Sprintf("%d min", b.lab.Minutes), "Terraform " + b.lab.Terraform}
	if b.lab.Recovery {
		facts = append(facts, "recovery")
	}
	about := t.Muted.Render(safetext.Line(strings.Join(append(facts, byExam(b.lab.Objectives)...), " · ")))
	choices := ""
	for i, each := range s.actions() {
		if i == 0 {
			each.label = t.Badge.Render(" " + each.label + " ")
		}
		choices += t.Accent.Render(fmt.Sprint(i+1)) + " " + each.label + "   "
	}
	if b.confirming {
		choices = t.Warn.Render("Start this lab afresh? Undo can bring your work back. Press y for yes.")
	}
	rows := []string{layout.Spread(t.Title.Render(safetext.Line(b.lab.Title)), s.state(b.lab), width), layout.Rule(t, about, width)}
	return layout.Indent(slices.Concat(rows, b.page.View(t, width), []string{"", choices}), margin)
}
