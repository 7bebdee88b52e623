package anki

import (
	"fmt"
	"slices"
	"strings"

	"tftutor/quiz/cards"
)

// longestTitle bounds the rows above the cards.
const longestTitle = 6

// table is rows of cards, and which of their fields is which.
type table struct {
	rows                        []row
	front, back, guid, notetype int
	// formerFront is the column that ids of the first version were made from.
	formerFront int
	special     []int
	// named is set when a header row or the settings say what the columns are. width is a header row's.
	named bool
	width int
	// passed holds the rows that are not cards.
	passed []passedRow
}

type passedRow struct {
	row
	why string
}

func named(header row, names ...string) int {
	return slices.IndexFunc(header.fields, func(field string) bool { return slices.Contains(names, strings.ToLower(strings.TrimSpace(field))) })
}

// sides returns the columns that a header names as the front and the back.
func sides(header row) (front, back int, ok bool) {
	front = named(header, "front", "question", "term", "prompt", "text", "q")
	if back = named(header, "back", "answer", "definition", "a"); back < 0 {
		back = named(header, "extra", "back extra")
	}
	return front, back, front >= 0 && back >= 0
}

// newTable finds the columns, and sets aside comments, a header row and any title above the cards.
func newTable(rows []row, s settings, separator byte) table {
	t := table{rows: rows, guid: s.column("guid"), notetype: s.column("notetype")}
	t.special = []int{t.guid, t.notetype, s.column("deck"), s.column("tags")}
	t.named = slices.Max(t.special) >= 0 || s["columns"] != ""
	if s["html"] != "" || s["columns"] != "" {
		t.pass("it starts with #, which makes it a comment; put a front that starts so in double quotes", func(r row) bool { return r.comment })
	}
	// A spreadsheet may start some columns in.
	for t.front = t.after(-1); isMargin(t.rows, t.front); {
		t.front = t.after(t.front)
	}
	t.back, t.formerFront = t.after(t.front), t.front
	if front, back, ok := sides(row{fields: strings.SplitN(s["columns"], string(separator), mostFields)}); ok {
		t.front, t.back = front, back
	}
	if t.useHeader() || t.named {
		return t
	}
	if first := slices.IndexFunc(t.rows[:min(len(t.rows), longestTitle+1)], t.isCard); first > 0 {
		t.passTitle(first, "it has no back, so it was taken for a title")
	}
	return t
}

// after returns the next column that holds a field of the note.
func (t *table) after(column int) int {
	for column++; slices.Contains(t.special, column); {
		column++
	}
	return column
}

func (t *table) pass(why string, matches func(row) bool) {
	t.rows = slices.DeleteFunc(t.rows, func(r row) bool {
		matched := matches(r)
		if matched {
			t.passed = append(t.passed, passedRow{r, why})
		}
		return matched
	})
}

func (t *table) passTitle(rows int, why string) {
	for _, r := range t.rows[:rows] {
		t.passed = append(t.passed, passedRow{r, why})
	}
	t.rows = t.rows[rows:]
}

// useHeader looks for a header row. Below a card, a row such as "Term, Definition" is a card too.
func (t *table) useHeader() bool {
	for i, header := range t.rows[:min(len(t.rows), longestTitle)] {
		front, back, ok := sides(header)
		if !ok {
			continue
		}
		if !t.areTitles(t.rows[:i], header) {
			return false
		}
		t.passTitle(i, "it is above the header, so it was taken for a title")
		if named(header, "front", "question") >= 0 {
			t.rows = t.rows[1:]
		} else {
			t.passTitle(1, "it was taken for the names of the columns")
		}
		t.pass("it repeats the header", func(r row) bool { return slices.Equal(r.fields, header.fields) })
		t.front, t.formerFront, t.back, t.named, t.width = front, front, back, true, header.width
		if guid := named(header, "guid"); guid >= 0 {
			t.guid = guid
		}
		return true
	}
	return false
}

// areTitles reports whether the rows above a header are not cards. A title may hold the separator,
// as "My cards, 2026" does, but it asks nothing, and stands apart from the header in some way.
func (t *table) areTitles(above []row, header row) bool {
	usual := named(header, "front", "question") >= 0
	return !slices.ContainsFunc(above, func(r row) bool {
		asks := strings.Contains(r.field(t.front), "?") || cards.HasCloze(r.field(t.front))
		apart := r.spaced && !header.spaced || r.width != header.width || header.line > above[len(above)-1].line+1
		return t.isCard(r) && (asks || !apart && (!usual || len(above) > 1))
	})
}

// isMargin reports whether a column is empty, and has something to its right.
func isMargin(rows []row, column int) bool {
	return !slices.ContainsFunc(rows, func(r row) bool { return r.field(column) != "" }) &&
		slices.ContainsFunc(rows, func(r row) bool { return len(r.fields) > column })
}

func (t *table) isCard(r row) bool { return r.has(t.back) || cards.HasCloze(r.field(t.front)) }

// check names the rows that do not fit. Without a header, extra fields could as well be the rest of
// a back that holds the separator, so every row must have as many.
func (t *table) check(separator string, s settings) error {
	_, declared := s["separator"]
	var faults []string
	for _, r := range t.rows {
		switch first := t.rows[0]; {
		case !t.isCard(r) && s.fromAnki():
		case !t.isCard(r):
			faults = append(faults, fmt.Sprintf("line %d: there is no back: a card is a front, a %s and a back", r.line, separator))
		case t.width > 0 && r.width > t.width:
			faults = append(faults, fmt.Sprintf("line %d: %d fields, but the header has %d: put a field that holds a %s in double quotes", r.line, r.width, t.width, separator))
		case !t.named && !declared && separator != "tab" && max(r.width, t.back+1) != max(first.width, t.back+1):
			faults = append(faults, fmt.Sprintf("line %d: %d fields, but line %d has %d: put a field that holds a %s in double quotes, or name the columns in a header row",
				r.line, r.width, first.line, first.width, separator))
		}
	}
	return listOf(faults)
}
