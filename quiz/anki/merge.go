package anki

import "tftutor/quiz/cards"

// Changes is what importing a file comes to.
type Changes struct {
	// Notes are those to store.
	Notes []*cards.Card
	// Added, Updated and Unchanged count cards.
	Added, Updated, Unchanged int
}

// Merge compares the file with the learner's own cards and the course's, which it never changes.
// A note that is stored keeps its id, and so its history.
func (f *File) Merge(own, course []*cards.Card) Changes {
	inCourse, stored := map[string]bool{}, newShelf(own, f.notes)
	for _, card := range course {
		inCourse[card.ID] = true
	}
	var changes Changes
	for _, n := range f.notes {
		if inCourse[n.ID] {
			changes.Unchanged++
			continue
		}
		found := *n.Card
		found.ID = stored.idOf(n)
		// Our own export of a note that is asked as one card does not split it.
		if had := stored.byID[found.ID]; n.ours && had != nil && sameSides(had, &found) {
			found.Converted = had.Converted
		}
		changed := false
		for _, card := range found.Expand() {
			switch had := stored.byID[card.ID]; {
			case had == nil:
				changes.Added, changed = changes.Added+1, true
			case sameSides(had, card):
				changes.Unchanged++
			default:
				changes.Updated, changed = changes.Updated+1, true
			}
		}
		if changed {
			changes.Notes = append(changes.Notes, &found)
		}
	}
	return changes
}

// Same reports whether a note that was read from an export is a card as it stands.
func Same(card, exported *cards.Card) bool {
	same := func(side, read string) bool {
		return cards.OneLine(typedHTML.toText(toHTML(card, side))) == cards.OneLine(read)
	}
	return same(card.Front, exported.Front) && same(card.Back, exported.Back)
}

func sameSides(a, b *cards.Card) bool {
	return a.Front == b.Front && a.Back == b.Back && a.Kind == b.Kind
}

// shelf finds stored notes.
type shelf struct {
	byID    map[string]*cards.Card
	byFront map[string][]*cards.Card
	// claimed holds the ids that a note of the file has, or has been given.
	claimed   map[string]bool
	converted bool
}

func newShelf(own []*cards.Card, notes []note) shelf {
	s := shelf{byID: map[string]*cards.Card{}, byFront: map[string][]*cards.Card{}, claimed: map[string]bool{}}
	for _, n := range notes {
		s.claimed[n.ID] = true
	}
	for _, card := range own {
		s.byID[card.ID], s.converted = card, s.converted || card.Converted
		if card.Note == "" && !s.claimed[card.ID] {
			front := cards.OneLine(card.Front)
			s.byFront[front] = append(s.byFront[front], card)
		}
	}
	return s
}

// idOf returns the id under which a note is stored, or else its own.
func (s shelf) idOf(n note) string {
	if n.former == nil || s.byID[n.ID] != nil {
		return n.ID
	}
	candidates := s.byFront[cards.OneLine(n.Front)]
	if len(candidates) == 0 && !s.converted {
		return n.ID
	}
	former := n.former()
	id := n.ID
	for _, card := range candidates {
		// Any other card with this front was written by the learner, or came from another deck.
		if !s.claimed[card.ID] && (card.ID == former || card.Back == n.Back) {
			id = card.ID
		}
	}
	if had := s.byID[former]; had != nil && had.Converted && !s.claimed[former] {
		id = former
	}
	s.claimed[id] = true
	return id
}
