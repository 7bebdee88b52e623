package study

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"tftutor/lessons"
	"tftutor/lessons/lab"
	"tftutor/quiz"
)

// Activity is a kind of step in a study round.
type Activity int

// The activities.
const (
	ReviewCards Activity = iota
	AnswerQuestions
	ReadLesson
	DoLab
	SitExam
)

// Step is one thing to do. ID is the quiz topic, deck, lesson, lab or exam.
type Step struct {
	Activity    Activity
	ID          string
	Title, Note string
	Minutes     int
}

const (
	// roundSize bounds a quiz on anything but one lesson.
	roundSize = 10
	// retryAfter lets the explanation fade, so that a second try tests memory.
	retryAfter = time.Hour

	lessonMinutes = 8
)

// Count words a number of things: "1 card", "2 cards".
func Count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}

// Round returns what is left of today's study, the most useful first. It is empty once the day's
// share is done.
func (s Standing) Round() []Step {
	var steps []Step
	deck := s.Deck("")
	due := len(deck.Due) + len(deck.Soon)
	if due > 0 {
		note := fmt.Sprintf("then %d new", len(deck.New))
		if deck.Backlog > 0 {
			note = fmt.Sprintf("%d more can wait", deck.Backlog)
		}
		steps = append(steps, Step{ReviewCards, "", "Review " + Count(due, "card"), note, 1 + deck.Size()/4})
	}
	steps = append(steps, s.retries()...)
	steps = append(steps, s.lessonQuiz()...)
	if lesson := s.NextLesson(); lesson != nil && s.doneToday(s.Read) < s.lessonsPerDay() {
		steps = append(steps, s.Reading(lesson))
	}
	if due == 0 && len(deck.New) > 0 && len(s.Completed)+len(s.OwnCards) > 0 {
		steps = append(steps, Step{ReviewCards, "", "Learn " + Count(len(deck.New), "new card"), "cards", 1 + len(deck.New)/2})
	}
	if l, objective := s.weakestLab(); l != nil && s.doneToday(s.Labs) == 0 {
		steps = append(steps, Step{DoLab, l.ID, "Lab: " + l.Title, objective.Title, l.Minutes})
	}
	if left, dated := s.DaysLeft(); dated && left > 0 && left <= lastDays && left%3 == 1 && len(steps) == 0 {
		if exam, ok := s.Exam(); ok {
			steps = append(steps, Step{SitExam, exam.ID, "Sit a mock exam", Count(left, "day") + " to go", 60})
		}
	}
	return steps
}

// Extras returns what is worth doing besides a round.
func (s Standing) Extras(round []Step) (steps []Step) {
	reading := slices.ContainsFunc(round, func(step Step) bool { return step.Activity == ReadLesson })
	if lesson := s.NextLesson(); lesson != nil && !reading {
		steps = append(steps, s.Reading(lesson))
	}
	objective, missed := s.Weakest()
	switch {
	case missed > 0:
		note := fmt.Sprintf("%d missed in %s", missed, ObjectiveNumber(objective.ID))
		steps = append(steps, Step{AnswerQuestions, objective.ID, "Strengthen: " + objective.Title, note, 5})
	case len(round) == 0:
		steps = append(steps, Step{AnswerQuestions, Drills, "Do some drills", "quiz", 5})
	}
	return steps
}

// Minutes adds up the time that some steps take.
func Minutes(steps []Step) (minutes int) {
	for _, step := range steps {
		minutes += step.Minutes
	}
	return minutes
}

// NextStep returns the first step of the round or, once that is done, something more to do.
func (s Standing) NextStep() Step {
	if round := s.Round(); len(round) > 0 {
		return round[0]
	}
	if lesson := s.NextLesson(); lesson != nil {
		return s.Reading(lesson)
	}
	return Step{AnswerQuestions, Mixed, "A mixed quiz", "quiz", 5}
}

// Reading returns the step of reading a lesson.
func (s Standing) Reading(lesson *lessons.Lesson) Step {
	verb := "Read: "
	if _, begun := s.Places[lesson.ID]; begun {
		verb = "Continue: "
	}
	return Step{ReadLesson, lesson.ID, verb + lesson.Title, "lesson", lessonMinutes}
}

func (s Standing) doneToday(times map[string]time.Time) (n int) {
	for _, at := range times {
		if s.isToday(at) {
			n++
		}
	}
	return n
}

// retries brings back the questions, and one kind of drill, that were last answered wrongly a while ago.
func (s Standing) retries() []Step {
	ripe := func(id string) bool {
		answer, ok := s.Answers[id]
		return ok && !answer.Right && s.Now.Sub(answer.At) >= retryAfter
	}
	var steps []Step
	missed, retried := s.Questions(Missed), 0
	for _, q := range s.Library.Questions {
		if s.isToday(s.Answers[q.ID].At) {
			retried++
		}
	}
	// A long list is worked off over days, like a backlog of cards.
	if n := min(len(missed), roundSize); retried < 3*roundSize && slices.ContainsFunc(missed, func(q *quiz.Question) bool { return ripe(q.ID) }) {
		steps = append(steps, Step{AnswerQuestions, Missed, "Retry " + Count(n, "missed question"), "quiz", 1 + n/2})
	}
	for _, kind := range DrillKinds(Drills) {
		if ripe(DrillTopic(kind)) {
			return append(steps, Step{AnswerQuestions, DrillTopic(kind), "Drill: " + kind.Title, "missed last time", 3})
		}
	}
	return steps
}

// lessonQuiz returns the quiz of the first lesson that has been read, and has a question not yet answered.
func (s Standing) lessonQuiz() []Step {
	all, left := map[string]int{}, map[string]int{}
	for _, q := range s.Library.Questions {
		all[q.Lesson]++
		if s.priority(q) == unseen {
			left[q.Lesson]++
		}
	}
	for _, lesson := range s.Library.Lessons {
		if n := left[lesson.ID]; n > 0 && s.Completed[lesson.ID] {
			note := "on what you have read"
			if n < all[lesson.ID] {
				note = Count(n, "question") + " left"
			}
			return []Step{{AnswerQuestions, lesson.ID, "Quiz: " + lesson.Title, note, min(1+n, 5)}}
		}
	}
	return nil
}

// weakestLab returns an unfinished lab, after a lesson that has been read, on the weakest objective that has one.
func (s Standing) weakestLab() (*lab.Lab, Mastery) {
	objectives := s.Objectives()
	slices.SortStableFunc(objectives, func(a, b Mastery) int { return cmp.Compare(a.Share(), b.Share()) })
	for _, objective := range objectives {
		for _, l := range s.Library.Labs {
			if s.Completed[l.Lesson] && s.Labs[l.ID].IsZero() && slices.Contains(l.Objectives, objective.ID) {
				return l, objective
			}
		}
	}
	return nil, Mastery{}
}
