package study

import (
	"fmt"
	"slices"
	"time"

	"tftutor/progress"
	"tftutor/quiz/cards"
	"tftutor/quiz/exam"
)

// The minutes a day that a learner may choose, and those of one who has not.
const (
	LeastMinutes   = 5
	DefaultMinutes = 20
	MostMinutes    = 600
)

// Goal is what the learner studies for. Exam is the id of an Aim, and Date is written 2006-01-02, or empty.
type Goal struct {
	Exam    string `json:"exam"`
	Date    string `json:"date"`
	Minutes int    `json:"minutes"`
}

// Goal returns the learner's goal.
func (s Standing) Goal() Goal {
	minutes, chosen := s.limit(progress.MinutesPerDay)
	if !chosen {
		minutes = DefaultMinutes
	}
	return Goal{s.Settings[progress.Exam], s.Settings[progress.ExamDate], min(max(minutes, LeastMinutes), MostMinutes)}
}

// Day is the checklist of one study day, and the goal that it was made for. It is stored as JSON.
type Day struct {
	Date  string `json:"date"`
	Goal  Goal   `json:"goal"`
	Steps []Step `json:"steps"`
}

// Day brings the last checklist up to date. It only gains ticks until the day turns or the goal
// changes. A new goal keeps the steps that are done, and their time counts.
func (s Standing) Day(last Day) Day {
	day := Day{Date: s.today().Date().Format(time.DateOnly), Goal: s.Goal()}
	if last.Date == day.Date {
		for _, step := range last.Steps {
			step.Done = step.Done || s.hasDone(step)
			if step.Done || last.Goal == day.Goal {
				day.Steps = append(day.Steps, step)
			}
		}
	}
	if last.Date != day.Date || last.Goal != day.Goal {
		day.Steps = append(day.Steps, s.plan(day.Steps)...)
	}
	return day
}

// hasDone reports whether nothing is left of a step. What has left the course holds nobody up.
func (s Standing) hasDone(step Step) bool {
	switch step.Activity {
	case ReadLesson:
		return s.Completed[step.ID] || s.Library.Lesson(step.ID) == nil || step.Until > 0 && s.Places[step.ID].Place >= step.Until
	case DoLab:
		return !s.Labs[step.ID].IsZero() || s.Library.Lab(step.ID) == nil
	case AnswerQuestions:
		return len(s.QuestionsLeft(step.Items)) == 0
	}
	deck := s.DeckOf(step.Items)
	return !slices.ContainsFunc(slices.Concat(deck.Due, deck.New, deck.Soon), func(card *cards.Card) bool { return !s.gradedToday(card) })
}

// Left returns the steps that are not done.
func (d Day) Left() []Step {
	return slices.DeleteFunc(slices.Clone(d.Steps), func(step Step) bool { return step.Done })
}

// Heading says how far the day has come.
func (d Day) Heading() string {
	left := d.Left()
	switch {
	case len(d.Steps) == 0:
		return "Nothing is due today"
	case len(left) == 0:
		return fmt.Sprintf("Today is done · about %d min", Minutes(d.Steps))
	case len(left) == len(d.Steps):
		return fmt.Sprintf("Today · about %d min", Minutes(left))
	}
	return fmt.Sprintf("Today · %d of %d done · about %d min left", len(d.Steps)-len(left), len(d.Steps), Minutes(left))
}

// Extras returns what is worth doing besides the checklist. Until that is done, it is only a lesson that
// was begun, weak spots, and what is too long for a day.
func (s Standing) Extras(day Day) (steps []Step) {
	finished := len(day.Left()) == 0
	if lesson := s.NextLesson(); lesson != nil {
		_, begun := s.Places[lesson.ID]
		listed := slices.ContainsFunc(day.Steps, func(step Step) bool { return step.Activity == ReadLesson && step.ID == lesson.ID })
		if finished || begun && !listed {
			steps = append(steps, s.Reading(lesson))
		}
	}
	if l := s.nextLab(nil, MostMinutes); l != nil && (finished || labMinutes(l) > day.Goal.Minutes) {
		steps = append(steps, labStep(l))
	}
	if finished {
		steps = append(steps, s.moreCards()...)
	}
	practice := Step{Activity: AnswerQuestions, ID: Drills, Title: "Do some drills", Minutes: minutesFor(roundSize * questionSeconds)}
	objective, missed := s.Weakest()
	if missed > 0 {
		practice.ID, practice.Title = objective.ID, "Strengthen: "+objective.Title
		practice.Note = fmt.Sprintf("%d missed in %s", missed, ObjectiveNumber(objective.ID))
	}
	if finished || missed > 0 {
		steps = append(steps, practice)
	}
	for _, kind := range DrillKinds(Drills) {
		if answer, ok := s.Answers[DrillTopic(kind)]; ok && !answer.Right && !s.isToday(answer.At) {
			steps = append(steps, Step{Activity: AnswerQuestions, ID: DrillTopic(kind), Title: "Drill: " + kind.Title, Note: "missed last time", Minutes: 3})
			break
		}
	}
	return append(steps, s.mockExam()...)
}

func (s Standing) moreCards() (steps []Step) {
	if deck := s.Deck(""); deck.Size() > 0 && len(s.Completed)+len(s.OwnCards)+len(deck.Due) > 0 {
		seconds := (deck.Size()-len(deck.New))*reviewSeconds + len(deck.New)*newCardSeconds
		steps = append(steps, Step{Activity: ReviewCards, Title: "More cards", Note: Count(deck.Size(), "card"), Minutes: minutesFor(seconds)})
	}
	return steps
}

// mockExam offers a sitting in the last days.
func (s Standing) mockExam() []Step {
	left, dated := s.DaysLeft()
	for _, format := range exam.Formats() {
		if format.ID == s.Settings[progress.Exam] && dated && left > 0 && left <= lastDays {
			return []Step{{Activity: SitExam, ID: format.ID, Title: "Sit a mock exam", Note: Count(left, "day") + " to go", Minutes: int(format.Time.Minutes())}}
		}
	}
	return nil
}

// NextStep returns the first step of the checklist that is left or, once that is done, the way back to it.
func (d Day) NextStep() Step {
	if left := d.Left(); len(left) > 0 {
		return left[0]
	}
	return Step{Activity: SeeToday, Title: "Today is done. See your checklist"}
}
