package cards

import (
	"math"
	"time"
)

// Grade is how well a card was remembered.
type Grade int

// The grades.
const (
	Again Grade = iota + 1
	Hard
	Good
	Easy
)

// String returns the grade's name.
func (g Grade) String() string { return [...]string{"Again", "Hard", "Good", "Easy"}[g-Again] }

// Phase is where a card is in its life.
type Phase int

// The phases. In Learning and Relearning a card comes back in minutes, and in Review in days.
const (
	New Phase = iota
	Learning
	Review
	Relearning
)

// Schedule is what a card's reviews add up to. The zero value is a new card.
type Schedule struct {
	Memory
	Phase Phase
	// Step is the place among the learning or relearning steps, and Due when that step ends.
	Step int
	Due  time.Time
	// Days is the interval of a card in Review, counted from LastDay.
	Days              int
	FirstDay, LastDay Day
}

// IsDue reports whether a card that has been seen should be seen again.
func (s Schedule) IsDue(now time.Time) bool {
	if s.Phase == Review {
		return DayOf(now) >= s.DueDay()
	}
	return s.Phase != New && !now.Before(s.Due)
}

// DueDay returns the day on which a card in Review falls due.
func (s Schedule) DueDay() Day { return s.LastDay + Day(s.Days) }

// InSteps reports whether the card comes back in minutes.
func (s Schedule) InSteps() bool { return s.Phase == Learning || s.Phase == Relearning }

// Recall returns the chance of remembering the card now.
func (s Schedule) Recall(now time.Time) float64 { return s.RecallOn(DayOf(now)) }

// RecallOn returns the chance of remembering the card on a day.
func (s Schedule) RecallOn(day Day) float64 {
	if s.Phase == New {
		return 0
	}
	return s.recall(int(day - s.LastDay))
}

// Scheduler is FSRS-6 with learning steps, and without fuzz: the same reviews give the same schedule.
type Scheduler struct {
	// Retention is the chance of recall at which a card falls due.
	Retention                      float64
	MaxDays                        int
	LearningSteps, RelearningSteps []time.Duration
}

// DefaultScheduler returns FSRS's defaults, with intervals of at most a year.
func DefaultScheduler() Scheduler {
	return Scheduler{
		Retention:       0.9,
		MaxDays:         365,
		LearningSteps:   []time.Duration{time.Minute, 10 * time.Minute},
		RelearningSteps: []time.Duration{10 * time.Minute},
	}
}

// Next returns the schedule after a review. A clock that has moved back counts as no time passed.
func (r Scheduler) Next(s Schedule, g Grade, now time.Time) Schedule {
	today := DayOf(now)
	if s.Phase == New {
		s = Schedule{Memory: firstMemory(g), Phase: Learning, FirstDay: today}
	} else {
		s.Memory = s.after(g, int(today-s.LastDay))
	}
	s.LastDay = today
	if s.Phase == Review && g == Again {
		s.Phase = Relearning
	}
	if step, wait, ok := r.nextStep(s, g); ok {
		s.Step, s.Due, s.Days = step, now.Add(wait), 0
		return s
	}
	s.Phase, s.Step, s.Due = Review, 0, time.Time{}
	s.Days = min(max(int(math.Round(s.daysUntil(r.Retention))), 1), r.MaxDays)
	return s
}

// nextStep reports false when the card leaves its steps, or was not in them.
func (r Scheduler) nextStep(s Schedule, g Grade) (step int, wait time.Duration, ok bool) {
	steps := r.LearningSteps
	if s.Phase == Relearning {
		steps = r.RelearningSteps
	}
	switch {
	case s.Phase == Review, s.Step >= len(steps), g == Easy, g == Good && s.Step == len(steps)-1:
		return 0, 0, false
	case g == Again:
		return 0, steps[0], true
	case g == Good:
		return s.Step + 1, steps[s.Step+1], true
	case s.Step > 0:
		return s.Step, steps[s.Step], true
	case len(steps) == 1:
		return 0, steps[0] * 3 / 2, true
	}
	return 0, (steps[0] + steps[1]) / 2, true
}
