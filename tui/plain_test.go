package tui

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"tftutor/lessons"
	"tftutor/simulator/terminal"
)

// slowTypist takes an hour over each line that starts with a space.
type slowTypist struct {
	terminal.Recorder
	now *time.Time
}

func (s *slowTypist) ReadLine(prompt terminal.Prompt) (string, error) {
	line, err := s.Recorder.ReadLine(prompt)
	if strings.HasPrefix(line, " ") {
		*s.now = s.now.Add(time.Hour)
	}
	return line, err
}

func TestAPlainExamLabKeepsTheRulesAndTheClock(t *testing.T) {
	d := onWorkbench(t, 80, 24, nil)
	typist := &slowTypist{now: &d.now}
	typist.Answers = []string{"", "w", "hint", "xray", " exit", "w", " " + migrate, "reset", " no", " rm new.tfstate"}
	config := Config{Course: d.model.config.Course, Store: d.store, Start: Exam{ID: lessons.Advanced}, Now: d.clock, Random: rand.New(rand.NewPCG(1, 2))}
	d.must(RunPlain(config, Lines{Terminal: typist, Width: 200}))
	rest := typist.All.String()
	if strings.Contains(rest, "Met:") || strings.Contains(rest, "solved") {
		t.Errorf("a goal was ticked:\n%s", rest)
	}
	for _, text := range []string{"Goal: The backend", "hint is turned off", "xray is turned off", "180 minutes left", "cannot be undone", "Time is up", "Labs: 1 of 1, 100%"} {
		var found bool
		if _, rest, found = strings.Cut(rest, text); !found {
			t.Fatalf("no %q in its turn in:\n%s", text, typist.All.String())
		}
	}
	d.start(80, 24, Exam{}, nil)
	d.see("See your last report", "100%")
}
