package plain

import (
	"fmt"
	"slices"
	"strings"

	"tftutor/quiz/exam"
	"tftutor/tui/internal/examtext"
	"tftutor/tui/internal/screen"
)

// exams offers the mock exams: the one named, or else both, with the learner's own first.
func (d *dialogue) exams(id string) {
	formats := slices.DeleteFunc(exam.Formats(), func(format exam.Format) bool { return id != "" && format.ID != id })
	if own, _ := d.env.Standing().Exam(); formats[len(formats)-1].ID == own.ID {
		slices.Reverse(formats)
	}
	d.sayf("\n%s", examtext.About)
	for {
		var items []item[func()]
		for _, format := range formats {
			items = append(items, d.examChoices(format)...)
		}
		do, ok := choose(d, "Mock exams", "go back", items)
		if !ok {
			return
		}
		do()
	}
}

func (d *dialogue) examChoices(format exam.Format) (items []item[func()]) {
	add := func(label, note string, do func()) {
		items = append(items, item[func()]{format.Title, label, note, do})
	}
	saved, err := d.env.Exam(format.ID)
	d.report(err)
	underWay := saved != nil && !saved.Sitting().HandedIn
	if underWay {
		add("Go on with your sitting", timeLeft(saved.Sitting().Left), func() { d.sit(saved) })
	}
	add("Start a new sitting", examtext.Describe(format), func() {
		if underWay && !d.confirm("That drops the sitting that is under way.") {
			return
		}
		if begun, err := d.env.BeginExam(format, saved); !d.report(err) {
			d.sit(begun)
		}
	})
	if saved != nil && !underWay {
		add("See your last report", examtext.Overall(saved.Sitting()), func() { d.examReport(saved.Sitting()) })
	}
	return items
}

func (d *dialogue) examReport(sitting *exam.Sitting) {
	d.sayf("\nYour report")
	for _, part := range examtext.Parts(sitting) {
		d.sayf("%s: %s, %s", part.Name, examtext.Marks(part.Score), examtext.Percent(part.Score))
	}
	items := []item[func()]{
		{label: "Go through what you missed, with the reasons", value: func() { d.reviewExam(sitting, false) }},
		{label: "Go through all your answers", value: func() { d.reviewExam(sitting, true) }},
		{label: "Your marks by objective", value: func() { d.objectiveMarks(sitting) }},
	}
	if sitting.Total(func(i exam.Item) bool { return i.Score < 1 }).Of == 0 {
		items = items[1:]
	}
	for {
		do, ok := choose(d, "What next", "go back", items)
		if !ok {
			return
		}
		do()
	}
}

func (d *dialogue) objectiveMarks(sitting *exam.Sitting) {
	var items []item[screen.Request]
	for _, each := range sitting.ByObjective() {
		items = append(items, item[screen.Request]{
			label: exam.Number(each.Objective) + " " + each.Objective.Title, note: examtext.Marks(each),
			value: screen.Lesson{ID: sitting.LessonFor(d.env.Library, each.Objective.ID)},
		})
	}
	d.follow(pick(d, "Objectives, the weakest first. Each opens its lesson", items))
}

func (d *dialogue) reviewExam(sitting *exam.Sitting, all bool) {
	for at, each := range sitting.Items {
		if each.Score == 1 && !all {
			continue
		}
		d.sayf("\n%s", place(sitting, at))
		var more screen.Request
		prompt := "Enter to go on, q leave"
		if asking := d.examQuestion(sitting, at); asking != nil {
			d.print(slices.Concat(asking.Asking(), []string{""}, asking.RevealLines(), []string{""}))
			more, prompt = screen.Lesson{ID: d.env.Library.Question(each.Question).Lesson}, "Enter to go on, l lesson, q leave"
		} else if d.sayf("%s", examtext.Label(d.env.Library, each)); d.env.Library.Lab(each.Lab) != nil {
			d.sayf("You met %.0f%% of its goals.", 100*each.Score)
			more, prompt = screen.Lab{ID: each.Lab}, "Enter to go on, l try the lab again with hints, q leave"
		}
		reply, ok := d.ask(prompt)
		if !ok {
			return
		}
		if is(reply, "l") && more != nil {
			d.follow(more)
			d.sayf("\nBack in your answers.")
		}
	}
}

// place is like "Question 3 of 57, flagged".
func place(sitting *exam.Sitting, at int) string {
	kind, item := "Question", sitting.Items[at]
	if item.Lab != "" {
		kind = "Task"
	}
	words := []string{fmt.Sprintf("%s %d of %d", kind, at+1, len(sitting.Items))}
	if item.Flagged {
		words = append(words, "flagged")
	}
	return strings.Join(words, ", ")
}
