package tui

import (
	"errors"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"tftutor/content"
	"tftutor/lessons"
	"tftutor/progress"
)

// stillLoading returns the root model of a new run on the driver's store.
func (d *driver) stillLoading(course func() (*lessons.Library, error)) *loading {
	app, err := newModel(Config{Course: course, Store: d.store, Now: d.clock, Getenv: func(string) string { return "" }})
	d.must(err)
	root := &loading{app: app}
	root.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	return root
}

func TestKeysTypedWhileTheCourseLoadsAreKept(t *testing.T) {
	d := newcomer(t)
	d.must(d.store.Choose(progress.Exam, lessons.Associate))
	root := d.stillLoading(builtInCourse)
	if view := root.View(); !strings.Contains(view, "tftutor") {
		t.Errorf("the first frame is %q", view)
	}
	root.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("3")})
	next, _ := root.Update(root.Init()())
	if next != root.app || !strings.Contains(next.View(), "Mixed round") {
		t.Errorf("the key did not open the quiz:\n%s", next.View())
	}
}

func TestACourseThatCannotLoadStopsTheApp(t *testing.T) {
	broken := errors.New("no course")
	root := newcomer(t).stillLoading(func() (*lessons.Library, error) { return nil, broken })
	if _, cmd := root.Update(root.Init()()); cmd() != tea.Quit() || !errors.Is(root.app.close(), broken) {
		t.Error("the app should stop, and say why")
	}
}

func builtInCourse() (*lessons.Library, error) { return lessons.Load(content.FS) }
