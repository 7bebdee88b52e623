package cards_test

import (
	"math"
	"slices"
	"testing"
	"time"
	_ "time/tzdata"

	"tftutor/quiz/cards"
)

// The reference values are those of py-fsrs and go-fsrs, which start at this moment.
func referenceStart() time.Time { return time.Date(2022, 11, 29, 12, 30, 0, 0, time.UTC) }

func TestReferenceIntervals(t *testing.T) {
	scheduler := cards.DefaultScheduler()
	scheduler.MaxDays = 36500
	good, again := []cards.Grade{cards.Good}, []cards.Grade{cards.Again}
	var s cards.Schedule
	var got []int
	now := referenceStart()
	for _, grade := range slices.Concat(slices.Repeat(good, 6), slices.Repeat(again, 2), slices.Repeat(good, 5)) {
		s = scheduler.Next(s, grade, now)
		got = append(got, s.Days)
		now = now.AddDate(0, 0, s.Days)
		if s.InSteps() {
			now = s.Due
		}
	}
	if want := []int{0, 2, 11, 46, 163, 498, 0, 0, 2, 4, 7, 12, 21}; !slices.Equal(got, want) {
		t.Errorf("intervals = %v, want %v", got, want)
	}
}

func TestReferenceMemory(t *testing.T) {
	now := referenceStart()
	s := cards.DefaultScheduler().Next(cards.Schedule{}, cards.Again, now)
	for _, gap := range []int{0, 1, 3, 8, 21} {
		now = now.AddDate(0, 0, gap)
		s = cards.DefaultScheduler().Next(s, cards.Good, now)
	}
	if math.Abs(s.Stability-53.62691) > 1e-4 || math.Abs(s.Difficulty-6.3574867) > 1e-4 {
		t.Errorf("memory = %+v, want 53.62691 and 6.3574867", s.Memory)
	}
}

func TestReferenceEasyBottomsOut(t *testing.T) {
	var s cards.Schedule
	for range 10 {
		s = cards.DefaultScheduler().Next(s, cards.Easy, referenceStart())
	}
	if s.Difficulty != 1 {
		t.Errorf("difficulty = %v, want 1", s.Difficulty)
	}
}

func TestFirstSteps(t *testing.T) {
	now := referenceStart()
	for grade, want := range map[cards.Grade]time.Duration{cards.Again: time.Minute, cards.Hard: 330 * time.Second, cards.Good: 10 * time.Minute} {
		s := cards.DefaultScheduler().Next(cards.Schedule{}, grade, now)
		if s.Due.Sub(now) != want || s.IsDue(now) || !s.IsDue(now.Add(want)) {
			t.Errorf("%v: due after %v, want %v", grade, s.Due.Sub(now), want)
		}
	}
}

func TestDayTurnsAtFourAcrossDaylightSaving(t *testing.T) {
	zone, err := time.LoadLocation("Europe/Berlin")
	if err != nil {
		t.Fatal(err)
	}
	for _, date := range []time.Time{time.Date(2026, 3, 29, 4, 0, 0, 0, zone), time.Date(2026, 10, 25, 4, 0, 0, 0, zone)} {
		s := cards.Schedule{Phase: cards.Review, Days: 1, LastDay: cards.DayOf(date.Add(-12 * time.Hour))}
		if s.IsDue(date.Add(-time.Second)) || !s.IsDue(date) {
			t.Errorf("the card does not fall due at %v", date)
		}
	}
}

func TestClockMovingBackCountsAsTheSameDay(t *testing.T) {
	scheduler, now := cards.DefaultScheduler(), referenceStart()
	s := scheduler.Next(cards.Schedule{}, cards.Easy, now)
	if back, same := scheduler.Next(s, cards.Good, now.AddDate(0, 0, -9)), scheduler.Next(s, cards.Good, now); back.Memory != same.Memory {
		t.Errorf("memory = %+v, want %+v", back.Memory, same.Memory)
	}
}
