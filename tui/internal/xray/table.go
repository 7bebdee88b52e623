package xray

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"tftutor/internal/layout"
	"tftutor/internal/safetext"
	"tftutor/internal/theme"
	"tftutor/simulator/inspect"
)

// leastFold is the fewest instances of a block, all standing alike, that fold into one row.
const leastFold = 5

// entry is a row of the table: an object or, when count is not zero, a fold of that many.
type entry struct {
	key, name string
	row       *inspect.Row
	count     int
}

func urgency(r *inspect.Row) int {
	switch {
	case r.Mismatch == inspect.Elsewhere:
		return 4
	case r.Mismatch == inspect.Orphaned:
		return 1
	case r.Mismatch != "":
		return 0
	case r.Changed():
		return 2
	}
	return 3
}

func foldKey(r *inspect.Row) string {
	return fmt.Sprint(r.Block, r.Type, r.Mismatch, r.Config, r.State, r.Cloud)
}

// list makes the entries, mismatches first.
func (p *Panel) list() {
	var groups [][]*inspect.Row
	place := map[string]int{}
	for i := range p.picture.XRay.Rows {
		row := &p.picture.XRay.Rows[i]
		key := foldKey(row)
		if _, seen := place[key]; !seen {
			place[key], groups = len(groups), append(groups, nil)
		}
		groups[place[key]] = append(groups[place[key]], row)
	}
	slices.SortStableFunc(groups, func(a, b []*inspect.Row) int { return urgency(a[0]) - urgency(b[0]) })

	at := ""
	if p.Focused && len(p.entries) > 0 {
		at = p.entries[p.table.cursor].key
	}
	p.entries, p.longest = nil, 0
	for _, group := range groups {
		indent := ""
		if first, key := group[0], foldKey(group[0]); len(group) >= leastFold {
			name := fmt.Sprintf("%s ×%d", cmp.Or(first.Block, first.Type), len(group))
			p.add(entry{key: key, name: name, row: first, count: len(group)})
			if !p.unfolded[key] {
				continue
			}
			indent = "  "
		}
		for _, row := range group {
			p.add(entry{key: row.Name(), name: indent + row.Name(), row: row})
		}
	}
	p.table.cursor = max(slices.IndexFunc(p.entries, func(e entry) bool { return e.key == at }), 0)
}

func (p *Panel) add(e entry) {
	e.name = safetext.Line(e.name)
	p.entries, p.longest = append(p.entries, e), max(p.longest, layout.Width(e.name))
}

// columns is the table's layout at one width.
type columns struct {
	titles      [3]string
	name, width int
	// stacked puts each mismatch under its row.
	stacked bool
	// whole spends more rows on a name or a mismatch that would be cut.
	whole bool
}

func (p *Panel) columns(width int) columns {
	const lead, places, shortPlaces, mismatch, leastName, fairName = 2, 20, 15, 13, 24, 34
	c := columns{titles: [3]string{"config", "state", "cloud"}, width: width}
	room := width - lead - places - mismatch
	switch {
	case room >= min(p.longest, leastName):
	case room+mismatch >= min(p.longest, leastName):
		c.stacked, room = true, room+mismatch
	default:
		c.stacked, c.titles, room = true, [3]string{"cfg", "state", "cld"}, width-lead-shortPlaces
	}
	c.name = max(min(p.longest, room), min(fairName, room-mismatch/2), 1)
	return c
}

func (c columns) header(t *theme.Theme, lead string) string {
	return layout.Pad(lead, c.name+2) + " " + t.Muted.Render(strings.Join(c.titles[:], " "))
}

func (p *Panel) entry(index int, c columns) []string {
	t, e := p.theme, p.entries[index]
	lead, name, width := "  ", tail(e.name, c.name), c.name
	if c.whole && name != e.name {
		name, width = e.name, c.width-2
	}
	switch {
	case e.count > 0 && p.unfolded[e.key]:
		lead = t.Muted.Render("- ")
	case e.count > 0:
		lead = t.Muted.Render("+ ")
	}
	if p.Focused && index == p.table.cursor {
		lead, name = t.Title.Render("▸ "), t.Title.Render(name)
	} else if e.row.Mismatch == inspect.Elsewhere {
		name = t.Muted.Render(name)
	}
	var rows []string
	if width != c.name {
		rows, lead, name = layout.Hang(layout.Chop(name, width), lead, "  "), "  ", ""
	}
	row := lead + layout.Pad(name, c.name)
	for i, each := range []inspect.Cell{e.row.Config, e.row.State, e.row.Cloud} {
		size := len(c.titles[i])
		row += " " + layout.Pad(layout.Spaces((size-1)/2)+cell(t, each), size)
	}
	if e.row.Mismatch == "" {
		return append(rows, layout.Clip(row, c.width))
	}
	room := c.width - layout.Width(row) - 2
	if c.stacked {
		room = c.width - 4
	}
	if full := p.verdict(e); c.whole && layout.Width(full) > room {
		return slices.Concat(rows, []string{layout.Clip(row, c.width)}, layout.Indent(layout.Wrap(full, c.width-4), 4))
	}
	verdict := string(e.row.Mismatch)
	if len(verdict) > room {
		verdict = cmp.Or(map[inspect.Mismatch]string{inspect.Gone: "gone", inspect.Elsewhere: "elsewhere"}[e.row.Mismatch], verdict)
	}
	detail := p.detail(e)
	if !c.whole && room-len(verdict) <= 7 {
		detail = ""
	}
	verdict = layout.Clip(tone(t, e.row.Mismatch).Render(verdict)+detail, room)
	if c.stacked {
		return append(rows, layout.Clip(row, c.width), "    "+verdict)
	}
	return append(rows, row+"  "+verdict)
}

func (p *Panel) verdict(e entry) string {
	return tone(p.theme, e.row.Mismatch).Render(string(e.row.Mismatch)) + p.detail(e)
}

func (p *Panel) detail(e entry) string {
	if e.row.Detail == "" || e.count > 0 {
		return ""
	}
	return p.theme.Muted.Render(": " + safetext.Line(e.row.Detail))
}

func cell(t *theme.Theme, c inspect.Cell) string {
	symbol, style := "●", t.Plain
	switch c.Presence {
	case inspect.Absent:
		symbol, style = "·", t.Muted
	case inspect.Unknown:
		symbol, style = "?", t.Warn
	case inspect.Never:
		symbol, style = "-", t.Muted
	}
	if c.Changed {
		return t.Title.Render(symbol + "*")
	}
	return style.Render(symbol)
}

func tone(t *theme.Theme, m inspect.Mismatch) lipgloss.Style {
	switch m {
	case inspect.ToCreate:
		return t.Good
	case inspect.ToImport, inspect.ToMove, inspect.ToForget:
		return t.Info
	case inspect.ToUpdate, inspect.Drifted, inspect.Orphaned:
		return t.Warn
	case inspect.Elsewhere, "":
		return t.Muted
	}
	return t.Bad
}
