package tui

import (
	"math/rand/v2"
	"strings"
	"testing"

	"tftutor/lessons"
	"tftutor/progress"
)

func TestNoScreenPassesOnAnEscapeSequence(t *testing.T) {
	const escapes = "\x1b]0;owned\a\u009b2J"
	keys := strings.Fields(`<enter> <enter> <enter> <esc> <down> <down> <right> <tab> <end> <ctrl+n> <ctrl+x> <ctrl+g> 1 2 3 4 5 t c o l / a e`)
	random := rand.New(rand.NewPCG(7, 8))
	for course, starts := range map[string][]Request{
		"course":    {nil, Lesson{}, Lesson{ID: "files"}, Quiz{Topic: "files"}, Cards{}},
		"workbench": {Lab{}, Lab{ID: "move"}, moveLab(t)},
	} {
		for _, start := range starts {
			d := newcomer(t)
			d.course, d.alter = course, func(library *lessons.Library) { prefixTexts(library, escapes) }
			d.must(d.store.Choose(progress.Exam, lessons.Advanced))
			d.start(160, 50, start, nil)
			for range 150 {
				if view := d.model.View(); strings.Contains(view, "\x1b]0") || strings.ContainsAny(view, "\a\u009b") {
					t.Fatalf("from %#v, an escape sequence reached:\n%s", start, d.view())
				}
				d.press(keys[random.IntN(len(keys))])
				d.drain()
			}
		}
	}
}

func prefixTexts(library *lessons.Library, prefix string) {
	add := func(texts ...*string) {
		for _, text := range texts {
			*text = prefix + *text
		}
	}
	for _, lesson := range library.Lessons {
		add(&lesson.Title, &lesson.Summary, &lesson.Chapter, &lesson.Body)
		for i := range lesson.Examples {
			add(&lesson.Examples[i].Title)
		}
	}
	for _, question := range library.Questions {
		add(&question.Prompt, &question.Source)
		for i := range question.Options {
			add(&question.Options[i].Text, &question.Options[i].Why)
		}
	}
	for _, card := range library.Cards {
		add(&card.Front, &card.Back)
	}
	for _, lab := range library.Labs {
		add(&lab.Title, &lab.Task, &lab.Debrief)
		for i := range lab.Hints {
			add(&lab.Hints[i])
		}
	}
}
