package quiz

import (
	"math/rand/v2"
	"slices"
)

// Answer is what a learner gave.
type Answer struct {
	// Chosen holds indexes into the question's Options, in the learner's order for an Order question.
	Chosen []int
	// Typed is the answer to a Command question.
	Typed string
}

// Result is a graded answer.
type Result struct {
	Correct bool
	// Chosen holds the options that the learner picked. For a Command question it holds the option
	// that means the same as what was typed, if there is one.
	Chosen []int
	// Differences says, in plain sentences, how a wrong command differs from the nearest right one.
	Differences []string
}

// Grade judges an answer. There is no partial credit.
func (q *Question) Grade(a Answer) Result {
	switch q.Kind {
	case Command:
		return q.gradeCommand(a.Typed)
	case Order:
		return Result{Correct: slices.Equal(a.Chosen, q.Key()), Chosen: a.Chosen}
	default:
		chosen := slices.Compact(slices.Sorted(slices.Values(a.Chosen)))
		return Result{Correct: slices.Equal(chosen, q.Key()), Chosen: a.Chosen}
	}
}

// Key returns the indexes of the correct options, in order.
func (q *Question) Key() []int {
	var key []int
	for i, option := range q.Options {
		if option.Correct {
			key = append(key, i)
		}
	}
	return key
}

// Shuffled returns the indexes of the options in an order to show them in. True stays before False,
// and an Order question never starts out solved.
func (q *Question) Shuffled(random *rand.Rand) []int {
	order := random.Perm(len(q.Options))
	switch {
	case q.Kind == Boolean:
		slices.Sort(order)
	case q.Kind == Order && len(order) > 1:
		for slices.IsSorted(order) {
			order = random.Perm(len(order))
		}
	}
	return order
}
