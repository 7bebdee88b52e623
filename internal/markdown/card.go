package markdown

import (
	"tftutor/internal/fences"
	"tftutor/internal/layout"
	"tftutor/internal/safetext"
	"tftutor/quiz/cards"
)

// Side draws a side of a card. Text keeps its lines, spaces and marks, and only its code is coloured.
func (r *Renderer) Side(side string, format cards.Format, width int) []string {
	if format != cards.Text {
		return r.Rows(side, width)
	}
	if side == "" {
		return nil
	}
	var rows []string
	d := &document{theme: r.theme}
	for _, block := range cards.Blocks(safetext.Screen(side)) {
		if block.Code {
			rows = append(rows, d.codeRows(d.colour(block.Language, block.Text), fences.Fence{Language: block.Language}, width)...)
			continue
		}
		prose := cards.ReplaceCode(block.Text, func(code string) string { return r.theme.Code.Render("`" + code + "`") })
		rows = append(rows, layout.Wrap(prose, width)...)
	}
	return rows
}
