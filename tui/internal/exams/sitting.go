package exams

import (
	"fmt"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/layout"
	"tftutor/internal/safetext"
	"tftutor/quiz/exam"
	"tftutor/tui/internal/question"
	"tftutor/tui/internal/savedexam"
	"tftutor/tui/internal/screen"
)

// longestTick bounds what one tick takes off the clock, so that a machine that slept loses no time.
const longestTick = time.Minute

type tick struct{ run int }

// Examining implements screen.Examiner.
func (s *Screen) Examining() bool { return !s.since.IsZero() }

func (s *Screen) resume(sitting *exam.Sitting) tea.Cmd {
	s.sitting, s.since = sitting, s.env.Now()
	s.ticks++
	s.open(answering, sitting.At)
	s.save()
	return s.nextTick()
}

func (s *Screen) nextTick() tea.Cmd {
	run := s.ticks
	return tea.Tick(time.Second, func(time.Time) tea.Msg { return tick{run} })
}

func (s *Screen) readClock() {
	if now := s.env.Now(); s.Examining() {
		s.sitting.Left, s.since = max(s.sitting.Left-min(max(now.Sub(s.since), 0), longestTick), 0), now
		s.save()
	}
}

func (s *Screen) ticked(t tick) tea.Cmd {
	if t.run != s.ticks || !s.Examining() {
		return nil
	}
	if s.readClock(); s.sitting.Left > 0 {
		return s.nextTick()
	}
	s.env.App.Notify(savedexam.TimeUp)
	return s.handIn()
}

// Adjourn implements screen.Examiner.
func (s *Screen) Adjourn() {
	if s.Examining() {
		s.pause()
	}
}

func (s *Screen) pause() {
	s.readClock()
	s.since = time.Time{}
	s.choose(s.sitting.Exam)
}

func (s *Screen) current() *exam.Item { return &s.sitting.Items[s.sitting.At] }

// open shows an item, to answer or to review.
func (s *Screen) open(p page, at int) {
	s.page, s.sitting.At = p, at
	if s.asking = question.InExam(s.env.Theme, s.markdown, s.env.Library, s.sitting, at); s.asking != nil {
		if s.Resize(s.width, s.height); p == reviewing {
			s.asking.Reveal()
		}
	}
}

func (s *Screen) title() string {
	t, status := s.env.Theme, ""
	if s.page != reviewing {
		if status = t.Muted.Render(layout.Clock(s.sitting.Left) + " left"); s.sitting.Left < 5*time.Minute {
			status = t.Warn.Render("! " + layout.Clock(s.sitting.Left) + " left")
		}
	}
	if s.page == overview {
		done := s.sitting.Total(exam.Item.Attempted).Of
		return layout.Spread(t.Title.Render(fmt.Sprintf("%d of %d attempted", done, len(s.sitting.Items))), status, s.column())
	}
	title := t.Title.Render(fmt.Sprintf("%d of %d", s.sitting.At+1, len(s.sitting.Items)))
	if s.current().Flagged {
		title += t.Warn.Render("  ⚑ flagged")
	}
	return layout.Spread(title, status, s.column())
}

func (s *Screen) labRows() []string {
	t, l := s.env.Theme, s.env.Library.Lab(s.current().Lab)
	if l == nil {
		return []string{savedexam.Gone}
	}
	next := "Press Enter to work on it. Only what you leave behind is marked."
	if s.page == reviewing {
		next = fmt.Sprintf("You met %.0f%% of its goals. Press Enter to try it again, with hints.", 100*s.current().Score)
	}
	rows := append([]string{t.Bold.Render("Lab: " + safetext.Line(l.Title))}, layout.Wrap(t.Muted.Render(next), s.column())...)
	rows = append(append(rows, ""), s.markdown.Rows(l.Task, s.column())...)
	if room := s.height - s.titleHeight(); room > 1 && len(rows) > room {
		rows = append(rows[:room-1], t.Muted.Render("… Enter shows it all"))
	}
	return rows
}

func (s *Screen) answerKeys() []key.Binding {
	keys := []key.Binding{screen.Key("enter", "open the lab")}
	if s.asking != nil {
		keys = []key.Binding{screen.Key("space "+s.asking.Digits(), "pick")}
		if s.asking.Hidden() && len(s.current().Chosen) == 0 {
			keys = s.asking.Keys()
		} else if len(s.current().Chosen) > 0 {
			keys = append(keys, screen.Key("enter", "next"))
		}
	}
	return append(keys, screen.Key("←→", "questions"), screen.Key("f/0", "flag"), screen.Key("esc", "overview"))
}

func (s *Screen) answer(press tea.KeyMsg) {
	at, current := s.sitting.At, s.current()
	switch name := press.String(); {
	case name == "esc":
		s.showOverview(at + 1)
	case name == "f" || name == "0":
		current.Flagged = !current.Flagged
	case name == "left":
		s.open(answering, max(at-1, 0))
	case name == "enter" && s.env.Library.Lab(current.Lab) != nil:
		current.Opened, s.inLab = true, true
		s.env.App.Open(screen.ExamLab{ID: current.Lab, Key: s.sitting.WorldKey(*current), Deadline: s.env.Now().Add(s.sitting.Left)})
	case name != "right" && s.asking != nil && (name != "enter" || len(current.Chosen) == 0):
		s.asking.Update(press)
		current.Chosen = s.asking.Chosen()
	case name != "right" && name != "enter":
	case at+1 < len(s.sitting.Items):
		s.open(answering, at+1)
	default:
		s.showOverview(0)
	}
	s.save()
}

func (s *Screen) showOverview(cursor int) {
	items := []item{{Label: "Hand it in", Value: func() tea.Cmd {
		warning := "Hand it in?"
		if open := savedexam.Unfinished(s.sitting); open > 0 {
			warning = fmt.Sprintf("Unanswered or flagged: %d. Hand it in anyway?", open)
		}
		s.confirming = &confirmation{warning, "hand it in", s.handIn}
		return nil
	}}}
	for at, each := range s.sitting.Items {
		var notes []string
		if each.Flagged {
			notes = append(notes, "⚑ flagged")
		}
		if !each.Attempted() {
			notes = append(notes, "to do")
		}
		items = append(items, item{Group: "Your paper", Label: s.label(at), Detail: strings.Join(notes, ", "), Value: func() tea.Cmd {
			s.open(answering, at)
			return nil
		}})
	}
	s.list(overview, items)
	s.menu.MoveTo(cursor)
}

func (s *Screen) label(at int) string {
	return fmt.Sprintf("%2d  %s", at+1, savedexam.Label(s.env.Library, s.sitting.Items[at]))
}
