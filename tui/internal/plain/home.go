package plain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tftutor/internal/activity"
	"tftutor/internal/layout"
	"tftutor/progress"
	"tftutor/progress/study"
	"tftutor/quiz/cards"
	"tftutor/tui/internal/screen"
)

func (d *dialogue) home() {
	d.sayf("tftutor, in plain line mode. Type a number and press Enter. q or Ctrl-C goes back.")
	if d.env.Standing().FirstRun() {
		d.changeExam()
	}
	if !d.env.Standing().FirstRun() {
		d.menu("Home", "quit", d.homeItems)
	}
}

func (d *dialogue) homeItems() []item[func()] {
	var items []item[func()]
	standing := d.env.Standing()
	round, group := standing.Round(), "Today's round"
	add := func(label, note string, do func()) { items = append(items, item[func()]{group, label, note, do}) }
	for _, step := range round {
		add(step.Title, fmt.Sprintf("%s, %d min", step.Note, step.Minutes), d.opens(screen.Step(step)))
	}
	group = "Also"
	if len(round) == 0 {
		group = "Today's round is done. If you want more"
	}
	for _, draft := range d.env.CardDrafts() {
		add(draft.Title(), "draft", d.opens(screen.CardDraft{ID: draft.ID}))
	}
	for _, step := range standing.Extras(round) {
		add(step.Title, step.Note, d.opens(screen.Step(step)))
	}
	group = "Also"
	add("Lessons", "", d.opens(screen.Lesson{}))
	add("Quizzes and drills", "", d.opens(screen.Quiz{}))
	add("Cards", "", d.decks)
	add("Labs", "", d.opens(screen.Lab{}))
	add("Shell", "", d.opens(screen.Sandbox{}))
	add("Mock exams", "", d.opens(screen.Exam{}))
	add("Search", "", d.search)
	add("Your mastery", "", d.mastery)
	add("Change exam or date", standing.AimNote(), d.changeExam)
	return items
}

func (d *dialogue) opens(request screen.Request) func() { return func() { d.follow(request) } }

func (d *dialogue) mastery() {
	const week = 7
	standing := d.env.Standing()
	d.sayf("\nYour mastery")
	for _, each := range standing.Masteries() {
		d.sayf("%s: %.0f%%", each.Title, 100*each.Share())
	}
	read, all := standing.LessonsRead()
	d.sayf("%d of %s read.", read, layout.Count(all, "lesson"))
	if streak := standing.Streak(); streak > 0 {
		d.sayf("You have studied for %s in a row.", layout.Count(streak, "day"))
	}
	if forecast := standing.Forecast(week); slices.Max(forecast) > 0 {
		var days []string
		for i, n := range forecast {
			days = append(days, fmt.Sprint((cards.DayOf(standing.Now)+cards.Day(i+1)).Date().Weekday(), " ", n))
		}
		d.sayf("Reviews to come: %s.", strings.Join(days, ", "))
	}
	var items []item[screen.Request]
	for _, each := range standing.Objectives() {
		label, note := study.ObjectiveNumber(each.ID)+" "+each.Title, fmt.Sprintf("%.0f%%", 100*each.Share())
		items = append(items, item[screen.Request]{each.Domain, label, note, screen.Quiz{Topic: each.ID}})
	}
	d.follow(browse(d, "Your mastery of each objective. Choose one for a quiz on it", items))
}

func (d *dialogue) changeExam() {
	var items []item[string]
	for _, aim := range study.Aims() {
		items = append(items, item[string]{label: aim.Title, note: aim.Note, value: aim.ID})
	}
	chosen := d.env.Standing().Settings[progress.Exam]
	current := slices.IndexFunc(items, func(each item[string]) bool { return each.value == chosen })
	id, ok := chooseFrom(d, "Which exam are you preparing for?", "go back", items, max(current, 0))
	if !ok {
		return
	}
	switch d.env.ChooseAim(id) {
	case activity.TakeTour:
		d.follow(screen.Shell{Project: d.env.Tour(typeExit, "Type xray at any time to hear it.")})
	case activity.AskDate:
		d.askDate()
	}
}

func (d *dialogue) askDate() {
	for {
		reply, ok := d.ask("When is it? Year-month-day, a number of days, none, or Enter for " + cmp.Or(d.env.Standing().Settings[progress.ExamDate], "no date"))
		if !ok || reply == "" {
			return
		}
		if is(reply, "none") {
			reply = ""
		}
		err := d.env.SetExamDate(reply)
		if !d.report(err) {
			return
		}
	}
}
