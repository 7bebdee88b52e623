package markdown

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	tables "github.com/yuin/goldmark/extension/ast"

	"tftutor/internal/layout"
)

// cellFrame is what a column takes besides its text: a bar and two spaces.
const cellFrame = 3

func (d *document) table(node *tables.Table, width int) []string {
	var cells [][]string
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		var texts []string
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			text := d.inline(cell)
			if len(cells) == 0 {
				text = d.theme.Bold.Render(ansi.Strip(text))
			}
			texts = append(texts, text)
		}
		cells = append(cells, layout.Fill(texts, len(node.Alignments)))
	}
	widths, squeezed, ok := columnWidths(cells, width-1-cellFrame*len(node.Alignments))
	if !ok || d.theme.Linear && len(cells) > 1 {
		return d.records(cells, width)
	}
	rows := []string{d.tableEdge(widths, "╭", "┬", "╮")}
	for i, texts := range cells {
		if i == 1 || i > 1 && squeezed {
			rows = append(rows, d.tableEdge(widths, "├", "┼", "┤"))
		}
		rows = append(rows, d.tableRow(texts, widths)...)
	}
	return append(rows, d.tableEdge(widths, "╰", "┴", "╯"))
}

// columnWidths narrows the widest columns until all fit. It fails rather than break a word.
func columnWidths(cells [][]string, room int) (widths []int, squeezed, ok bool) {
	widths = make([]int, len(cells[0]))
	floors := slices.Repeat([]int{2}, len(widths))
	for _, texts := range cells {
		for i, text := range texts {
			widths[i] = max(widths[i], layout.Width(text))
			for word := range strings.FieldsSeq(text) {
				floors[i] = max(floors[i], layout.Width(word))
			}
		}
	}
	for _, width := range widths {
		room -= width
	}
	for squeezed = room < 0; room < 0; room++ {
		widest := -1
		for i, width := range widths {
			if width > floors[i] && (widest < 0 || width > widths[widest]) {
				widest = i
			}
		}
		if widest < 0 {
			return nil, true, false
		}
		widths[widest]--
	}
	return widths, squeezed, true
}

func (d *document) tableEdge(widths []int, left, middle, right string) string {
	var spans []string
	for _, width := range widths {
		spans = append(spans, strings.Repeat("─", width+2))
	}
	return d.theme.Border.Render(left + strings.Join(spans, middle) + right)
}

func (d *document) tableRow(texts []string, widths []int) []string {
	columns, height := make([][]string, len(texts)), 0
	for i, text := range texts {
		columns[i] = layout.Wrap(text, widths[i])
		height = max(height, len(columns[i]))
	}
	bar := d.theme.Border.Render("│")
	rows := slices.Repeat([]string{bar}, height)
	for i, column := range columns {
		for j, line := range layout.Fill(column, height) {
			rows[j] += " " + layout.Pad(line, widths[i]) + " " + bar
		}
	}
	return rows
}

// records lists each row's cells under one another, for a table that cannot fit or may be read aloud.
func (d *document) records(cells [][]string, width int) []string {
	var rows []string
	for _, texts := range cells[1:] {
		marker := d.theme.Accent.Render(d.theme.Mark("• ", "- "))
		for i, text := range texts {
			if layout.Width(cells[0][i]) > 0 {
				text = cells[0][i] + ": " + text
			}
			rows = append(rows, layout.Hang(layout.Wrap(text, width-2), marker, "  ")...)
			marker = "  "
		}
	}
	return rows
}
