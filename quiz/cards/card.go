// Package cards holds flashcards and schedules their reviews.
package cards

// Kind says how a card is asked.
type Kind string

// The kinds of card.
const (
	// Basic asks the front and answers with the back. A card without a kind is basic.
	Basic Kind = "basic"
	// Cloze hides the parts of the front that are written {{c1::like this}}.
	Cloze Kind = "cloze"
	// Interview is answered aloud. Its back lists the points that a good answer makes.
	Interview Kind = "interview"
)

// Format says how a card's sides are written.
type Format string

// The formats.
const (
	// Markdown is the format of a course's cards.
	Markdown Format = "markdown"
	// Text is the format of the learner's own cards. It reads as it was typed: see Blocks.
	Text Format = "text"
)

// Card is one fact. A card without a format is Markdown.
type Card struct {
	ID         string   `json:"id"`
	Objectives []string `json:"objectives"`
	Front      string   `json:"front"`
	Back       string   `json:"back"`
	Lesson     string   `json:"lesson"`
	Kind       Kind     `json:"kind"`
	Format     Format   `json:"format"`
	// Number says which gaps a cloze card hides, as the 2 of {{c2::this}}. Zero hides them all.
	Number int `json:"cloze,omitempty"`
	// Note is the id of the note that the card was made from, unless that is the card's own.
	Note string `json:"-"`
	// Converted is set for a card of the learner's that is stored as Markdown, and read as text.
	Converted bool `json:"-"`
	// Line is where the card starts in its lesson's file of cards.
	Line int `json:"-"`
}
