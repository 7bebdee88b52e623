package progress

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"tftutor/quiz/cards"
)

func noon() time.Time { return time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC) }

func check(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, dir string, now func() time.Time) *Store {
	t.Helper()
	s, err := Open(dir, now)
	check(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func summary(t testing.TB, s *Store) Summary {
	t.Helper()
	sum, err := s.Summary()
	check(t, err)
	return sum
}

func TestEverythingSurvivesARestart(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new folder?#%", "data")
	s := open(t, dir, noon)
	_, err := s.Review("card", cards.Easy)
	check(t, err, s.Answer("q", false), s.Answer("q", true), s.SetPlace("l", 3.5), s.Complete("l"),
		s.Choose(Exam, "advanced"), s.Put("key", []byte("value")), s.Close())

	s = open(t, dir, noon)
	sum := summary(t, s)
	if sum.Schedules["card"] != s.Scheduler().Next(cards.Schedule{}, cards.Easy, noon()) || !sum.Answers["q"].Right ||
		sum.Places["l"].Place != 3.5 || !sum.Completed["l"] || sum.Settings[Exam] != "advanced" || sum.Days[cards.DayOf(noon())] != 4 {
		t.Errorf("summary = %+v", sum)
	}
	if value, err := s.Get("key"); err != nil || string(value) != "value" {
		t.Errorf("Get = %q, %v", value, err)
	}
}

func TestUndoRestoresTheScheduleAndTheDay(t *testing.T) {
	s := open(t, t.TempDir(), noon)
	first, _ := s.Review("card", cards.Good)
	before := summary(t, s).Schedules["card"]
	second, _ := s.Review("card", cards.Again)
	check(t, s.Undo("card", second), s.Undo("card", second))
	if sum := summary(t, s); sum.Schedules["card"] != before || sum.Days[cards.DayOf(noon())] != 1 {
		t.Errorf("summary = %+v, want the schedule %+v", sum, before)
	}
	check(t, s.Undo("card", first))
	if sum := summary(t, s); len(sum.Schedules)+len(sum.Days) != 0 {
		t.Errorf("summary = %+v, want it empty", sum)
	}
}

func TestTheLastChoiceWinsWhenTheClockMovesBack(t *testing.T) {
	now := noon()
	s := open(t, t.TempDir(), func() time.Time { now = now.Add(-time.Hour); return now })
	check(t, s.Choose(Theme, "dark"), s.Choose(Theme, "light"))
	if got := summary(t, s).Settings[Theme]; got != "light" {
		t.Errorf("theme = %q", got)
	}
}

func TestInstancesThatStartTogetherLoseNothing(t *testing.T) {
	const instances, reviews = 3, 20
	dir := t.TempDir()
	var group sync.WaitGroup
	for range instances {
		group.Go(func() {
			s, err := Open(dir, noon)
			if err != nil {
				t.Error(err)
				return
			}
			defer s.Close()
			for range reviews {
				if _, err := s.Review("card", cards.Good); err != nil {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
	if got := summary(t, open(t, dir, noon)).Days[cards.DayOf(noon())]; got != instances*reviews {
		t.Errorf("%d reviews kept, want %d", got, instances*reviews)
	}
}

func TestAStoreThatCannotBeUsedIsLeftAlone(t *testing.T) {
	run := func(statement string) func(string) error {
		return func(path string) error {
			db, _ := sql.Open("sqlite", path)
			_, err := db.Exec(statement)
			return errors.Join(err, db.Close())
		}
	}
	for name, c := range map[string]struct {
		spoil func(path string) error
		want  error
	}{
		"newer":     {run("PRAGMA user_version = 99"), errNewer},
		"foreign":   {run("PRAGMA user_version = 0"), ErrDamaged},
		"garbage":   {func(path string) error { return os.WriteFile(path, bytes.Repeat([]byte("junk"), 999), 0o600) }, ErrDamaged},
		"cut short": {func(path string) error { return os.Truncate(path, 5000) }, ErrDamaged},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			path := filepath.Join(dir, FileName)
			check(t, open(t, dir, noon).Close(), c.spoil(path))
			before, _ := os.ReadFile(path)
			if _, err := Open(dir, noon); !errors.Is(err, c.want) {
				t.Errorf("Open failed with %v, want %v", err, c.want)
			}
			if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
				t.Error("the file was changed")
			}
		})
	}
}

func BenchmarkOpenAndSummary(b *testing.B) {
	const deck = 500
	for _, reviews := range []int{0, 100_000} {
		b.Run(fmt.Sprint(reviews, " reviews"), func(b *testing.B) {
			dir := b.TempDir()
			s := open(b, dir, noon)
			check(b, s.transact(func(tx *sql.Tx) (err error) {
				for i := 0; i < reviews && err == nil; i++ {
					card := fmt.Sprint(i % deck)
					_, err = tx.Exec("INSERT INTO events VALUES (?1, ?2, ?3, '3', ?1, 0, ?1)", i, reviewed, card)
					if err == nil && i >= reviews-deck {
						err = s.reschedule(tx, card)
					}
				}
				return err
			}), s.Close())
			for b.Loop() {
				s := open(b, dir, noon)
				summary(b, s)
				check(b, s.Close())
			}
		})
	}
}
