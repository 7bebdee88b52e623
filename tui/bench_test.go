package tui

import (
	"cmp"
	"slices"
	"testing"

	"tftutor/lessons"
)

func BenchmarkKeyInTheLongestLesson(b *testing.B) {
	course, err := builtInCourse()
	if err != nil {
		b.Fatal(err)
	}
	longest := slices.MaxFunc(course.Lessons, func(a, b *lessons.Lesson) int { return cmp.Compare(len(a.Body), len(b.Body)) })
	d := newcomer(b)
	d.alter = func(library *lessons.Library) { *library = *course }
	d.start(160, 50, Lesson{ID: longest.ID}, nil)
	d.see(longest.Title)
	for b.Loop() {
		d.press("<pgdown>", "<pgup>")
		d.model.View()
	}
}

func BenchmarkKeyWithLongScrollback(b *testing.B) {
	d := newDriver(b, 160, 50, Sandbox{})
	d.run(`for i in {1..500}; do for j in {1..100}; do echo "  + id = (known after apply)"; done; done`)
	for b.Loop() {
		d.press("a", "<backspace>")
		d.model.View()
	}
}
