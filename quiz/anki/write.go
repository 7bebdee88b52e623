package anki

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"tftutor/quiz/cards"
)

const header = "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"

// exported is a note as both kinds of export have it.
type exported struct {
	*cards.Card
	guid, deck, front, back, tags string
}

// export returns the notes that some cards were made from. deck names the deck under "tftutor" that a card goes to.
func export(all []*cards.Card, deck func(*cards.Card) string) []exported {
	var notes []exported
	for _, card := range all {
		if card.Note != "" {
			continue
		}
		tags := []string{"tftutor"}
		for _, tag := range append(slices.Clone(card.Objectives), card.Lesson) {
			if tag != "" {
				tags = append(tags, "tftutor::"+strings.NewReplacer("/", "::", " ", "-").Replace(tag))
			}
		}
		notes = append(notes, exported{
			Card: card, guid: guidPrefix + cards.OneLine(withoutControls(card.ID)), tags: withoutControls(strings.Join(tags, " ")),
			deck:  "tftutor::" + cards.OneLine(withoutControls(strings.ReplaceAll(deck(card), "::", ":"))),
			front: toHTML(card, card.Front), back: toHTML(card, card.Back),
		})
	}
	return notes
}

// Write writes cards as text for Anki 2.1.54 or later. The deck is a column, because Anki creates only
// decks that are named so. Fields go by position, since their names are translated. Text can only
// name a note type, so Anki must have two that are called Basic and Cloze: WritePackage needs none.
func Write(out io.Writer, all []*cards.Card, deck func(*cards.Card) string) error {
	var b strings.Builder
	b.WriteString(header)
	for _, n := range export(all, deck) {
		kind := "Basic"
		if n.Kind == cards.Cloze {
			kind = "Cloze"
		}
		fields := []string{n.guid, kind, n.deck, n.front, n.back, n.tags}
		for i, field := range fields {
			if strings.ContainsAny(field, "\"\t\n") {
				fields[i] = `"` + strings.ReplaceAll(field, `"`, `""`) + `"`
			}
		}
		fmt.Fprintln(&b, strings.Join(fields, "\t"))
	}
	_, err := io.WriteString(out, b.String())
	return err
}
