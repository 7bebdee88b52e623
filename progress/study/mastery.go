package study

import (
	"strings"
	"time"

	"tftutor/lessons"
	"tftutor/quiz/cards"
)

// How many days a right answer and a finished lab take to fade to nine tenths.
const answerStability, labStability = 10, 30

// Mastery is how much of a subject is known: each card that has left its learning steps counts
// as the chance of recalling it now. A right answer and a finished lab start at one, and fade alike.
type Mastery struct {
	// ID and Domain are set for a single objective.
	ID, Domain string
	Title      string
	// Items counts the subject's questions, cards and labs.
	Items int
	known float64
}

// Share runs from 0 to 1.
func (m Mastery) Share() float64 { return m.known / float64(max(m.Items, 1)) }

// ObjectiveNumber returns the 3b of associate/3b.
func ObjectiveNumber(id string) string { return id[strings.Index(id, "/")+1:] }

// Masteries returns mastery by the domains of the learner's exam, or without one by chapter.
func (s Standing) Masteries() []Mastery {
	var all []Mastery
	index := map[string]int{}
	group := func(id, title string) {
		if len(all) == 0 || all[len(all)-1].Title != title {
			all = append(all, Mastery{Title: title})
		}
		index[id] = len(all) - 1
	}
	if exam, ok := s.Exam(); ok {
		for _, objective := range exam.Objectives {
			group(objective.ID, objective.Domain)
		}
	} else {
		for _, lesson := range s.Library.Lessons {
			group(lesson.ID, lesson.Chapter)
		}
	}
	return s.measure(all, index)
}

// Objectives returns mastery of each objective of the learner's exam, or without one of both exams.
func (s Standing) Objectives() []Mastery {
	objectives := s.objectives()
	all, index := make([]Mastery, len(objectives)), map[string]int{}
	for i, objective := range objectives {
		all[i], index[objective.ID] = Mastery{ID: objective.ID, Domain: objective.Domain, Title: objective.Title}, i
	}
	return s.measure(all, index)
}

func (s Standing) objectives() []lessons.Objective {
	if exam, ok := s.Exam(); ok {
		return exam.Objectives
	}
	return lessons.Objectives()
}

// measure fills in masteries. index says which of them each lesson or objective counts towards.
func (s Standing) measure(all []Mastery, index map[string]int) []Mastery {
	s.eachItem(func(subjects []string, known float64) {
		for _, id := range subjects {
			if at, ok := index[id]; ok {
				all[at].Items++
				all[at].known += known
			}
		}
	})
	return all
}

// Weakest returns the objective with the most questions last answered wrongly, and their number.
func (s Standing) Weakest() (weakest lessons.Objective, missed int) {
	misses := map[string]int{}
	for _, q := range s.Questions(Missed) {
		for _, id := range q.Objectives {
			misses[id]++
		}
	}
	for _, objective := range s.objectives() {
		if misses[objective.ID] > missed {
			weakest, missed = objective, misses[objective.ID]
		}
	}
	return weakest, missed
}

// Streak counts the study days in a row that end today or yesterday.
func (s Standing) Streak() int {
	day, streak := cards.DayOf(s.Now), 0
	if s.Days[day] == 0 {
		day--
	}
	for ; s.Days[day] > 0; day-- {
		streak++
	}
	return streak
}

// eachItem visits every question, card and finished lab with the ids of its lesson and its objectives.
func (s Standing) eachItem(visit func(subjects []string, known float64)) {
	for _, q := range s.Library.Questions {
		known := 0.0
		if answer := s.Answers[q.ID]; answer.Right {
			known = s.fading(answer.At, answerStability)
		}
		visit(append([]string{q.Lesson}, q.Objectives...), known)
	}
	for _, l := range s.Library.Labs {
		// Labs are too many to do them all, so only those that were finished count.
		if finished, ok := s.Labs[l.ID]; ok {
			visit(append([]string{l.Lesson}, l.Objectives...), s.fading(finished, labStability))
		}
	}
	for _, card := range s.Library.Cards {
		known := 0.0
		if schedule := s.Schedules[card.ID]; schedule.Phase == cards.Review {
			known = schedule.Recall(s.Now)
		}
		visit(append([]string{card.Lesson}, card.Objectives...), known)
	}
}

// fading returns how much is left, now, of something that was known at a time.
func (s Standing) fading(known time.Time, days float64) float64 {
	return cards.Schedule{Memory: cards.Memory{Stability: days}, Phase: cards.Review, LastDay: cards.DayOf(known.In(s.Now.Location()))}.Recall(s.Now)
}
