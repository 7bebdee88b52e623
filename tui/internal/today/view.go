package today

import (
	"fmt"
	"slices"
	"strings"

	"tftutor/internal/layout"
	"tftutor/internal/safetext"
	"tftutor/progress/study"
	"tftutor/quiz/cards"
)

const (
	widest     = 150
	twoColumns = 136
	gap        = 4
	daysIn     = 7
	dayName    = len("Mon ")
)

// View implements screen.Screen.
func (s *Screen) View() []string {
	t := s.env.Theme
	width, margin := layout.Column(s.width, widest)
	switch s.page {
	case choosingExam:
		return s.question()
	case typingDate, typingMinutes:
		return s.typedQuestion()
	case listingObjectives:
		return layout.Indent(s.menu.View(t, width, s.height), margin)
	}
	if width >= twoColumns {
		side := width * 2 / 5
		figures := slices.Concat(s.mastery(side), []string{""}, s.calendar(side))
		rows := layout.Beside(s.checklist(width-side-gap, s.height-1), width-side-gap, layout.Spaces(gap), figures)
		rows = slices.Concat(rows, []string{""}, s.toCome(width))
		return layout.Indent(append([]string{""}, rows...), margin)
	}
	rows := append(s.checklist(width, s.height), "")
	figures := s.mastery(width)
	if width >= 76 {
		calendar := width / 3
		figures = layout.Beside(s.mastery(width-calendar-gap), width-calendar-gap, layout.Spaces(gap), s.calendar(calendar))
	}
	// Under a long checklist, the figures give way to one line.
	if s.height-len(rows) < min(len(figures), 1+daysIn) {
		figures = []string{s.lessonsRead()}
	}
	rows = slices.Concat(rows, figures, s.toCome(width))
	if len(rows) < s.height {
		rows = append([]string{""}, rows...)
	}
	return layout.Indent(rows, margin)
}

// checklist draws the pace, and under it the menu.
func (s *Screen) checklist(width, height int) []string {
	t := s.env.Theme
	style := t.Muted
	if s.pace.Verdict == study.Behind {
		style = t.Warn
	}
	rows := layout.Wrap(style.Render(s.pace.Advice), width)
	return append(rows, s.menu.View(t, width, max(height-len(rows), 1))...)
}

func (s *Screen) question() []string {
	t := s.env.Theme
	width, margin := layout.Column(s.width, 66)
	choices := s.menu.View(t, width, s.height-1)
	rows := append([]string{t.Bold.Render("Which exam are you preparing for?")}, choices...)
	if s.standing.FirstRun() {
		welcome := slices.Concat(
			[]string{t.Title.Render("Welcome to tftutor"), ""},
			layout.Wrap("Learn Terraform by running it: lessons, quizzes and flashcards, with a simulated shell where every example works and no mistake costs anything.", width),
			[]string{"", rows[0], ""}, choices, []string{""},
			layout.Wrap(t.Muted.Render("You can change this later. Next comes the time that you have, and then your first terraform apply."), width),
		)
		if len(welcome) <= s.height {
			rows = welcome
		}
	}
	return layout.Indent(append(layout.Fill(nil, (s.height-len(rows))/3), rows...), margin)
}

func (s *Screen) mastery(width int) []string {
	t := s.env.Theme
	rows := []string{layout.Rule(t, t.Bold.Render("Mastery"), width)}
	label := 0
	for _, each := range s.masteries {
		label = max(label, layout.Width(each.Title))
	}
	const leastBar = 6
	label = min(label, max(width-leastBar-6, width*3/5))
	for _, each := range s.masteries {
		share := t.Muted.Render("    –")
		if each.Items > 0 {
			share = fmt.Sprintf(" %3.0f%%", 100*each.Share())
		}
		rows = append(rows, layout.Pad(safetext.Line(each.Title), label)+" "+layout.Bar(t, each.Share(), width-label-6)+share)
	}
	return append(rows, s.lessonsRead())
}

func (s *Screen) lessonsRead() string {
	done, all := s.standing.LessonsRead()
	return s.env.Theme.Muted.Render(fmt.Sprintf("%d of %s read", done, layout.Count(all, "lesson")))
}

func (s *Screen) toCome(width int) []string {
	if slices.Max(s.forecast) == 0 {
		return nil
	}
	t := s.env.Theme
	row := t.Bold.Render("Reviews to come")
	for i, n := range s.forecast {
		row += "  " + t.Muted.Render((cards.DayOf(s.standing.Now) + cards.Day(i+1)).Date().Format("Mon ")) + fmt.Sprint(n)
	}
	return []string{layout.Clip(row, width)}
}

// calendar draws a column a week, ending with this one.
func (s *Screen) calendar(width int) []string {
	t := s.env.Theme
	today, weeks := cards.DayOf(s.standing.Now), (width-dayName+1)/2
	sinceMonday := (int(today.Date().Weekday()) + daysIn - 1) % daysIn
	first := today - cards.Day(sinceMonday+daysIn*(weeks-1))
	rows := []string{layout.Rule(t, t.Bold.Render("Study days"), width)}
	for start := first; start < first+daysIn; start++ {
		var marks []string
		for day := start; day <= today; day += daysIn {
			switch {
			case s.standing.Days[day] > 0:
				marks = append(marks, t.Good.Render("■"))
			case day == today:
				marks = append(marks, t.Accent.Render("□"))
			default:
				marks = append(marks, t.Border.Render("·"))
			}
		}
		rows = append(rows, t.Muted.Render(start.Date().Format("Mon "))+strings.Join(marks, " "))
	}
	if streak := s.standing.Streak(); streak > 0 {
		return append(rows, t.Muted.Render(layout.Count(streak, "day")+" in a row"))
	}
	return rows
}
