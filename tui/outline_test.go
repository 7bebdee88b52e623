package tui

import (
	"errors"
	"io"
	"math/rand/v2"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tftutor/content"
	"tftutor/lessons"
	"tftutor/progress"
	"tftutor/quiz/cards"
)

// startOnOutline runs the app on the built-in course, as the command line does.
func (d *driver) startOnOutline(whole func() (*lessons.Library, error)) {
	outline, err := lessons.Outline(content.FS)
	d.must(err)
	d.msgs = make(chan tea.Msg, 64)
	d.model, err = newModel(Config{
		Library: outline, Whole: whole, Store: d.store, Now: d.clock,
		Getenv: func(string) string { return "" }, Random: rand.New(rand.NewPCG(1, 2)),
	})
	d.must(err)
	d.send(tea.WindowSizeMsg{Width: 160, Height: 50})
}

func builtInCourse() (*lessons.Library, error) { return lessons.Load(content.FS) }

func TestTodayLooksTheSameOnceTheCourseIsLoaded(t *testing.T) {
	d := newcomer(t)
	course, err := builtInCourse()
	d.must(err)
	for i, exam := range []string{"", lessons.Associate, lessons.Advanced, "none"} {
		if exam != "" {
			d.must(d.store.Choose(progress.Exam, exam))
		}
		d.startOnOutline(func() (*lessons.Library, error) { return course, nil })
		before := d.view()
		if d.send(d.model.Init()()); d.model.config.Library != course || d.view() != before {
			t.Fatalf("for exam %q, this:\n%s\nbecame:\n%s", exam, before, d.view())
		}
		for j := i * 20; j < i*20+20; j++ {
			d.must(d.store.Answer(course.Questions[j].ID, j%3 > 0))
			_, err := d.store.Review(course.Cards[j].ID, cards.Easy)
			d.must(err)
		}
		d.must(d.store.Complete(course.Lessons[i].ID))
		d.now = d.now.Add(9 * 24 * time.Hour)
	}
}

func TestTheTerminalsAnswerDoesNotWaitForTheCourse(t *testing.T) {
	d := newcomer(t)
	d.startOnOutline(func() (*lessons.Library, error) { return nil, errors.New("loaded too soon") })
	d.model.probe.Ask(io.Discard)
	before := d.model.theme.Palette
	d.altGr("]")
	d.press("11;rgb:ffff/ffff/ffff", "<ctrl+g>")
	if d.must(d.model.close()); d.model.theme.Palette == before {
		t.Error("the answer changed no colour")
	}
}

func TestAKeyWaitsForTheWholeCourse(t *testing.T) {
	d := newcomer(t)
	d.must(d.store.Choose(progress.Exam, lessons.Associate))
	d.startOnOutline(builtInCourse)
	d.press("3", "<enter>")
	d.send(courseLoaded{})
	d.see("Mixed round", "1 of 10")

	broken := errors.New("no course")
	d.startOnOutline(func() (*lessons.Library, error) { return nil, broken })
	if _, cmd := d.model.Update(courseLoaded{}); cmd() != tea.Quit() || !errors.Is(d.model.close(), broken) {
		t.Error("the app should stop, and say why")
	}
}
