package content_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"tftutor/content"
	"tftutor/lessons"
	"tftutor/lessons/check"
)

func load(tb testing.TB) *lessons.Library {
	tb.Helper()
	library, err := lessons.Load(content.FS)
	if err != nil {
		tb.Fatalf("\n%v", err)
	}
	return library
}

func report(t *testing.T, found lessons.Problems) {
	t.Helper()
	if len(found) > 0 {
		t.Errorf("\n%v", found)
	}
}

func TestWritten(t *testing.T) {
	t.Parallel()
	library := load(t)
	report(t, check.Written(library))
	t.Logf("%+v", check.MeasureGuessing(library.Questions))
}

func TestReplayed(t *testing.T) {
	t.Parallel()
	library := load(t)
	for _, lesson := range library.Lessons {
		t.Run(lesson.ID, func(t *testing.T) {
			t.Parallel()
			report(t, check.Replayed(library, lesson.ID))
		})
	}
}

func TestLabs(t *testing.T) {
	t.Parallel()
	library := load(t)
	for _, lab := range library.Labs {
		t.Run(lab.ID, func(t *testing.T) {
			t.Parallel()
			report(t, check.Labs(library, lab.ID))
		})
	}
}

func TestTheOutlineAgreesWithTheCourse(t *testing.T) {
	t.Parallel()
	outline, err := lessons.Outline(content.FS)
	if err != nil {
		t.Fatal(err)
	}
	list := func(library *lessons.Library) string {
		var text strings.Builder
		for _, l := range library.Lessons {
			fmt.Fprintln(&text, "lesson", l.ID, l.Title, l.Summary, l.Chapter, l.Tracks, l.Objectives, l.Since, l.Lab)
		}
		for _, q := range library.Questions {
			fmt.Fprintln(&text, "question", q.ID, q.Lesson, q.Objectives)
		}
		for _, c := range library.Cards {
			fmt.Fprintln(&text, "card", c.ID, c.Lesson, c.Objectives)
		}
		for _, l := range library.Labs {
			fmt.Fprintln(&text, "lab", l.ID, l.Title, l.Lesson, l.Objectives, l.Minutes)
		}
		return text.String()
	}
	if diff := udiff.Unified("course", "outline", list(load(t)), list(outline)); diff != "" {
		t.Errorf("lay these out as the comment on lessons.Outline says:\n%s", diff)
	}
}

func BenchmarkOutline(b *testing.B) {
	for b.Loop() {
		if _, err := lessons.Outline(content.FS); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		load(b)
	}
}
