package study

import (
	"strconv"
	"time"

	"tftutor/progress"
	"tftutor/quiz/cards"
)

// The daily limits, unless the learner chooses others.
const (
	defaultNewCards = 20
	defaultReviews  = 100
	// mostNewCards bounds what a near exam may raise the new cards to.
	mostNewCards = 40
	// lastDays before an exam are kept for revision and mock sittings.
	lastDays = 7
)

// examDay returns the day of the exam, if one is set and has not passed.
func (s Standing) examDay() (cards.Day, bool) {
	date, err := time.Parse(time.DateOnly, s.Settings[progress.ExamDate])
	day := cards.DayOf(date.Add(12 * time.Hour))
	return day, err == nil && day >= s.today()
}

func (s Standing) today() cards.Day { return cards.DayOf(s.Now) }

// DaysLeft counts the days to the exam, and reports whether there is one to come.
func (s Standing) DaysLeft() (int, bool) {
	day, ok := s.examDay()
	return int(day - s.today()), ok
}

// spread returns how much of some work each day must take, to finish it before the last days.
func (s Standing) spread(work int) (perDay int, ok bool) {
	left, ok := s.DaysLeft()
	days := studyDays(left)
	return (work + days - 1) / days, ok
}

func (s Standing) isToday(t time.Time) bool { return cards.DayOf(t.In(s.Now.Location())) == s.today() }

func (s Standing) limit(setting progress.Setting) (int, bool) {
	limit, err := strconv.Atoi(s.Settings[setting])
	return max(limit, 0), err == nil
}

// NewCardsPerDay returns the learner's own limit or, without one, what the exam date asks for.
func (s Standing) NewCardsPerDay() int {
	if limit, ok := s.limit(progress.NewCardsPerDay); ok {
		return limit
	}
	unseen, onTrack := 0, s.lessonsOnTrack()
	for _, card := range s.Library.Cards {
		if schedule := s.Schedules[card.ID]; onTrack[card.Lesson] && (schedule.Phase == cards.New || schedule.FirstDay == s.today()) {
			unseen++
		}
	}
	if perDay, ok := s.spread(unseen); ok {
		return min(max(perDay, defaultNewCards), mostNewCards)
	}
	return defaultNewCards
}

// ReviewsPerDay bounds the old cards of one day, so that a backlog is worked off gently.
func (s Standing) ReviewsPerDay() int {
	if limit, ok := s.limit(progress.ReviewsPerDay); ok {
		return limit
	}
	return defaultReviews
}

// leftToday returns how many more new and old cards the limits allow.
func (s Standing) leftToday() (fresh, old int) {
	fresh, old = s.NewCardsPerDay(), s.ReviewsPerDay()
	today := s.today()
	for _, schedule := range s.Schedules {
		if schedule.FirstDay == today {
			fresh--
		} else if schedule.LastDay == today {
			old--
		}
	}
	return max(fresh, 0), max(old, 0)
}

// brushingUp returns the test of whether a card should come early, because by the exam it would have faded.
func (s Standing) brushingUp() func(cards.Schedule) bool {
	const wanted, rest = 0.95, 3
	today := s.today()
	exam, ok := s.examDay()
	return func(schedule cards.Schedule) bool {
		return ok && exam-today <= lastDays && schedule.Phase == cards.Review && today-schedule.LastDay >= rest && schedule.RecallOn(exam) < wanted
	}
}
