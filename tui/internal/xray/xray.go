// Package xray draws what Terraform believes beside what is there: a table of configuration, state
// and cloud, one object's attributes, and the dependency graph.
//
// Only the rows in view are drawn, so a frame costs the same however many objects there are.
package xray

import (
	"slices"

	"tftutor/internal/theme"
	"tftutor/simulator"
	"tftutor/simulator/inspect"
	"tftutor/tui/internal/keys"
	"tftutor/tui/internal/pager"
)

// Picture is a folder at one moment.
type Picture struct {
	XRay  *inspect.XRay
	Graph inspect.Graph
	// NoGraph says why there is no graph.
	NoGraph error
}

// Take takes a picture. It makes a plan, so it is called off the update loop.
func Take(view *simulator.View) Picture {
	graph, err := view.Graph()
	return Picture{XRay: view.XRay(), Graph: graph, NoGraph: err}
}

// Panel shows the latest picture.
type Panel struct {
	// Focused says that the keys are the panel's.
	Focused bool

	theme   *theme.Theme
	picture Picture

	entries  []entry
	unfolded map[string]bool
	table    window
	// longest is the width of the longest name in the table.
	longest int

	graphing bool
	drawing  drawing
	graph    window
	lights   lights

	// opened is the object whose attributes are shown, and page those, drawn pageWidth wide.
	opened    *inspect.Row
	page      pager.Pager
	pageRows  []string
	pageWidth int
}

// New returns a panel with no picture yet.
func New(t *theme.Theme) *Panel {
	return &Panel{theme: t, unfolded: map[string]bool{}, picture: Picture{XRay: &inspect.XRay{}}}
}

// Set shows a new picture, keeping the cursor on its object.
func (p *Panel) Set(picture Picture) {
	p.picture, p.drawing, p.pageWidth = picture, draw(picture.Graph), 0
	p.graph.move(0, len(p.drawing.nodes))
	p.list()
	if opened := p.opened; opened != nil {
		p.opened = nil
		if i := slices.IndexFunc(picture.XRay.Rows, func(r inspect.Row) bool { return r.Name() == opened.Name() }); i >= 0 {
			p.opened = &picture.XRay.Rows[i]
		}
	}
}

// Restyle follows a change of theme.
func (p *Panel) Restyle() { p.pageWidth = 0 }

// Blur gives up the keys, and returns to the top, where the mismatches are.
func (p *Panel) Blur() { p.Focused, p.opened, p.table = false, nil, window{} }

// showsGraph is also true while an apply runs, unless the learner is reading the table.
func (p *Panel) showsGraph() bool {
	return p.graphing || p.lights.live && !p.Focused && len(p.drawing.nodes) > 0
}

// Keys returns what can be pressed while the panel has the focus.
func (p *Panel) Keys() (m keys.Map) {
	k, other := keys.All(), "graph"
	switch {
	case p.opened != nil:
		return p.attributeKeys()
	case p.graphing:
		m, other = p.graph.keys(len(p.drawing.nodes)), "objects"
	case len(p.entries) > 0:
		m = p.tableKeys()
	}
	flip := func() { p.graphing = !p.graphing }
	m.Typing = false
	m.On(k.LeftRight, other, flip)
	m.On(k.Tab, "", flip)
	m.On(k.Back, "prompt", p.Blur)
	m.On(k.Quit, "", p.Blur)
	m.On(k.Enter, "", func() {})
	return m
}

func (p *Panel) tableKeys() (m keys.Map) {
	if e := p.entries[p.table.cursor]; e.count > 0 {
		m.On(keys.All().Enter, "fold or unfold", func() {
			p.unfolded[e.key] = !p.unfolded[e.key]
			p.list()
		})
	} else {
		m.On(keys.All().Enter, "attributes", func() { p.opened, p.page, p.pageWidth = e.row, pager.Pager{}, 0 })
	}
	m.Include(p.table.keys(len(p.entries)))
	return m
}

func (p *Panel) attributeKeys() keys.Map {
	k, m := keys.All(), p.page.Keys()
	closeRow := func() { p.opened = nil }
	m.On(k.Back, "close", closeRow)
	for _, also := range []keys.Key{k.Enter, k.Quit, k.LeftRight} {
		m.On(also, "", closeRow)
	}
	return m
}
