package highlight

import (
	"strings"

	"github.com/charmbracelet/lipgloss"

	"tftutor/internal/theme"
)

// Prose styles a line of tftutor's own words, setting off what is in backticks. Without colour, the backticks stay.
func Prose(t *theme.Theme, style lipgloss.Style, line string) string {
	parts := strings.Split(line, "`")
	if t.Palette.Code == "" || len(parts)%2 == 0 {
		return style.Render(line)
	}
	for i, part := range parts {
		if parts[i] = style.Render(part); i%2 == 1 {
			parts[i] = t.Code.Bold(true).Render(part)
		}
	}
	return strings.Join(parts, "")
}
