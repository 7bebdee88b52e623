package xray

import (
	"cmp"
	"slices"

	"tftutor/internal/layout"
	"tftutor/internal/safetext"
	"tftutor/simulator/inspect"
)

func (p *Panel) attributes(width, height int) []string {
	t := p.theme
	if p.pageWidth != width {
		p.pageRows, p.pageWidth = p.drawAttributes(width-2), width
	}
	p.page.Set(p.pageRows, height-1)
	title := t.Badge.Render(" X-ray ") + " " + t.Bold.Render(tail(safetext.Line(p.opened.Name()), width-10))
	return append([]string{layout.Rule(t, title, width)}, p.page.View(t, width-2)...)
}

// drawAttributes lists the values that differ, place by place, and then those that agree.
func (p *Panel) drawAttributes(width int) []string {
	t, r := p.theme, p.opened
	verdict := meaning(r.Mismatch)
	if r.Mismatch != "" {
		verdict = tone(t, r.Mismatch).Render(string(r.Mismatch)) + ": " + verdict
	}
	rows, all := layout.Wrap(verdict+".", width), r.Attributes()
	if len(all) == 0 {
		return append(rows, "", t.Muted.Render("No attributes to show."))
	}
	names := 0
	for _, a := range all {
		names = min(max(names, layout.Width(a.Name)), width/2)
	}
	var differing, agreed []string
	for _, a := range all {
		name := safetext.Line(a.Name)
		if !a.Differs {
			if layout.Width(name) > names {
				agreed, name = append(agreed, layout.Chop(t.Muted.Render(name), width)...), ""
			}
			agreed = append(agreed, labelled(layout.Pad(t.Muted.Render(name), names+2), cmp.Or(a.State, a.Cloud, a.Config), width)...)
			continue
		}
		differing = append(differing, layout.Clip(t.Warn.Render("≠ "+name), width))
		for _, place := range []struct {
			label, value string
			cell         inspect.Cell
		}{{"config", a.Config, r.Config}, {"state", a.State, r.State}, {"cloud", a.Cloud, r.Cloud}} {
			if place.cell.Presence == inspect.Present {
				differing = append(differing, labelled(layout.Pad("    "+t.Muted.Render(place.label), 12), cmp.Or(place.value, "(none)"), width)...)
			}
		}
	}
	for _, section := range [][]string{differing, agreed} {
		if len(section) > 0 {
			rows = slices.Concat(rows, []string{""}, section)
		}
	}
	return rows
}

func labelled(label, value string, width int) []string {
	indent := layout.Width(label)
	return layout.Hang(layout.Chop(safetext.Line(value), width-indent), label, layout.Spaces(indent))
}
