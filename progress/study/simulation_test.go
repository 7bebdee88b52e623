package study

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"tftutor/content"
	"tftutor/lessons"
	"tftutor/progress"
	"tftutor/quiz/cards"
)

// learner does whatever the checklist says, and remembers as well as FSRS expects.
type learner struct {
	Standing
	random *rand.Rand
}

func newLearner(library *lessons.Library, exam string, seed uint64, days, minutes int) *learner {
	now := time.Date(2026, 3, 2, 18, 0, 0, 0, time.UTC)
	return &learner{random: rand.New(rand.NewPCG(seed, 0)), Standing: Standing{Library: library, Now: now, Summary: progress.Summary{
		Settings:  map[progress.Setting]string{progress.Exam: exam, progress.MinutesPerDay: strconv.Itoa(minutes), progress.ExamDate: now.AddDate(0, 0, days).Format(time.DateOnly)},
		Completed: map[string]bool{}, Read: map[string]time.Time{}, Labs: map[string]time.Time{},
		Places: map[string]progress.Place{}, Answers: map[string]progress.Answer{}, Schedules: map[string]cards.Schedule{},
	}}}
}

func (l *learner) do(step Step) {
	switch {
	case step.Until > 0:
		l.Places[step.ID] = progress.Place{Place: step.Until, At: l.Now}
	case step.Activity == ReadLesson:
		l.Completed[step.ID], l.Read[step.ID] = true, l.Now
	case step.Activity == DoLab:
		l.Labs[step.ID] = l.Now
	case step.Activity == AnswerQuestions:
		for _, q := range l.QuestionsLeft(step.Items) {
			l.Answers[q.ID] = progress.Answer{Right: l.random.Float64() < 0.75, At: l.Now}
		}
	default:
		for card := l.DeckOf(step.Items).Next(); card != nil; card = l.DeckOf(step.Items).Next() {
			l.review(card)
		}
	}
}

// study does a day's checklist, and checks that each step earns its tick and changes nothing else.
func (l *learner) study(t *testing.T) {
	t.Helper()
	day := l.Day(Day{})
	if budget := day.Goal.Minutes; 100*Minutes(day.Steps) > 115*budget {
		t.Errorf("%s takes %d minutes of %d", day.Date, Minutes(day.Steps), budget)
	}
	want := slices.Clone(day.Steps)
	for i, step := range want {
		l.do(step)
		want[i].Done = true
		if day = l.Day(day); !reflect.DeepEqual(day.Steps, want) {
			t.Fatalf("after step %d the day is %+v, want %+v", i, day.Steps, want)
		}
	}
}

func (l *learner) review(card *cards.Card) {
	schedule, grade := l.Schedules[card.ID], cards.Good
	if l.random.Float64() > max(schedule.Recall(l.Now), 0.6) {
		grade = cards.Again
	}
	l.Schedules[card.ID] = cards.DefaultScheduler().Next(schedule, grade, l.Now)
}

var loadCourse = sync.OnceValues(func() (*lessons.Library, error) { return lessons.Load(content.FS) })

func course(t *testing.T) *lessons.Library {
	t.Helper()
	library, err := loadCourse()
	if err != nil {
		t.Fatal(err)
	}
	return library
}

func TestEveryDayKeepsItsBudgetAndEnds(t *testing.T) {
	for seed, minutes := range []int{5, 10, 20, 45, 120} {
		exam := lessons.Exams()[seed%2].ID
		t.Run(fmt.Sprint(exam, minutes), func(t *testing.T) {
			t.Parallel()
			l := newLearner(course(t), exam, uint64(seed), 60, minutes)
			for day := range 60 {
				// There is a week's break, and now and then a day off.
				if away := day >= 25 && day < 32 || l.random.IntN(10) == 0; !away {
					l.study(t)
				}
				l.Now = l.Now.AddDate(0, 0, 1)
			}
			read, all := l.LessonsRead()
			t.Logf("%d of %d lessons, %d labs, %d cards", read, all, len(l.Labs), len(l.Schedules))
			if read < 5 || minutes >= 45 && read < all {
				t.Errorf("%d of %d lessons were read", read, all)
			}
			for _, objective := range l.Objectives() {
				if minutes >= 45 && objective.Share() < 0.5 {
					t.Errorf("on the day, %s is at %.0f%%", objective.ID, 100*objective.Share())
				}
			}
		})
	}
}

func TestTheMinutesNeededFinishTheLessonsInTime(t *testing.T) {
	last := 0
	for _, days := range []int{42, 21, 10} {
		l := newLearner(course(t), lessons.Associate, 1, days, DefaultMinutes)
		pace := l.Pace(l.Day(Day{}))
		t.Log(days, pace.Advice)
		if pace.MinutesNeeded <= last || days < 42 && pace.Verdict != Behind {
			t.Errorf("with %d days: %+v", days, pace)
		}
		last = pace.MinutesNeeded
		l.Settings[progress.MinutesPerDay] = strconv.Itoa(last)
		for day := range studyDays(days) {
			if pace := l.Pace(l.Day(Day{})); pace.Verdict == Behind {
				t.Errorf("on day %d of %d: %s", day, days, pace.Advice)
			}
			l.study(t)
			l.Now = l.Now.AddDate(0, 0, 1)
		}
		if left := l.courseLeft(); len(left) > 0 {
			t.Errorf("with %d days, %d steps are left", days, len(left))
		}
	}
}

func TestTheLaterDateThatIsAdvisedIsEnough(t *testing.T) {
	l := newLearner(course(t), lessons.Associate, 1, 10, DefaultMinutes)
	_, date, _ := strings.Cut(l.Pace(l.Day(Day{})).Advice, "move the exam to ")
	l.Settings[progress.ExamDate] = strings.TrimSuffix(date, " or later.")
	if pace := l.Pace(l.Day(Day{})); pace.Verdict != OnCourse {
		t.Errorf("on %s: %+v", date, pace)
	}
}

func TestABacklogIsMixedAndLeavesRoomForTheCourse(t *testing.T) {
	l := newLearner(course(t), lessons.Associate, 1, 42, DefaultMinutes)
	for _, card := range l.Library.Cards {
		l.Schedules[card.ID] = cards.DefaultScheduler().Next(cards.Schedule{}, cards.Easy, l.Now.AddDate(0, -2, 0))
	}
	steps := l.Day(Day{}).Steps
	due := l.DeckOf(steps[0].Items).Due
	if len(due) > 60 || due[0].Lesson == due[1].Lesson || !strings.Contains(steps[0].Note, "can wait") || steps[1].Activity != ReadLesson {
		t.Errorf("the day is %+v", steps)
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
	if round := s.Day(Day{}).Steps; round[0].Activity != ReadLesson {
		t.Errorf("at once, the round is %+v", round)
	}
	s.Now = s.Now.AddDate(0, 0, 1)
	if round := s.Day(Day{}).Steps; round[0].Title != "Review 1 card" || round[1].ID != Missed {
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
	if before != 0 || len(s.Deck("").Due) != 1 {
		t.Errorf("due: %d without a date and %d with one", before, len(s.Deck("").Due))
	}
}
