// Package anki writes cards as text and as packages that Anki imports, and reads Anki's text and
// .apkg files and ordinary CSV and TSV.
//
// Every row of a file becomes a note or is named, in a remark or in an error. A CSV or TSV file with
// a doubtful row is refused whole, since the fault may lie in how it was split. A note's id depends
// only on its Anki id or, without one, its front, so reading a file twice gives the same ids, and
// reading our own export gives ours.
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

const guidPrefix = "tftutor:"

// File is what a file holds.
type File struct {
	notes []note
	// Remarks name what was left out, and why.
	Remarks []string
}

// note is one to be stored, with what is needed to find it among those that are.
type note struct {
	*cards.Card
	// ours is set when the file gave it an id of tftutor's.
	ours bool
	// former returns the id that it has if it is stored as Markdown. It is nil when the file gave it an id.
	former func() string
}

// Notes returns the file's notes, in order.
func (f *File) Notes() []*cards.Card {
	all := make([]*cards.Card, len(f.notes))
	for i, n := range f.notes {
		all[i] = n.Card
	}
	return all
}

// Read reads a file. An error names the line and the cause.
func Read(data []byte) (*File, error) {
	if limit, tooLarge := SizeLimit(data); int64(len(data)) > limit {
		return nil, tooLarge
	}
	read := readText
	if isPackage(data) {
		read = readPackage
	}
	c := &collector{first: map[string]firstNote{}}
	if err := read(data, c); err != nil {
		return nil, err
	}
	if len(c.faults) > 0 {
		return nil, listOf(c.faults)
	}
	if len(c.notes) == 0 {
		return nil, listOf(append([]string{"it holds no cards"}, c.Remarks...))
	}
	return &c.File, nil
}

func isPackage(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// listOf returns faults as one error, or nil for none.
func listOf(faults []string) error {
	const most = 20
	if len(faults) > most {
		faults = append(faults[:most:most], fmt.Sprintf("and %d more", len(faults)-most))
	}
	if len(faults) == 0 {
		return nil
	}
	return errors.New(strings.Join(faults, "\n"))
}

// entry is a note as a file has it.
type entry struct {
	// place says where it is, such as "line 3".
	place, guid string
	// faces has the text of each card that its note type makes.
	faces  []face
	former func() string
}

// face is two sides of text. Ord is the place of its template in the note type.
type face struct {
	ord         int
	front, back string
	// literal is set when the note type says that the front has no gaps.
	literal bool
}

type firstNote struct{ place, back string }

// collector gathers the notes of a file.
type collector struct {
	File
	// fromAnki is set for a file that Anki made or is meant for. Its rows were surely split right, so
	// one that makes no card is left out, and does not refuse the file.
	fromAnki    bool
	faults      []string
	first       map[string]firstNote
	size, cards int
}

func (c *collector) leaveOut(place, why string) {
	c.Remarks = append(c.Remarks, place+" was left out: "+why)
}

func (c *collector) reject(place, why string) {
	if c.fromAnki {
		c.leaveOut(place, why)
	} else {
		c.faults = append(c.faults, place+": "+why)
	}
}

func (c *collector) add(e entry) error {
	id, ours := identify(e)
	if first, taken := c.first[id]; taken && c.fromAnki && e.guid == "" && first.back != e.faces[0].back {
		// In Anki, notes may share a front.
		id, e.former = hashID("sides "+e.faces[0].front+"\n"+e.faces[0].back), nil
	}
	for i, f := range e.faces {
		n := note{Card: cards.NewNote(id, f.front, f.back), ours: ours}
		place := e.place
		if i == 0 {
			n.former = e.former
		} else {
			n.ID, place = fmt.Sprintf("%s-%d", id, f.ord+1), fmt.Sprintf("card %d of %s", f.ord+1, e.place)
		}
		if f.literal {
			n.Kind = cards.Basic
		}
		c.accept(n, place)
	}
	switch {
	case c.size > maxText:
		return errTooMuchText
	case c.cards > maxCards:
		return errTooManyCards
	}
	return nil
}

func (c *collector) accept(n note, place string) {
	switch first, taken := c.first[n.ID]; {
	case n.Front == "":
		c.reject(place, "the front is empty")
	case n.Back == "" && n.Kind != cards.Cloze:
		c.reject(place, "the back is empty")
	case taken && first.back == n.Back:
		c.leaveOut(place, "it repeats "+first.place)
	case taken:
		c.reject(place, "the same card as on "+first.place+", with another back; keep one, or make their fronts differ")
	default:
		made := max(len(n.Numbers()), 1)
		c.first[n.ID], c.notes = firstNote{place, n.Back}, append(c.notes, n)
		c.size, c.cards = c.size+len(n.Front)+len(n.Back), c.cards+made
	}
}

func identify(e entry) (id string, ours bool) {
	id, ours = strings.CutPrefix(e.guid, guidPrefix)
	switch {
	case ours && id != "" && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-/") == "":
		return id, true
	case e.guid != "":
		return hashID("guid " + e.guid), false
	}
	return hashID("front " + cards.OneLine(e.faces[0].front)), false
}

func hashID(identity string) string {
	sum := sha256.Sum256([]byte(identity))
	return cards.OwnPrefix + hex.EncodeToString(sum[:8])
}

// excerpt quotes the start of some text, to tell a row or a note by.
func excerpt(text string) string {
	const longest = 40
	if runes := []rune(cards.OneLine(clean(text[:min(len(text), 8*longest)]))); len(runes) > longest {
		return `"` + string(runes[:longest]) + `…"`
	} else if len(runes) > 0 {
		return `"` + string(runes) + `"`
	}
	return "empty"
}
