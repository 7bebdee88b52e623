package plain

import (
	"cmp"
	"fmt"
	"slices"

	"tftutor/internal/activity"
	"tftutor/internal/layout"
	"tftutor/progress"
	"tftutor/progress/study"
	"tftutor/tui/internal/screen"
)

func (d *dialogue) home() {
	d.sayf("tftutor, in plain line mode. Type a number and press Enter. q or Ctrl-C goes back.")
	if d.env.Standing().Settings[progress.Exam] == "" {
		if !d.askExam() {
			return
		}
		exam, _ := d.env.Standing().Exam()
		d.follow(screen.Shell{Project: activity.FirstApply(exam.Terraform, typeExit, "Type xray at any time to hear it.")})
	}
	for {
		do, ok := choose(d, "Home", "quit", d.homeItems())
		if !ok {
			return
		}
		do()
	}
}

func (d *dialogue) homeItems() []item[func()] {
	var items []item[func()]
	add := func(group, label, note string, request screen.Request) {
		items = append(items, item[func()]{group, label, note, func() { d.follow(request) }})
	}
	standing := d.env.Standing()
	round := standing.Round()
	for _, step := range round {
		add("Today's round", step.Title, fmt.Sprintf("%s, %d min", step.Note, step.Minutes), screen.Step(step))
	}
	if next := standing.NextStep(); len(round) == 0 {
		add("Today's round is done. If you want more", next.Title, next.Note, screen.Step(next))
	}
	const also = "Also"
	add(also, "Lessons", "", screen.Lesson{})
	add(also, "Quizzes and drills", "", screen.Quiz{})
	add(also, "Cards", "", screen.Cards{})
	add(also, "Labs", "", screen.Lab{})
	add(also, "Shell", "", screen.Sandbox{})
	add(also, "Mock exams", "", screen.Exam{})
	add(also, "Search", "", screen.Search{})
	return append(items,
		item[func()]{also, "Your mastery", "", d.mastery},
		item[func()]{also, "Change exam or date", "", d.changeExam})
}

func (d *dialogue) mastery() {
	d.sayf("\nYour mastery")
	for _, each := range d.env.Standing().Masteries() {
		d.sayf("%s: %.0f%%", each.Title, 100*each.Share())
	}
	read, all := d.env.Standing().LessonsRead()
	d.sayf("%d of %s read.", read, layout.Count(all, "lesson"))
}

func (d *dialogue) askExam() bool {
	var items []item[string]
	for _, aim := range study.Aims() {
		items = append(items, item[string]{label: aim.Title, note: aim.Note, value: aim.ID})
	}
	current := slices.IndexFunc(items, func(each item[string]) bool { return each.value == d.env.Standing().Settings[progress.Exam] })
	id, _ := chooseFrom(d, "Which exam are you preparing for?", "go back", items, max(current, 0))
	return id != "" && !d.report(d.env.Store.Choose(progress.Exam, id))
}

func (d *dialogue) changeExam() {
	if !d.askExam() {
		return
	}
	for _, sitting := d.env.Standing().Exam(); sitting; {
		reply, ok := d.ask("When is it? Year-month-day, a number of days, none, or Enter for " + cmp.Or(d.env.Standing().Settings[progress.ExamDate], "no date"))
		if !ok || reply == "" {
			return
		}
		if is(reply, "none") {
			reply = ""
		}
		if date, err := study.ParseExamDate(reply, d.env.Now()); !d.report(err) {
			d.report(d.env.Store.Choose(progress.ExamDate, date))
			return
		}
	}
}
