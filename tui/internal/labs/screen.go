// Package labs is the Labs screen: the list of labs, and one lab's brief. The work is done in the shell.
package labs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/activity"
	"tftutor/internal/layout"
	"tftutor/internal/markdown"
	"tftutor/internal/safetext"
	"tftutor/lessons/lab"
	"tftutor/progress/study"
	"tftutor/simulator/world"
	"tftutor/tui/internal/labsheet"
	"tftutor/tui/internal/menu"
	"tftutor/tui/internal/screen"
)

// Screen is the Labs screen.
type Screen struct {
	env           screen.Env
	markdown      *markdown.Renderer
	width, height int
	standing      study.Standing
	begun         map[string]activity.Begun
	list          menu.Menu[*lab.Lab]
	// brief is nil while the list is shown.
	brief    *brief
	fromList bool
}

// New returns the screen.
func New(env screen.Env) *Screen { return &Screen{env: env, markdown: markdown.New(env.Theme)} }

// Resize implements screen.Screen.
func (s *Screen) Resize(width, height int) {
	s.width, s.height = width, height
	if s.standing.Library != nil {
		s.fillList()
	}
	if s.brief != nil {
		s.drawBrief()
	}
}

// Show implements screen.Screen.
func (s *Screen) Show(request screen.Request) tea.Cmd {
	was := s.list.Current()
	wasSolved := s.solved(was)
	s.standing = s.env.Standing()
	s.begun = s.env.BegunLabs()
	s.fillList()
	if was == nil || !wasSolved && s.solved(was) {
		s.point(s.standing.LabAfter(was))
	}
	if wanted, ok := request.(screen.Lab); ok {
		s.brief, s.fromList = nil, false
		if l := s.env.Library.Lab(wanted.ID); l != nil {
			s.point(l)
			s.brief = &brief{lab: l}
		}
	}
	if s.brief != nil {
		s.drawBrief()
	}
	return nil
}

func (s *Screen) point(l *lab.Lab) { s.list.Select(func(each *lab.Lab) bool { return each == l }) }

func (s *Screen) solved(l *lab.Lab) bool { return l != nil && !s.standing.Labs[l.ID].IsZero() }

// Hide implements screen.Screen.
func (*Screen) Hide() {}

// Mode implements screen.Screen.
func (s *Screen) Mode() screen.Mode {
	if s.brief != nil {
		return screen.Choosing
	}
	return screen.Browsing
}

// Keys implements screen.Screen.
func (s *Screen) Keys() []key.Binding {
	if s.brief != nil {
		return s.briefKeys()
	}
	return screen.ListKeys("open")
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	press, ok := msg.(tea.KeyMsg)
	switch {
	case !ok:
	case s.brief != nil:
		s.briefKey(press)
	case press.Type == tea.KeyEsc:
		s.env.App.Back()
	case s.list.Update(press):
		s.brief, s.fromList = &brief{lab: s.list.Current()}, true
		s.drawBrief()
	}
	return nil
}

func (s *Screen) fillList() {
	t := s.env.Theme
	var items []menu.Item[*lab.Lab]
	for _, l := range study.LabsInOrder(s.env.Library) {
		mark := t.Border.Render("○")
		if _, begun := s.begun[l.ID]; s.solved(l) {
			mark = t.Good.Render("✓")
		} else if begun {
			mark = t.Warn.Render("◐")
		}
		detail := strings.Join(append(badges(l), fmt.Sprintf("%2d min", l.Minutes)), " · ")
		items = append(items, menu.Item[*lab.Lab]{Group: study.LabChapter(s.env.Library, l), Label: l.Title, Mark: mark, Detail: detail, Value: l})
	}
	s.list.Set(items)
}

func badges(l *lab.Lab) (badges []string) {
	if l.Recovery {
		badges = append(badges, "recovery")
	}
	if l.Terraform != world.DefaultTerraform {
		badges = append(badges, "v"+l.Terraform)
	}
	return badges
}

// state words how far the learner has come with a lab.
func (s *Screen) state(l *lab.Lab) string {
	t := s.env.Theme
	switch begun, ok := s.begun[l.ID]; {
	case s.solved(l):
		return t.Good.Render("✓ solved")
	case ok:
		report := l.Ungraded(begun.Met)
		return t.Warn.Render(fmt.Sprintf("◐ begun, %d of %s", report.Met(), layout.Count(len(report), "goal")))
	}
	return t.Muted.Render("not begun")
}

func (s *Screen) sheet(l *lab.Lab) labsheet.Sheet {
	return labsheet.Sheet{Theme: s.env.Theme, Markdown: s.markdown, Lab: l}
}

// View implements screen.Screen.
func (s *Screen) View() []string {
	if s.brief != nil {
		return s.viewBrief()
	}
	const aboutHeight, wide, aside = 4, 138, 52
	t, l := s.env.Theme, s.list.Current()
	width, margin := layout.Column(s.width, 136)
	if l == nil {
		return []string{" This course has no labs."}
	}
	solved := 0
	for _, each := range s.env.Library.Labs {
		if s.solved(each) {
			solved++
		}
	}
	total := len(s.env.Library.Labs)
	tally := layout.Bar(t, float64(solved)/float64(total), min(width/4, 20)) + t.Muted.Render(fmt.Sprintf(" %d of %d solved", solved, total))
	switch {
	case s.width >= wide:
		list := width - aside - 6
		about := slices.Concat(layout.Wrap(t.Title.Render(safetext.Line(l.Title)), aside), []string{s.state(l), ""}, s.sheet(l).Story(aside))
		return layout.Indent(append([]string{tally, ""}, layout.Beside(s.list.View(t, list, s.height-3), list+2, "    ", about)...), margin)
	case s.height < 3*aboutHeight:
		return layout.Indent(s.list.View(t, width, s.height), margin)
	}
	rows := layout.Fill(s.list.View(t, width, s.height-aboutHeight), s.height-aboutHeight)
	rows = append(rows, layout.Rule(t, s.state(l), width-layout.Width(tally)-1)+" "+tally)
	story := slices.DeleteFunc(s.sheet(l).Story(width-2), func(row string) bool { return row == "" })
	if len(story) >= aboutHeight {
		story[aboutHeight-2] += " …"
	}
	return layout.Indent(append(rows, story...), margin)
}
