package question

import (
	"math/rand/v2"
	"slices"

	"tftutor/internal/markdown"
	"tftutor/internal/theme"
	"tftutor/lessons"
	"tftutor/quiz/exam"
)

// InExam returns an item of a sitting, or nil if it is no question. Its options are in the same
// order each time, and every pick stays open to change until Reveal.
func InExam(t *theme.Theme, renderer *markdown.Renderer, library *lessons.Library, sitting *exam.Sitting, at int) *Model {
	item := sitting.Items[at]
	q := library.Question(item.Question)
	if q == nil {
		return nil
	}
	m := New(t, renderer, q, rand.New(rand.NewPCG(sitting.Seed, uint64(at))))
	m.held, m.chosen = true, slices.DeleteFunc(slices.Clone(item.Chosen), func(option int) bool { return option < 0 || option >= len(m.order) })
	return m
}

// Chosen returns the options picked so far.
func (m *Model) Chosen() []int { return slices.Clone(m.chosen) }

// Reveal grades the options picked so far, and explains them all.
func (m *Model) Reveal() {
	m.answer()
	m.draw()
}
