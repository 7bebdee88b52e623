package anki

import (
	"context"
	"database/sql"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"modernc.org/sqlite"
)

// Anki's current tables name a collation of its own, without which SQLite does not read them.
var addCollation = sync.OnceValue(func() error {
	return sqlite.RegisterCollationUtf8("unicase", func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
})

// collection is the SQLite database of a package.
type collection struct {
	db     *sql.DB
	tables map[string]bool
}

func readCollection(path string, c *collector) error {
	if err := addCollation(); err != nil {
		return err
	}
	db, err := sql.Open("sqlite", path)
	if err != nil {
		return err
	}
	defer db.Close()
	c.fromAnki = true
	err = (&collection{db: db, tables: map[string]bool{}}).collect(c)
	if _, damaged := errors.AsType[*sqlite.Error](err); damaged {
		return fmt.Errorf("its collection cannot be read: %w", err)
	}
	return err
}

// each runs a query, and calls visit once a row has been scanned into some variables.
func (col *collection) each(query string, into []any, visit func() error) error {
	rows, err := col.db.QueryContext(context.Background(), query)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(into...); err != nil {
			return fmt.Errorf("its collection cannot be read: %w", err)
		}
		if err := visit(); err != nil {
			return err
		}
	}
	return rows.Err()
}

func (col *collection) collect(c *collector) error {
	// A view could make up rows without end, and a computed column text, so only plain tables are read.
	var name string
	err := col.each(`SELECT name FROM sqlite_schema AS s WHERE type = 'table' AND rootpage > 0
		AND NOT EXISTS (SELECT 1 FROM pragma_table_xinfo(s.name) WHERE hidden > 0)`, []any{&name}, func() error {
		col.tables[name] = true
		return nil
	})
	if err != nil {
		return err
	}
	if !col.tables["notes"] {
		return errors.New("its collection has no table of notes")
	}
	var count, size int
	err = col.each("SELECT count(*), coalesce(sum(octet_length(flds)), 0) FROM notes", []any{&count, &size}, func() error { return nil })
	switch {
	case err != nil:
		return err
	case count > maxNotes:
		return errTooManyNotes
	case size > maxText:
		return errTooMuchText
	}
	notetypes, err := col.notetypes()
	if err != nil {
		return err
	}
	columns := "guid, flds, mid, tags"
	if len(notetypes) == 0 {
		columns = "guid, flds, 0, ''"
	}
	var guid, joined, tags string
	var notetype int64
	number, budget := 0, mostRendered
	return col.each("SELECT "+columns+" FROM notes ORDER BY id", []any{&guid, &joined, &notetype, &tags}, func() error {
		number++
		fields := strings.SplitN(joined, "\x1f", mostTemplateFields)
		faces, why := notetypes[notetype].faces(fields, tags, &budget)
		if budget < 0 {
			return errTooMuchText
		}
		label := fields[0][:min(len(fields[0]), 1<<10)]
		if len(faces) > 0 {
			return c.add(entry{place: fmt.Sprintf("note %d (%s)", number, excerpt(faces[0].front)), guid: guid, faces: faces})
		}
		c.leaveOut(fmt.Sprintf("note %d (%s)", number, excerpt(packagedHTML.toText(label))), why)
		return nil
	})
}

// notetypes reads them from the tables of the current format, or from the JSON of the older one.
func (col *collection) notetypes() (map[int64]*notetype, error) {
	all := map[int64]*notetype{}
	if col.tables["fields"] && col.tables["templates"] {
		var id int64
		var name string
		var config []byte
		of := func() *notetype {
			if all[id] == nil {
				all[id] = &notetype{}
			}
			return all[id]
		}
		err := col.each("SELECT ntid, name FROM fields ORDER BY ntid, ord", []any{&id, &name}, func() error {
			of().addField(name)
			return nil
		})
		if err != nil {
			return nil, err
		}
		return all, col.each("SELECT ntid, config FROM templates ORDER BY ntid, ord", []any{&id, &config}, func() error {
			of().addTemplate(protobufText(config, 1), protobufText(config, 2))
			return nil
		})
	}
	if !col.tables["col"] {
		return all, nil
	}
	var text []byte
	return all, col.each("SELECT models FROM col LIMIT 1", []any{&text}, func() error {
		var models map[string]struct {
			Flds  []struct{ Name string }
			Tmpls []struct{ Qfmt, Afmt string }
		}
		if err := json.Unmarshal(text, &models); err != nil && len(text) > 0 {
			return fmt.Errorf("its note types cannot be read: %w", err)
		}
		for key, model := range models {
			id, _ := strconv.ParseInt(key, 10, 64) // no note has a type whose id is not a number
			all[id] = &notetype{}
			for _, field := range model.Flds {
				all[id].addField(field.Name)
			}
			for _, each := range model.Tmpls {
				all[id].addTemplate(each.Qfmt, each.Afmt)
			}
		}
		return nil
	})
}

// protobufText returns a text field of a message whose fields are all text or numbers.
func protobufText(message []byte, field uint64) string {
	const sized = 2
	for len(message) > 0 {
		key, keySize := binary.Uvarint(message)
		if keySize <= 0 {
			break
		}
		value, valueSize := binary.Uvarint(message[keySize:])
		if valueSize <= 0 {
			break
		}
		message = message[keySize+valueSize:]
		if key&7 != sized {
			continue
		}
		length := min(value, uint64(len(message)))
		if key>>3 == field {
			return string(message[:length])
		}
		message = message[length:]
	}
	return ""
}
