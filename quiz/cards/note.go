package cards

import (
	"cmp"
	"fmt"
)

// OwnPrefix starts the id of every card that the learner wrote or brought from elsewhere.
const OwnPrefix = "own-"

// NewNote returns two sides of text as a note: what is stored, edited and exported as one.
// It is a cloze if its front has a gap.
func NewNote(id, front, back string) *Card {
	note := &Card{ID: id, Front: Trim(front), Back: Trim(back), Kind: Basic, Format: Text}
	if HasCloze(note.Front) {
		note.Kind = Cloze
	}
	return note
}

// NoteID returns the id under which a card's sides are stored.
func (c *Card) NoteID() string { return cmp.Or(c.Note, c.ID) }

// Expand returns the cards that a note makes: one for each number among its gaps, or else itself.
// The first has the note's id, and so the history of a note that was asked as one card.
func (c *Card) Expand() []*Card {
	numbers := c.Numbers()
	if len(numbers) == 0 || c.Converted {
		return []*Card{c}
	}
	all := make([]*Card, len(numbers))
	for i, number := range numbers {
		card := *c
		card.Number = number
		if i > 0 {
			card.ID, card.Note = fmt.Sprintf("%s-c%d", c.ID, number), c.ID
		}
		all[i] = &card
	}
	return all
}
