// Package layout arranges rows of styled text in cells. A row holds no newline, and closes every
// style that it opens, so rows can be cut apart and set side by side.
package layout

import (
	"math"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"tftutor/internal/theme"
)

// Width returns the number of cells that a row takes.
func Width(row string) int { return ansi.StringWidth(row) }

// Spaces returns n spaces, or none when n is negative.
func Spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

// Clip cuts a row that is too wide, ending it in an ellipsis.
func Clip(row string, width int) string {
	if width <= 0 {
		return ""
	}
	return ansi.Truncate(row, width, "…")
}

// Pad makes a row exactly so wide.
func Pad(row string, width int) string {
	row = Clip(row, width)
	return row + Spaces(width-Width(row))
}

// Spread sets left and right at the two ends of a row. Where they do not fit, left gives way.
func Spread(left, right string, width int) string {
	room := width - Width(right) - 1
	if right == "" || room < width/3 {
		return Clip(left, width)
	}
	return Pad(left, room) + " " + right
}

// Fill makes rows exactly so many, cutting the last or adding empty ones.
func Fill(rows []string, height int) []string {
	filled := make([]string, max(height, 0))
	copy(filled, rows)
	return filled
}

// Hang puts first before the first row and rest before each of the others.
func Hang(rows []string, first, rest string) []string {
	hung := make([]string, len(rows))
	for i, row := range rows {
		hung[i] = first + row
		first = rest
	}
	return hung
}

// Indent moves rows to the right.
func Indent(rows []string, by int) []string { return Hang(rows, Spaces(by), Spaces(by)) }

// Beside sets right next to left, which is padded to its width, with a gap between them.
func Beside(left []string, width int, gap string, right []string) []string {
	height := max(len(left), len(right))
	rows := Fill(left, height)
	for i, row := range Fill(right, height) {
		rows[i] = Pad(rows[i], width) + gap + row
	}
	return rows
}

// Column returns the width and left margin of a centred column that is at most widest wide.
// It leaves two cells at the right for a scroll bar.
func Column(screen, widest int) (width, margin int) {
	width = max(min(screen-4, widest), min(screen-2, 20), 2)
	return width, max(min((screen-width)/2, screen-width-2), 0)
}

// Rule draws a line with a title set into it.
func Rule(t *theme.Theme, title string, width int) string {
	if t.Linear {
		return title
	}
	if title != "" {
		title = Clip(title, width-1) + " "
	}
	return title + t.Border.Render(strings.Repeat("─", max(width-Width(title), 0)))
}

// Bar draws a share from 0 to 1. Any share above 0 shows.
func Bar(t *theme.Theme, share float64, width int) string {
	width = max(width, 0)
	full := min(max(int(math.Round(share*float64(width))), int(math.Ceil(share)), 0), width)
	return t.Accent.Render(strings.Repeat("━", full)) + t.Border.Render(strings.Repeat("╌", width-full))
}

// Box draws a frame around rows, which have width-4 cells inside it.
func Box(border lipgloss.Style, rows []string, width int) []string {
	inner := max(width-4, 1)
	edge, side := strings.Repeat("─", inner+2), border.Render("│")
	boxed := []string{border.Render("╭" + edge + "╮")}
	for _, row := range rows {
		boxed = append(boxed, side+" "+Pad(row, inner)+" "+side)
	}
	return append(boxed, border.Render("╰"+edge+"╯"))
}

// Restyle gives a style to the cells from one column up to another, which may lie past the row's end.
func Restyle(row string, from, to int, style lipgloss.Style) string {
	row += Spaces(to - Width(row))
	return ansi.Truncate(row, from, "") + reset(row) + style.Render(ansi.Strip(ansi.Cut(row, from, to))) + ansi.TruncateLeft(row, to, "")
}

func reset(row string) string {
	if strings.Contains(row, "\x1b") {
		return ansi.ResetStyle
	}
	return ""
}
