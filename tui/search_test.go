package tui

import (
	"testing"

	"tftutor/lessons"
	"tftutor/tui/internal/screen"
)

func TestSlashSearchesFromAnywhereAndComesBack(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {160, 50}} {
		d := newDriver(t, size[0], size[1], Quiz{Topic: "mixed"})
		before := d.view()
		d.press("/")
		d.see("Glossary", "Cheat sheet")
		d.press("FOLDER")
		d.see("A place for files")
		d.golden("search")
		d.press("zzz")
		d.see("Nothing has all")
		if d.press("<esc>"); d.view() != before {
			t.Errorf("the quiz was\n%s\nand is now\n%s", before, d.view())
		}
	}
}

func TestSearchPrefersTheStartOfAWord(t *testing.T) {
	course, err := builtInCourse()
	d := newcomer(t)
	d.must(err)
	d.alter = func(library *lessons.Library) { *library = *course }
	d.start(160, 50, screen.Search{}, nil)
	d.press("lock")
	d.see("locking", "force-unlock")
	d.lacks("dynamic block")
	d.press("<ctrl+u>", "ynamic")
	d.see("dynamic block")
}
