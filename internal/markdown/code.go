package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"tftutor/internal/fences"
	"tftutor/internal/highlight"
	"tftutor/internal/layout"
)

func (d *document) fence(node *ast.FencedCodeBlock) fences.Fence {
	if node.Info == nil {
		return fences.Fence{}
	}
	return fences.ParseInfo(string(node.Info.Value(d.source)))
}

func (d *document) codeBlock(node ast.Node, fence fences.Fence, width int) []string {
	lines, ok := d.code[node]
	if !ok {
		lines = d.colour(fence.Language, strings.TrimRight(string(node.Lines().Value(d.source)), "\n"))
		d.code[node] = lines
	}
	return d.codeRows(lines, fence, width)
}

func (d *document) codeRows(lines []string, fence fences.Fence, width int) []string {
	if d.theme.Linear {
		return linearCode(lines, fence)
	}
	if fence.Language == "diagram" {
		widest := 0
		for _, line := range lines {
			widest = max(widest, layout.Width(line))
		}
		return layout.Indent(lines, min(2, width-widest))
	}
	var rows []string
	if fence.File != "" {
		rows = append(rows, d.theme.Border.Render("╭─ ")+d.theme.Muted.Render(layout.Clip(fence.File, width-3)))
	}
	gutter, continued := d.theme.Border.Render("│ "), d.theme.Border.Render("┆ ")
	if fence.Language == "console" {
		// A bar here would double the one that Terraform draws beside a diagnostic.
		gutter = "  "
	}
	for _, line := range lines {
		rows = append(rows, layout.Hang(layout.Wrap(line, width-2), gutter, continued)...)
	}
	return rows
}

func (d *document) colour(language, text string) []string {
	switch language {
	case "console", "plan":
		return highlight.Console(d.theme, text)
	case "diff":
		return highlight.Diff(d.theme, text)
	case "diagram":
		lines := strings.Split(text, "\n")
		for i, line := range lines {
			lines[i] = d.diagramLine(line)
		}
		return lines
	}
	return highlight.Code(d.theme, language, text)
}

// diagramLine colours the lines and arrows, and leaves the labels plain.
func (d *document) diagramLine(line string) string {
	drawn := func(r rune) bool { return r >= '─' && r <= '◿' || r >= '←' && r <= '↕' }
	var out strings.Builder
	for line != "" {
		rest := strings.TrimLeftFunc(line, drawn)
		if rest != line {
			out.WriteString(d.theme.Accent.Render(line[:len(line)-len(rest)]))
		}
		line = strings.TrimLeftFunc(rest, func(r rune) bool { return !drawn(r) })
		out.WriteString(rest[:len(rest)-len(line)])
	}
	return out.String()
}
