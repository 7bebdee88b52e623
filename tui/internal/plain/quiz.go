package plain

import (
	"strings"

	"tftutor/internal/activity"
	"tftutor/internal/layout"
	"tftutor/progress/study"
	"tftutor/quiz"
	"tftutor/quiz/drill"
	"tftutor/tui/internal/question"
	"tftutor/tui/internal/screen"
)

func (d *dialogue) quiz(topic string) screen.Request {
	standing := d.env.Standing()
	if topic == "" {
		var items []item[screen.Request]
		for _, each := range standing.Topics() {
			items = append(items, item[screen.Request]{each.Group, each.Title, each.Note, screen.Quiz{Topic: each.ID}})
		}
		return browse(d, "Quizzes and drills", items)
	}
	d.sayf("\nQuiz: %s", study.TopicTitle(d.env.Library, topic))
	if kinds := study.DrillKinds(topic); len(kinds) > 0 {
		d.drills(kinds)
		return nil
	}
	questions := standing.Quiz(topic, d.env.Random)
	if len(questions) == 0 {
		d.sayf("There are no questions on that topic yet.")
		return nil
	}
	return d.round(topic, questions)
}

func (d *dialogue) round(topic string, questions []*quiz.Question) screen.Request {
	var again []*quiz.Question
	for i, q := range questions {
		d.sayf("\nQuestion %d of %d", i+1, len(questions))
		var proof func() (activity.Project, error)
		if q.Proof != "" {
			proof = func() (activity.Project, error) { return activity.Proof(d.env.Library, q, typeExit) }
		}
		right, goOn := d.question(q, q.ID, proof)
		if !goOn {
			return nil
		}
		if !right {
			again = append(again, q)
		}
	}
	d.sayf("\n%d of %d right.", len(questions)-len(again), len(questions))
	var items []item[screen.Request]
	if len(again) > 0 {
		items = append(items, item[screen.Request]{label: "Try " + layout.Count(len(again), "question") + " again"})
	}
	for _, step := range d.env.Standing().AfterQuiz(topic) {
		items = append(items, item[screen.Request]{label: step.Title, value: screen.Step(step)})
	}
	next, ok := choose(d, "What next", "go back", items)
	if ok && next == nil {
		return d.round(topic, again)
	}
	return next
}

func (d *dialogue) drills(kinds []drill.Kind) {
	for asked, score := 0, 0; ; asked++ {
		made, topic, err := study.NextDrill(kinds, d.env.Random)
		if d.report(err) {
			return
		}
		if d.sayf("\nDrill %d", asked+1); asked > 0 {
			d.sayf("So far, %d of %d right.", score, asked)
		}
		right, goOn := d.question(made.Question, topic, func() (activity.Project, error) { return activity.Drill(made, typeExit), nil })
		if !goOn {
			return
		}
		if right {
			score++
		}
	}
}

// question asks one, records the answer under id and explains it. Proof may be nil.
func (d *dialogue) question(q *quiz.Question, id string, proof func() (activity.Project, error)) (right, goOn bool) {
	asking := question.New(d.env.Theme, d.markdown, q, d.env.Random)
	asking.Resize(d.Width, 1)
	d.print(asking.Asking())
	for !asking.Answered() {
		reply, ok := d.ask(asking.Expects() + " (s skips, q leaves)")
		if !ok || is(reply, "s") {
			return false, ok
		}
		if explanation := asking.AnswerLine(reply); explanation != nil {
			d.print(append(append([]string{""}, explanation...), ""))
		} else {
			d.sayf("That is not an answer to this question.")
		}
	}
	d.report(d.env.Store.Answer(id, asking.Correct()))
	prompt := "Enter to go on, l lesson, q leave"
	if proof != nil {
		prompt = "Enter to go on, p proof in the shell, l lesson, q leave"
	}
	for {
		reply, ok := d.ask(prompt)
		switch reply = strings.ToLower(reply); {
		case !ok, reply == "":
			return asking.Correct(), ok
		case reply == "l":
			d.follow(screen.Lesson{ID: q.Lesson})
			d.sayf("\nBack in the quiz.")
		case reply == "p" && proof != nil:
			if project, err := proof(); !d.report(err) {
				d.follow(screen.Shell{Project: project})
				d.sayf("\nBack in the quiz.")
			}
		}
	}
}
