package today

import (
	"fmt"
	"slices"
	"strings"

	"tftutor/internal/layout"
	"tftutor/internal/safetext"
	"tftutor/quiz/cards"
)

const (
	widest  = 120
	gap     = 4
	daysIn  = 7
	dayName = len("Mon ")
)

// View implements screen.Screen.
func (s *Screen) View() []string {
	t := s.env.Theme
	width, margin := layout.Column(s.width, widest)
	switch s.page {
	case choosingExam:
		return s.question()
	case typingDate:
		return s.dateQuestion()
	case listingObjectives:
		return layout.Indent(s.menu.View(t, width, s.height), margin)
	}
	rows := append(s.menu.View(t, width, s.height), "")
	if width < 76 {
		rows = append(rows, s.mastery(width)...)
	} else {
		calendar := width / 3
		rows = append(rows, layout.Beside(s.mastery(width-calendar-gap), width-calendar-gap, layout.Spaces(gap), s.calendar(calendar))...)
	}
	rows = append(rows, s.toCome(width)...)
	if len(rows) < s.height {
		rows = append([]string{""}, rows...)
	}
	return layout.Indent(rows, margin)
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
			layout.Wrap(t.Muted.Render("You can change this later. Next comes your first terraform apply."), width),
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
	done, all := s.standing.LessonsRead()
	return append(rows, t.Muted.Render(fmt.Sprintf("%d of %s read", done, layout.Count(all, "lesson"))))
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
