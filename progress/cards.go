package progress

import (
	"database/sql"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tftutor/quiz/cards"
)

// ownCard is the value of a written event: a note, which makes one card or several. Its subject is
// the note's id, which an edit keeps, and with it the reviews.
type ownCard struct {
	Front string     `json:"front"`
	Back  string     `json:"back"`
	Kind  cards.Kind `json:"kind"`
	// Format is missing in the first version, whose sides are Markdown.
	Format cards.Format `json:"format,omitempty"`
}

// WriteCards adds or edits the learner's own notes, all or none.
func (s *Store) WriteCards(all ...*cards.Card) error {
	return s.failed("save", s.transact(func(tx *sql.Tx) error {
		// With SQLite's usual 2 MB of cache, a large import writes the same pages over and over.
		if _, err := tx.Exec("PRAGMA cache_size = -32768"); err != nil {
			return err
		}
		insert, err := tx.Prepare(insertEvent)
		if err != nil {
			return err
		}
		defer insert.Close()
		derive, err := tx.Prepare(deriveLatest)
		if err != nil {
			return err
		}
		defer derive.Close()
		// In the order of the tables' keys, each row lands beside the last.
		for _, card := range slices.SortedStableFunc(slices.Values(all), func(a, b *cards.Card) int { return strings.Compare(a.ID, b.ID) }) {
			value, err := json.Marshal(ownCard{Front: card.Front, Back: card.Back, Kind: card.Kind, Format: cards.Text})
			if err == nil {
				_, err = insert.Exec(s.newEvent(written, card.ID, string(value)).columns()...)
			}
			if err == nil {
				_, err = derive.Exec(written, card.ID)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}))
}

// DeleteCard removes one of the learner's own notes, and so its cards.
func (s *Store) DeleteCard(id string) error {
	_, err := s.record(written, id, "")
	return err
}

// Suspend takes a card out of the reviews, or puts it back.
func (s *Store) Suspend(id string, out bool) error {
	_, err := s.record(suspended, id, strconv.FormatBool(out))
	return err
}

// readCards returns the cards of a note, and none for one that was deleted.
func readCards(id, value string) []*cards.Card {
	var own ownCard
	if json.Unmarshal([]byte(value), &own) != nil {
		return nil
	}
	note := &cards.Card{ID: id, Front: own.Front, Back: own.Back, Kind: own.Kind, Format: cards.Text}
	if own.Format != cards.Text {
		note.Front, note.Back, note.Converted = markdownToText(own.Front), markdownToText(own.Back), true
	}
	return note.Expand()
}

// markdownMark matches an escape, code, or bold text.
var markdownMark = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("(?s)" + `\\[\\*_<\[~#>+` + "`]|```.*?```|`[^`\n]+`|" + `\*\*(?:[^*\\/]|\\.)(?:[^*\\]|\\.)*\*\*`)
})

// markdownToText takes away the marks that an import added to a side of the first version.
func markdownToText(side string) string {
	if !strings.ContainsAny(side, `\*`) {
		return side
	}
	return markdownMark().ReplaceAllStringFunc(side, func(mark string) string {
		switch mark[0] {
		case '\\':
			return mark[1:]
		case '*':
			return markdownToText(mark[2 : len(mark)-2])
		}
		return mark
	})
}
