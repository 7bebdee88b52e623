package anki

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"tftutor/quiz/cards"
)

// row is a line's fields, without the empty ones at its end.
type row struct {
	line   int
	fields []string
}

func (r row) field(i int) string {
	if i < 0 || i >= len(r.fields) {
		return ""
	}
	return r.fields[i]
}

func parseRows(text string, separator rune, comments bool) ([]row, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t' && separator != ' '
	if comments {
		reader.Comment = '#'
	}
	var rows []row
	for start := int64(0); ; start = reader.InputOffset() {
		fields, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return nil, err
		}
		line, _ := reader.FieldPos(0)
		// A stray quote is only text, unless it has swallowed the lines after it.
		if raw := strings.Trim(text[start:reader.InputOffset()], "\n"); strings.Count(raw, `"`)%2 == 1 && slices.ContainsFunc(fields, func(f string) bool { return strings.Contains(f, "\n") }) {
			return nil, fmt.Errorf("line %d: a double quote opens a field and never closes it", line)
		}
		for len(fields) > 0 && strings.TrimSpace(fields[len(fields)-1]) == "" {
			fields = fields[:len(fields)-1]
		}
		if len(fields) > 0 {
			rows = append(rows, row{line: line, fields: fields})
		}
	}
}

// table is rows of cards, and which of their fields is which.
type table struct {
	rows              []row
	front, back, guid int
	// named is set when a header row or the settings say what the columns are.
	named bool
	width int
}

func named(header row, names ...string) int {
	return slices.IndexFunc(header.fields, func(field string) bool { return slices.Contains(names, strings.ToLower(strings.TrimSpace(field))) })
}

// newTable finds the columns, and leaves out a header row and any title above the cards.
func newTable(rows []row, s settings) table {
	const longestTitle = 6
	for i, header := range rows[:min(len(rows), longestTitle)] {
		front, back := named(header, "front", "question", "term", "prompt", "text", "q"), named(header, "back", "answer", "definition", "extra", "a")
		if front >= 0 && back >= 0 {
			cardRows := slices.DeleteFunc(rows[i+1:], func(r row) bool { return slices.Equal(r.fields, header.fields) })
			return table{rows: cardRows, front: front, back: back, guid: named(header, "guid"), named: true, width: len(header.fields)}
		}
	}
	t := table{guid: s.column("guid")}
	special := []int{t.guid, s.column("notetype"), s.column("deck"), s.column("tags")}
	t.named = slices.Max(special) >= 0 || s["columns"] != ""
	// A spreadsheet may start some columns in.
	for isMargin(rows, t.front) || slices.Contains(special, t.front) {
		t.front++
	}
	for t.back = t.front + 1; slices.Contains(special, t.back); {
		t.back++
	}
	for i := 0; i < longestTitle && !t.named && len(rows) > 1 && !t.isCard(rows[0]); i++ {
		rows = rows[1:]
	}
	t.rows = rows
	return t
}

// isMargin reports whether a column is empty, and has something to its right.
func isMargin(rows []row, column int) bool {
	return !slices.ContainsFunc(rows, func(r row) bool { return r.field(column) != "" }) &&
		slices.ContainsFunc(rows, func(r row) bool { return len(r.fields) > column })
}

func (t table) isCard(r row) bool {
	return strings.TrimSpace(r.field(t.back)) != "" || cards.HasCloze(r.field(t.front))
}

// check reports the first row that does not fit. Without a header, extra fields could as well be
// the rest of a back that holds the separator, so every row must have as many.
func (t table) check(separator string, declared bool) error {
	for _, r := range t.rows {
		switch first := t.rows[0]; {
		case !t.isCard(r):
			return fmt.Errorf("line %d: there is no back: a card is a front, a %s and a back", r.line, separator)
		case t.width > 0 && len(r.fields) > t.width:
			return fmt.Errorf("line %d: %d fields, but the header has %d: put a field that holds a %s in double quotes", r.line, len(r.fields), t.width, separator)
		case !t.named && !declared && separator != "tab" && max(len(r.fields), t.back+1) != max(len(first.fields), t.back+1):
			return fmt.Errorf("line %d: %d fields, but line %d has %d: put a field that holds a %s in double quotes, or name the columns in a header row",
				r.line, len(r.fields), first.line, len(first.fields), separator)
		}
	}
	return nil
}
