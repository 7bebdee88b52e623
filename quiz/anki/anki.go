// Package anki writes cards as text that Anki imports, and reads Anki's text and .apkg files and
// ordinary CSV and TSV.
//
// A file is read whole or not at all. A card's id depends only on its Anki id or, without one, its
// front, so reading a file twice gives the same ids, and reading our own export gives ours.
package anki

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"

	"tftutor/quiz/cards"
)

// MaxFileSize bounds a file, and what an .apkg unpacks to. Media in an .apkg is never unpacked.
const MaxFileSize = 256 << 20

const (
	guidPrefix = "tftutor:"
	// OwnPrefix starts the id of every card that came from elsewhere.
	OwnPrefix = "own-"
)

// note is a card as a file has it.
type note struct {
	guid, front, back string
	html              bool
	// place says where it is, such as "line 3".
	place string
}

// Read returns the cards in a file, in order. An error names the line and the cause.
func Read(data []byte) ([]*cards.Card, error) {
	if len(data) > MaxFileSize {
		return nil, errors.New("it is over the limit of 256 MiB")
	}
	read := readText
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		read = readPackage
	}
	notes, err := read(data)
	if err != nil {
		return nil, err
	}
	var found []*cards.Card
	first, places := map[string]*cards.Card{}, map[string]string{}
	for _, n := range notes {
		card := n.card()
		switch earlier := first[card.ID]; {
		case card.Front == "":
			return nil, fmt.Errorf("%s: the front is empty", n.place)
		case card.Back == "" && card.Kind != cards.Cloze:
			return nil, fmt.Errorf("%s: the back is empty", n.place)
		case earlier == nil:
			first[card.ID], places[card.ID], found = card, n.place, append(found, card)
		case earlier.Back != card.Back:
			return nil, fmt.Errorf("%s: the same card as on %s, with another back; keep one, or make their fronts differ", n.place, places[card.ID])
		}
	}
	if len(found) == 0 {
		return nil, errors.New("it holds no cards")
	}
	return found, nil
}

func (n note) card() *cards.Card {
	convert := plainToMarkdown
	if n.html {
		convert = htmlToMarkdown
	}
	card := &cards.Card{Front: convert(n.front), Back: convert(n.back), Kind: cards.Basic}
	if cards.HasCloze(card.Front) {
		card.Kind = cards.Cloze
	}
	var ours bool
	if card.ID, ours = strings.CutPrefix(n.guid, guidPrefix); !ours || card.ID == "" || strings.Trim(card.ID, "abcdefghijklmnopqrstuvwxyz0123456789-/") != "" {
		identity := "guid " + n.guid
		if n.guid == "" {
			identity = "front " + strings.Join(strings.Fields(card.Front), " ")
		}
		sum := sha256.Sum256([]byte(identity))
		card.ID = OwnPrefix + hex.EncodeToString(sum[:8])
	}
	return card
}

// Same reports whether two cards read alike, whatever a trip through Anki did to their markup.
func Same(a, b *cards.Card) bool {
	plain := func(markdown string) string {
		return strings.Join(strings.Fields(htmlToMarkdown(markdownToHTML(markdown))), " ")
	}
	return plain(a.Front) == plain(b.Front) && plain(a.Back) == plain(b.Back)
}
