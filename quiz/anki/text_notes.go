package anki

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"tftutor/quiz/cards"
)

// collect makes a note of each row.
func (t *table) collect(c *collector, s settings, text string) error {
	written := s.markup()
	// The first version took a whole file for HTML if any part of it looked so.
	wasHTML := sync.OnceValue(func() bool { return written == typedHTML || written == undeclared && signOfHTML().MatchString(text) })
	third, notetypes := t.after(max(t.front, t.back)), map[string]reversal{}
	var further []row
	for _, r := range t.rows {
		name := cmp.Or(r.field(t.notetype), s["notetype"])
		frontAt, backAt := t.front, t.back
		if at := t.clozeAfterID(r); at >= 0 && c.fromAnki && !strings.Contains(name, "Basic") {
			frontAt, backAt = at, t.after(at)
		}
		switch {
		case !t.isCard(r) && frontAt == t.front:
			c.leaveOut(fmt.Sprintf("%s (%s)", r.place(), excerpt(cmp.Or(r.field(t.front), strings.Join(r.fields, " ")))), "there is no back")
			continue
		case len(r.field(frontAt))+len(r.field(backAt)) > maxNoteSize:
			c.reject(r.place(), tooLong)
			continue
		}
		front, back := written.toText(r.field(frontAt)), written.toText(r.field(backAt))
		e := entry{place: r.place(), guid: strings.TrimSpace(r.field(t.guid)), faces: []face{{front: front, back: back}}}
		if field := r.field(t.formerFront); e.guid == "" {
			e.former = func() string { return formerID(field, wasHTML()) }
		}
		reverse, known := notetypes[name]
		if !known {
			reverse = reversalOf(name)
			notetypes[name] = reverse
		}
		if (reverse == always || reverse == optional && r.has(third)) && front != "" && back != "" {
			e.faces = append(e.faces, face{ord: 1, front: back, back: front, literal: true})
		}
		if reverse != optional && t.width == 0 && r.has(third) {
			further = append(further, r)
		}
		if err := c.add(e); err != nil {
			return err
		}
	}
	if len(further) > 0 {
		c.Remarks = append(c.Remarks, fmt.Sprintf("fields after the back were left out, first on %s (rows with them: %d)", further[0].place(), len(further)))
	}
	return nil
}

// clozeAfterID returns the column with gaps, in a row whose first field is one word without any, or -1.
func (t *table) clozeAfterID(r row) int {
	if first := r.field(t.front); strings.Contains(first, " ") || cards.HasCloze(first) {
		return -1
	}
	return slices.IndexFunc(r.fields, cards.HasCloze)
}
