package anki

import (
	"archive/zip"
	"crypto/sha1"
	"database/sql"
	_ "embed"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"tftutor/quiz/cards"
)

// emptyCollection makes the tables of Anki's schema 11, which every Anki reads, with our two note types.
//
//go:embed collection.sql
var emptyCollection string

// Anki knows a note type by its id, so these two, which collection.sql has too, never change. Every id
// in Anki is a time in milliseconds, and one in the future is refused.
const (
	basicID = 1_700_000_424_201
	clozeID = 1_700_000_424_202
	firstID = 1_700_000_500_000
)

// WritePackage writes cards as an .apkg. It has its own note types, so it imports whatever Anki's
// language. Its notes are dated now, so they replace those of an earlier export.
func WritePackage(out io.Writer, all []*cards.Card, deck func(*cards.Card) string, now time.Time) error {
	dir, err := os.MkdirTemp("", "tftutor-export")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "collection")
	if err := writeCollection(path, export(all, deck), now); err != nil {
		return err
	}
	database, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	archive := zip.NewWriter(out)
	add := func(name string, content []byte) error {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: now})
		if err == nil {
			_, err = file.Write(content)
		}
		return err
	}
	return errors.Join(add("collection.anki2", database), add("media", []byte("{}")), archive.SetComment(packageComment), archive.Close())
}

func writeCollection(path string, notes []exported, now time.Time) (err error) {
	db, err := sql.Open("sqlite", path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	if err := fillCollection(tx, notes, now); err != nil {
		return errors.Join(err, tx.Rollback())
	}
	return tx.Commit()
}

func fillCollection(tx *sql.Tx, notes []exported, now time.Time) error {
	if _, err := tx.Exec(emptyCollection); err != nil {
		return err
	}
	deckIDs := map[string]int64{"Default": 1, "tftutor": firstID}
	cardID := int64(firstID)
	for i, n := range notes {
		if deckIDs[n.deck] == 0 {
			deckIDs[n.deck] = firstID + int64(len(deckIDs))
		}
		noteID, notetype, numbers := firstID+int64(i), int64(basicID), n.Numbers()
		if n.Kind == cards.Cloze {
			notetype = clozeID
		}
		sortField := cards.OneLine(packagedHTML.toText(n.front))
		sum := sha1.Sum([]byte(sortField)) // Anki finds duplicates by it
		_, err := tx.Exec("INSERT INTO notes VALUES (?, ?, ?, ?, -1, ?, ?, ?, ?, 0, '')",
			noteID, n.guid, notetype, now.Unix(), " "+n.tags+" ", strings.Join([]string{n.front, n.back}, "\x1f"), sortField, binary.BigEndian.Uint32(sum[:]))
		if err != nil {
			return err
		}
		if len(numbers) == 0 {
			numbers = []int{1}
		}
		for _, number := range numbers {
			cardID++
			// A new card's due is its place in the order of study.
			_, err := tx.Exec("INSERT INTO cards VALUES (?, ?, ?, ?, ?, -1, 0, 0, ?, 0, 0, 0, 0, 0, 0, 0, 0, '')",
				cardID, noteID, deckIDs[n.deck], number-1, now.Unix(), i+1)
			if err != nil {
				return err
			}
		}
	}
	decks, err := json.Marshal(packagedDecks(deckIDs, now))
	if err == nil {
		_, err = tx.Exec("UPDATE col SET decks = ?, mod = ?", string(decks), now.UnixMilli())
	}
	return err
}

// packagedDeck has the members that Anki requires of a deck.
type packagedDeck struct {
	ID        int64  `json:"id"`
	Name      string `json:"name"`
	Modified  int64  `json:"mod"`
	Options   int    `json:"conf"`
	Desc      string `json:"desc"`
	Dyn       int    `json:"dyn"`
	USN       int    `json:"usn"`
	Collapsed bool   `json:"collapsed"`
	LrnToday  [2]int `json:"lrnToday"`
	NewToday  [2]int `json:"newToday"`
	RevToday  [2]int `json:"revToday"`
	TimeToday [2]int `json:"timeToday"`
}

func packagedDecks(ids map[string]int64, now time.Time) map[int64]packagedDeck {
	decks := map[int64]packagedDeck{}
	for name, id := range ids {
		decks[id] = packagedDeck{ID: id, Name: name, Modified: now.Unix(), Options: 1}
	}
	return decks
}
