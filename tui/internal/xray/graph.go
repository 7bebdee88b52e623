package xray

import (
	"slices"
	"strings"

	"tftutor/internal/layout"
	"tftutor/internal/safetext"
	"tftutor/simulator/inspect"
)

// mostLanes bounds the width of the lines. A graph that needs more is drawn by level, in words.
const mostLanes = 12

// drawing is a graph laid out a block to a row, each below all that it needs.
type drawing struct {
	nodes []drawn
	// lanes is the width of the lines, in lanes of two cells, and longest that of the longest name.
	lanes, longest int
	// worded says that the lines would not fit, so each row names what it needs.
	worded bool
}

// drawn is a block, with the lines to the left and to the right of its mark.
type drawn struct {
	inspect.Node
	left, right string
}

// order puts each block as soon as it can after the last one that it needs, which keeps lines short.
func order(graph inspect.Graph) (ordered []inspect.Node, dependents map[string][]inspect.Node) {
	dependents, waiting := map[string][]inspect.Node{}, map[string]int{}
	for _, node := range graph {
		waiting[node.Block] = len(node.Needs)
		for _, need := range node.Needs {
			dependents[need] = append(dependents[need], node)
		}
	}
	var visit func(inspect.Node)
	visit = func(node inspect.Node) {
		ordered = append(ordered, node)
		for _, next := range dependents[node.Block] {
			if waiting[next.Block]--; waiting[next.Block] == 0 {
				visit(next)
			}
		}
	}
	for _, node := range graph {
		if len(node.Needs) == 0 {
			visit(node)
		}
	}
	return ordered, dependents
}

// draw gives each block a lane, to the right of those that it needs, down to its last dependent.
func draw(graph inspect.Graph) drawing {
	ordered, dependents := order(graph)
	var d drawing
	var lanes [mostLanes]struct {
		block string
		left  int
	}
	for _, node := range ordered {
		from, own := mostLanes, 0
		for i, lane := range lanes {
			if lane.left > 0 && slices.Contains(node.Needs, lane.block) {
				from, own = min(from, i), i+1
			}
		}
		for own < mostLanes && lanes[own].left > 0 {
			own++
		}
		if own == mostLanes {
			return drawInWords(graph)
		}
		row := drawn{Node: node}
		for i := range lanes {
			lane, piece := &lanes[i], "  "
			switch joins, crossed := lane.left > 0 && slices.Contains(node.Needs, lane.block), i > from && i < own; {
			case joins:
				lane.left--
				piece = map[[2]bool]string{{false, false}: "╰─", {false, true}: "├─", {true, false}: "┴─", {true, true}: "┼─"}[[2]bool{crossed, lane.left > 0}]
			case lane.left > 0 && crossed:
				piece = "│─"
			case lane.left > 0:
				piece = "│ "
			case crossed:
				piece = "──"
			}
			if i < own {
				row.left += piece
			} else if i > own {
				row.right += piece
			}
		}
		lanes[own].block, lanes[own].left = node.Block, len(dependents[node.Block])
		row.right = strings.TrimRight(" "+row.right, " ")
		d.nodes, d.lanes, d.longest = append(d.nodes, row), max(d.lanes, own+1), max(d.longest, layout.Width(node.Block))
	}
	return d
}

func drawInWords(graph inspect.Graph) drawing {
	d := drawing{worded: true, lanes: 1}
	for _, node := range graph {
		d.nodes, d.longest = append(d.nodes, drawn{Node: node}), max(d.longest, layout.Width(node.Block))
	}
	return d
}

func (p *Panel) node(index, width int, whole bool) []string {
	const leastStatus = 13
	t, d, n := p.theme, p.drawing, p.drawing.nodes[index]
	mark, status, style := p.lights.of(t, n.Block)
	if status == "" {
		status, style = p.pending(n.Block)
	}
	names := max(min(d.longest, width-2-2*d.lanes-leastStatus), width/3)
	lead, name := "  ", tail(safetext.Line(n.Block), names)
	if p.Focused && index == p.graph.cursor {
		lead, name = t.Title.Render("▸ "), t.Title.Render(name)
	}
	row := lead + layout.Pad(t.Muted.Render(n.left)+style.Render(mark)+t.Muted.Render(n.right), 2*d.lanes) + layout.Pad(name, names+2) + style.Render(status)
	needs := ""
	if d.worded && len(n.Needs) > 0 {
		needs = t.Muted.Render(" after " + safetext.Line(strings.Join(n.Needs, ", ")))
	}
	row += needs
	row = strings.TrimRight(row, " ")
	rows := []string{layout.Clip(row, width)}
	if whole && (layout.Width(row) > width || layout.Width(n.Block) > names) {
		said := strings.TrimSpace(safetext.Line(n.Block) + " " + style.Render(status) + needs)
		rows = append(rows, layout.Indent(layout.Wrap(t.Muted.Render(said), width-2-2*d.lanes), 2+2*d.lanes)...)
	}
	return rows
}

func (p *Panel) aboutNode() string {
	n := p.drawing.nodes[p.graph.cursor]
	if len(n.Needs) == 0 {
		return n.Block + " needs no other resource, so it can start at once."
	}
	return n.Block + " needs " + strings.Join(n.Needs, ", ") + "."
}
