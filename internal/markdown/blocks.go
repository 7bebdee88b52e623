package markdown

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"

	"tftutor/internal/fences"
	"tftutor/internal/layout"
)

func (d *document) block(node ast.Node, width int) []string {
	switch node := node.(type) {
	case *ast.Heading:
		return d.heading(node, width)
	case *ast.FencedCodeBlock:
		return d.codeBlock(node, d.fence(node), width)
	case *ast.CodeBlock:
		return d.codeBlock(node, fences.Fence{}, width)
	case *ast.Blockquote:
		return d.callout(node, width)
	case *ast.List:
		return d.list(node, width)
	case *ast.ThematicBreak:
		return []string{layout.Rule(d.theme, "", width)}
	case *tables.Table:
		return d.table(node, width)
	}
	return layout.Wrap(d.inline(node), width)
}

func (d *document) children(parent ast.Node, width int, tight bool) []string {
	var rows []string
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		if len(rows) > 0 && !tight {
			rows = append(rows, "")
		}
		rows = append(rows, d.block(node, width)...)
	}
	return rows
}

func (d *document) title(node *ast.Heading) string {
	return strings.ReplaceAll(ansi.Strip(d.inline(node)), "`", "")
}

func (d *document) heading(node *ast.Heading, width int) []string {
	if node.Level > 2 {
		return layout.Wrap(d.theme.Title.Render(d.title(node)), width)
	}
	rows := layout.Wrap(d.theme.Title.Render(d.title(node)), width-1)
	rows[len(rows)-1] = layout.Rule(d.theme, rows[len(rows)-1], width)
	return rows
}

func (d *document) list(node *ast.List, width int) []string {
	var rows []string
	number, digits := node.Start, len(fmt.Sprint(node.Start+node.ChildCount()-1))
	for item := node.FirstChild(); item != nil; item = item.NextSibling() {
		marker := d.theme.Mark("• ", "- ")
		if node.IsOrdered() {
			marker = fmt.Sprintf("%*d. ", digits, number)
			number++
		}
		if len(rows) > 0 && !node.IsTight {
			rows = append(rows, "")
		}
		indent := layout.Width(marker)
		rows = append(rows, layout.Hang(d.children(item, width-indent, node.IsTight), d.theme.Accent.Render(marker), layout.Spaces(indent))...)
	}
	return rows
}

// callout colours a quotation's bar by its opening word.
func (d *document) callout(node *ast.Blockquote, width int) []string {
	style := d.theme.Info
	if first, ok := node.FirstChild().(*ast.Paragraph); ok {
		switch opening := bytes.TrimLeft(first.Lines().Value(d.source), "*_"); {
		case bytes.HasPrefix(opening, []byte("Trap")), bytes.HasPrefix(opening, []byte("Warning")):
			style = d.theme.Warn
		case bytes.HasPrefix(opening, []byte("Exam")):
			style = d.theme.Accent
		}
	}
	bar := style.Render(d.theme.Mark("┃", " ")) + " "
	return layout.Hang(d.children(node, width-2, false), bar, bar)
}
