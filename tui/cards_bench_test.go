package tui

import (
	"fmt"
	"io"
	"testing"

	"tftutor/progress"
	"tftutor/quiz/cards"
	"tftutor/simulator/terminal"
)

// withDueCards returns a learner whose own cards have all been learned, and are all due.
func withDueCards(b *testing.B, count int) *driver {
	d := onlyOwnCards(b)
	d.alter = nil
	d.must(d.store.Choose(progress.ReviewsPerDay, "500"))
	all := make([]*cards.Card, count)
	for i := range all {
		all[i] = cards.NewNote(fmt.Sprint("own-", i), fmt.Sprint("What is number ", i, "?"), "An answer of the usual length")
	}
	d.must(d.store.WriteCards(all...))
	start := d.now
	for i, card := range all {
		d.now = start.AddDate(0, 0, -30-i%200)
		_, err := d.store.Review(card.ID, cards.Easy)
		d.must(err)
	}
	d.now = start
	d.start(80, 24, Cards{}, nil)
	return d
}

// reviewer turns a card, grades it and takes the grade back, for as long as a benchmark runs.
type reviewer struct {
	terminal.Recorder
	b     *testing.B
	lines int
	done  bool
}

func (r *reviewer) ReadLine(terminal.Prompt) (string, error) {
	replies := []string{"", "3", "u"}
	if r.done = r.done || r.lines%len(replies) == 0 && !r.b.Loop(); r.done {
		return "", io.EOF
	}
	r.lines++
	return replies[(r.lines-1)%len(replies)], nil
}

// Each round is a review and its undoing, so that the deck never runs out. Each of the two reads the deck.
func BenchmarkReviewAndUndo(b *testing.B) {
	for _, count := range []int{2_000, 20_000} {
		b.Run(fmt.Sprint("screen/", count), func(b *testing.B) {
			d := withDueCards(b, count)
			d.see("500 due")
			for b.Loop() {
				d.press("<enter>", "3")
				d.model.View()
				d.press("u")
			}
		})
		b.Run(fmt.Sprint("plain/", count), func(b *testing.B) { withDueCards(b, count).plainCards(&reviewer{b: b}) })
	}
}
