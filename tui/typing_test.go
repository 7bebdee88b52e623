package tui

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"tftutor/tui/internal/screen"
)

// fields returns a way to each place where text is typed.
func fields(t *testing.T) map[string]func() *driver {
	on := func(start Request, keys ...string) func() *driver {
		return func() *driver {
			d := newDriver(t, 80, 24, start)
			if start == (Sandbox{}) {
				d.ready()
			}
			d.press(keys...)
			return d
		}
	}
	return map[string]func() *driver{
		"shell": on(Sandbox{}), "output": on(Sandbox{}, "<ctrl+f>"), "search": on(screen.Search{}), "find": on(Lesson{ID: "files"}, "<ctrl+f>"),
		"typed answer": on(Quiz{Topic: "files"}, strings.Fields(strings.Repeat("<ctrl+n> ", 5))...),
		"card":         on(nil, strings.Fields("4 "+strings.Repeat("<down> ", 5)+"<enter> <enter>")...),
		"editor": func() *driver {
			d := on(Sandbox{}, "edit new.txt", "<enter>")()
			d.see("ctrl+s save")
			return d
		},
	}
}

func TestAltGrTypesInEveryField(t *testing.T) {
	const typed = `{[]}\|@~#€`
	for name, open := range fields(t) {
		d := open()
		if d.altGr(typed); !strings.Contains(d.view(), typed) {
			t.Errorf("%s shows:\n%s", name, d.view())
		}
	}
}

func TestWideCharactersAreEditedWholeAndStayOnTheScreen(t *testing.T) {
	for name, open := range fields(t) {
		d := open()
		d.press("日本e\u0301👩‍💻語", "<left>", "<backspace>", "<left>", "界")
		if want := "日本界e\u0301語"; !strings.Contains(d.view(), want) {
			t.Errorf("%s lacks %s:\n%s", name, want, d.view())
		}
		for _, width := range []int{20, 21} {
			d.send(tea.WindowSizeMsg{Width: width, Height: 5})
			for _, last := range []string{"一", "二", "三", "四", "五", "六", "七", "八", "九", "十"} {
				d.press("<end>", last)
				if d.fits(); !strings.Contains(d.view(), last) {
					t.Errorf("%s hides the %s just typed:\n%s", name, last, d.view())
				}
			}
			d.press("<ctrl+u>", "x")
		}
	}
}
