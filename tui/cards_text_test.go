package tui

import (
	"math/rand/v2"
	"strings"
	"testing"

	"tftutor/lessons"
	"tftutor/progress"
	"tftutor/quiz/cards"
	"tftutor/simulator/terminal"
)

// onlyOwnCards returns a driver for a course without cards.
func onlyOwnCards(t testing.TB) *driver {
	d := newcomer(t)
	d.alter = func(library *lessons.Library) { library.Cards = nil }
	d.must(d.store.Choose(progress.Exam, lessons.Advanced))
	return d
}

func (d *driver) plainCards(lines terminal.Terminal) {
	config := Config{Course: d.model.config.Course, Store: d.store, Start: Cards{}, Now: d.clock, Random: rand.New(rand.NewPCG(1, 2))}
	d.must(RunPlain(config, Lines{Terminal: lines, Width: 80}))
}

func TestACardReadsAsItWasTypedInTheForm(t *testing.T) {
	for _, text := range []string{"~> 5.0", "-", "443.", "# or //", "(_x_) a * b * c **/*.tf", `C:\me\.x &copy=1`, "[a](b) [...] <ID>", "---"} {
		d := onlyOwnCards(t)
		d.start(80, 24, nil, nil)
		d.press("4", "<down>", "<down>", "<down>", "<down>", "<down>", "<enter>", "<enter>", "Is it "+text, "<enter>")
		d.see("Is it " + text)
		d.press(text, "<enter>")
		d.see("Is it " + text)
		d.start(80, 24, Cards{}, nil)
		d.press("<enter>")
		d.see("Is it "+text+" ", "│   "+text+" ")
		typist := &terminal.Recorder{Answers: []string{""}}
		d.plainCards(typist)
		if got := typist.All.String(); !strings.Contains(got, "\nIs it "+text+"\n") || !strings.Contains(got, "\n"+text+"\n") {
			t.Errorf("no %q in plain mode:\n%s", text, got)
		}
	}
}

func TestEachNumberOfAGapIsTypedOnItsOwnCard(t *testing.T) {
	d := onlyOwnCards(t)
	d.must(d.store.Choose(progress.TypedAnswers, "true"))
	d.must(d.store.WriteCards(cards.NewNote("own-1", "{{c1::~> 5.0}} or\n    {{c2::q}}", "")))
	d.start(80, 24, Cards{}, nil)
	d.see("│   [...] or ", "│       q ")
	d.press("~> 5.0", "<enter>")
	d.see("✓ You typed: ~> 5.0")
	d.press("4")
	typist := &terminal.Recorder{Answers: []string{"q"}}
	d.plainCards(typist)
	if got := typist.All.String(); !strings.Contains(got, "~> 5.0 or\n    [blank]\n") || !strings.Contains(got, "What you typed is right") {
		t.Errorf("in plain mode:\n%s", got)
	}
}
