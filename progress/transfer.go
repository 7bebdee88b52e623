package progress

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"

	"golang.org/x/text/encoding/unicode"

	"tftutor/internal/textfile"
	"tftutor/quiz/cards"
)

const (
	exportFormat  = "tftutor-progress"
	exportVersion = 1
)

// exportFile is the whole history. Events of a kind that this version does not know are kept too.
type exportFile struct {
	Format  string          `json:"format"`
	Version int             `json:"version"`
	Events  []exportedEvent `json:"events"`
}

type exportedEvent struct {
	ID      EventID `json:"id"`
	Kind    kind    `json:"kind"`
	Subject string  `json:"subject"`
	Value   string  `json:"value"`
	// At is in milliseconds since 1970, and Zone in seconds east of UTC.
	At      int64 `json:"at"`
	Zone    int64 `json:"zone"`
	Ordinal int64 `json:"ordinal"`
}

func allEvents(db querier) ([]exportedEvent, error) {
	events := []exportedEvent{}
	err := eachRow(db, func(rows *sql.Rows) error {
		var e exportedEvent
		err := rows.Scan(&e.ID, &e.Kind, &e.Subject, &e.Value, &e.At, &e.Zone, &e.Ordinal)
		events = append(events, e)
		return err
	}, "SELECT id, kind, subject, value, at, zone, ordinal FROM events ORDER BY ordinal, id")
	return events, err
}

// Export writes the history as JSON. Saved worlds and shell history stay on their machine.
func (s *Store) Export(out io.Writer) error {
	events, err := allEvents(s.db)
	if err != nil {
		return s.failed("read", err)
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", " ")
	return encoder.Encode(exportFile{Format: exportFormat, Version: exportVersion, Events: events})
}

// asUTF8 undoes what a shell's redirection may do to an export: add a byte order mark, or write UTF-16.
func asUTF8(data []byte) []byte { return textfile.Decode(data, unicode.UTF8) }

// IsExport reports whether data is meant as a progress export, whole or not.
func IsExport(data []byte) bool {
	// It names the format, after an object that opens a line, which a cloze's "{{" does not.
	before, _, named := bytes.Cut(asUTF8(data), []byte(`"`+exportFormat+`"`))
	return named && regexp.MustCompile(`(?m)^\s*\{\s*"`).Match(before)
}

func readExport(data []byte) ([]exportedEvent, error) {
	var file exportFile
	if err := json.Unmarshal(asUTF8(data), &file); err != nil {
		return nil, fmt.Errorf("the export is damaged or cut short: %w", err)
	}
	switch {
	case file.Format != exportFormat || file.Version < 1:
		return nil, errors.New("it is not a progress export")
	case file.Version > exportVersion:
		return nil, errors.New("it was exported by a newer tftutor; upgrade tftutor")
	}
	for i, e := range file.Events {
		grade, _ := strconv.Atoi(e.Value)
		if e.ID == "" || e.Kind == "" || e.Kind == reviewed && (cards.Grade(grade) < cards.Again || cards.Grade(grade) > cards.Easy) {
			return nil, fmt.Errorf("the export is damaged: event %d is not valid", i+1)
		}
	}
	return file.Events, nil
}

// Import merges an export into the history, all or nothing, and returns how many events were new.
// The result is the same in whichever order histories are merged.
func (s *Store) Import(data []byte) (int, error) {
	events, err := readExport(data)
	if err != nil {
		return 0, err
	}
	var added []exportedEvent
	err = s.transact(func(tx *sql.Tx) (err error) {
		added, err = s.merge(tx, events)
		return err
	})
	return len(added), s.failed("save", err)
}

// EventsOnlyIn counts the events of one export that another lacks.
func EventsOnlyIn(export, other []byte) (int, error) {
	events, err := readExport(export)
	if err != nil {
		return 0, err
	}
	others, err := readExport(other)
	if err != nil {
		return 0, err
	}
	only := map[EventID]bool{}
	for _, e := range events {
		only[e.ID] = true
	}
	for _, e := range others {
		delete(only, e.ID)
	}
	return len(only), nil
}

// merge adds the events that the store lacks, and returns them.
func (s *Store) merge(tx *sql.Tx, events []exportedEvent) (added []exportedEvent, err error) {
	insert, err := tx.Prepare("INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?, ?, ?, ?)")
	if err != nil {
		return nil, err
	}
	defer insert.Close()
	for _, e := range events {
		result, err := insert.Exec(e.ID, e.Kind, e.Subject, e.Value, e.At, e.Zone, e.Ordinal)
		if err != nil {
			return nil, err
		}
		if count, _ := result.RowsAffected(); count > 0 {
			added = append(added, e)
		}
	}
	if len(added) == 0 {
		return nil, nil
	}
	return added, s.rebuild(tx)
}
