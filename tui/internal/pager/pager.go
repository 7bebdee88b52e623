// Package pager is a window that scrolls over rows already drawn.
package pager

import (
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/layout"
	"tftutor/internal/theme"
	"tftutor/tui/internal/keys"
)

// Pager shows some of its rows. The zero value is empty.
type Pager struct {
	rows        []string
	top, height int
}

// Set replaces the rows and the height, keeping the place as far as it can.
func (p *Pager) Set(rows []string, height int) {
	p.rows, p.height = rows, max(height, 1)
	p.ScrollTo(p.top)
}

// Top returns the index of the first row shown.
func (p *Pager) Top() int { return p.top }

// Bottom returns the index after the last row shown.
func (p *Pager) Bottom() int { return min(p.top+p.height, len(p.rows)) }

// Overflows reports whether there is anything to scroll.
func (p *Pager) Overflows() bool { return len(p.rows) > p.height }

// AtEnd reports whether the last row is shown.
func (p *Pager) AtEnd() bool { return p.Bottom() == len(p.rows) }

// ScrollTo puts a row at the top, or as near it as the end allows.
func (p *Pager) ScrollTo(row int) { p.top = max(min(row, len(p.rows)-p.height), 0) }

// Reveal scrolls as little as will show the rows from one index up to another.
func (p *Pager) Reveal(from, to int) { p.ScrollTo(min(max(p.top, to-p.height), from)) }

// Keys returns the keys that scroll.
func (p *Pager) Keys() (m keys.Map) {
	k, page := keys.All(), max(p.height-2, 1)
	m.OnPair(k.UpDown, "scroll", func(by int) { p.ScrollTo(p.top + by) })
	m.OnPair(k.Page, "", func(by int) { p.ScrollTo(p.top + by*page) })
	m.On(k.Space, "", func() { p.ScrollTo(p.top + page) })
	m.OnPair(k.Ends, "", func(by int) { p.ScrollTo(by * len(p.rows)) })
	return m
}

// Update scrolls, and reports whether the key was one for that.
func (p *Pager) Update(press tea.KeyMsg) bool {
	p.Keys().Press(press)
	return p.Keys().Takes(press)
}

// Visible returns a copy of the rows shown, filled up to the height.
func (p *Pager) Visible() []string { return layout.Fill(p.rows[p.top:p.Bottom()], p.height) }

// View returns the rows shown. Rows that overflow get a scroll bar in the two cells after width.
func (p *Pager) View(t *theme.Theme, width int) []string { return p.WithBar(t, p.Visible(), width) }

// WithBar adds the scroll bar to what Visible returned.
func (p *Pager) WithBar(t *theme.Theme, visible []string, width int) []string {
	if !p.Overflows() {
		return visible
	}
	size := max(p.height*p.height/len(p.rows), 1)
	start := (p.height - size) * p.top / (len(p.rows) - p.height)
	track, thumb := t.Border.Render("│"), t.Accent.Render("┃")
	for i, row := range visible {
		bar := track
		if i >= start && i < start+size {
			bar = thumb
		}
		visible[i] = layout.Pad(row, width) + " " + bar
	}
	return visible
}
