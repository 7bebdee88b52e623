package study

import (
	"math/rand/v2"
	"testing"
	"time"

	"tftutor/content"
	"tftutor/lessons"
	"tftutor/progress"
	"tftutor/quiz/cards"
)

// learner does whatever the round says, and remembers as well as FSRS expects.
type learner struct {
	Standing
	random *rand.Rand
	// fresh, old and minutes count one day's work.
	fresh, old, minutes int
}

func newLearner(library *lessons.Library, exam string, seed uint64, days int) *learner {
	now := time.Date(2026, 3, 2, 18, 0, 0, 0, time.UTC)
	return &learner{random: rand.New(rand.NewPCG(seed, 0)), Standing: Standing{Library: library, Now: now, Summary: progress.Summary{
		Settings:  map[progress.Setting]string{progress.Exam: exam, progress.ExamDate: now.AddDate(0, 0, days).Format(time.DateOnly)},
		Completed: map[string]bool{}, Read: map[string]time.Time{}, Labs: map[string]time.Time{},
		Answers: map[string]progress.Answer{}, Schedules: map[string]cards.Schedule{},
	}}}
}

func (l *learner) do(step Step) {
	switch l.minutes += step.Minutes; step.Activity {
	case ReadLesson:
		l.Completed[step.ID], l.Read[step.ID] = true, l.Now
	case DoLab:
		l.Labs[step.ID] = l.Now
	case AnswerQuestions:
		for _, q := range l.Quiz(step.ID, l.random) {
			l.Answers[q.ID] = progress.Answer{Right: l.random.Float64() < 0.75, At: l.Now}
		}
	case ReviewCards:
		for card := l.Deck("").Next(); card != nil; card = l.Deck("").Next() {
			l.review(card)
		}
	}
}

func (l *learner) review(card *cards.Card) {
	schedule, grade := l.Schedules[card.ID], cards.Good
	if schedule.Phase == cards.New {
		l.fresh++
	} else if schedule.LastDay < l.today() {
		l.old++
	}
	if l.random.Float64() > max(schedule.Recall(l.Now), 0.6) {
		grade = cards.Again
	}
	l.Schedules[card.ID] = cards.DefaultScheduler().Next(schedule, grade, l.Now)
}

func TestSixtyDaysStayWithinTheLimitsAndReachEveryObjective(t *testing.T) {
	library, err := lessons.Load(content.FS)
	if err != nil {
		t.Fatal(err)
	}
	for seed, exam := range lessons.Exams() {
		t.Run(exam.ID, func(t *testing.T) {
			t.Parallel()
			l, longest := newLearner(library, exam.ID, uint64(seed), 60), 0
			for day := range 60 {
				l.fresh, l.old, l.minutes = 0, 0, 0
				// There is a week's break, and now and then a day off.
				away := day >= 25 && day < 32 || l.random.IntN(10) == 0
				for round := l.Round(); !away && len(round) > 0 && round[0].Activity != SitExam; round = l.Round() {
					l.do(round[0])
				}
				if longest = max(longest, l.minutes); l.fresh > mostNewCards || l.old > defaultReviews || l.minutes > 120 {
					t.Errorf("day %d had %d new cards, %d old ones and %d minutes", day, l.fresh, l.old, l.minutes)
				}
				l.Now = l.Now.AddDate(0, 0, 1)
			}
			least := 1.0
			for _, objective := range l.Objectives() {
				if least = min(least, objective.Share()); objective.Share() < 0.5 {
					t.Errorf("on the day, %s is at %.0f%%", objective.ID, 100*objective.Share())
				}
			}
			if next := l.NextLesson(); next != nil {
				t.Errorf("%s was never read", next.ID)
			}
			t.Logf("longest day %d minutes, weakest objective %.0f%%, %d labs", longest, 100*least, len(l.Labs))
		})
	}
}

func TestABacklogIsWorkedOffBeforeNewCards(t *testing.T) {
	s := standing()
	s.Settings[progress.ReviewsPerDay], s.Completed = "1", map[string]bool{"second": true}
	old := cards.DefaultScheduler().Next(cards.Schedule{}, cards.Easy, s.Now.AddDate(0, -1, 0))
	s.Schedules = map[string]cards.Schedule{"other": old, "first": old}
	if deck := s.Deck(""); len(deck.Due) != 1 || deck.Backlog != 1 || len(deck.New) != 0 || deck.Held != 1 {
		t.Errorf("got %+v", deck)
	}
}

func TestATrapAndAWrongAnswerComeBackLater(t *testing.T) {
	s := standing()
	s.Schedules = map[string]cards.Schedule{"first": cards.DefaultScheduler().Next(cards.Schedule{}, cards.Easy, s.Now)}
	s.Traps, s.Answers = map[string]time.Time{"first": s.Now}, map[string]progress.Answer{"q": {At: s.Now}}
	if round := s.Round(); round[0].Activity != ReadLesson {
		t.Errorf("at once, the round is %+v", round)
	}
	s.Now = s.Now.AddDate(0, 0, 1)
	if round := s.Round(); round[0].Title != "Review 1 card" || round[1].ID != Missed {
		t.Errorf("a day later, the round is %+v", round)
	}
	s.Schedules["first"] = cards.DefaultScheduler().Next(s.Schedules["first"], cards.Good, s.Now)
	if s.Now = s.Now.AddDate(0, 0, 1); len(s.Deck("").Due) > 0 {
		t.Error("the trap's card comes back after it was reviewed")
	}
}

func TestANearExamBringsFadingCardsForward(t *testing.T) {
	s := standing()
	s.Schedules = map[string]cards.Schedule{"first": cards.DefaultScheduler().Next(cards.Schedule{}, cards.Easy, s.Now.AddDate(0, 0, -4))}
	before := len(s.Deck("").Due)
	s.Settings[progress.ExamDate] = s.Now.AddDate(0, 0, 2).Format(time.DateOnly)
	if before != 0 || len(s.Deck("").Due) != 1 || s.lessonsPerDay() != 2 {
		t.Errorf("due: %d without a date and %d with one; %d lessons a day", before, len(s.Deck("").Due), s.lessonsPerDay())
	}
}
