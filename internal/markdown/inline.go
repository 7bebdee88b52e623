package markdown

import (
	"html"
	"strings"

	glamour "github.com/charmbracelet/glamour/ansi"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"tftutor/internal/safetext"
	"tftutor/internal/theme"
)

// inline returns the styled text of a paragraph, a heading or a table cell, on one line.
func (d *document) inline(node ast.Node) string {
	if styled, ok := d.inlines[node]; ok {
		return styled
	}
	d.settleEntities(node)
	root, paragraph := ast.NewDocument(), ast.NewParagraph()
	root.AppendChild(root, paragraph)
	for node.HasChildren() {
		paragraph.AppendChild(paragraph, node.FirstChild())
	}
	styler := glamour.NewRenderer(glamour.Options{ColorProfile: termenv.ANSI256, Styles: inlineStyles(d.theme)})
	var out strings.Builder
	if err := renderer.NewRenderer(renderer.WithNodeRenderers(util.Prioritized(styler, 0))).Render(&out, d.source, root); err != nil {
		out.Reset()
		out.Write(node.Lines().Value(d.source))
	}
	styled := strings.ReplaceAll(strings.TrimSpace(out.String()), "\n", " ")
	if !d.theme.Styled {
		styled = ansi.Strip(styled)
	}
	d.inlines[node] = styled
	return styled
}

// settleEntities gets ahead of Glamour, which decodes HTML entities everywhere: in code they must
// stay as written, and elsewhere "&#27;" must not become an escape.
func (d *document) settleEntities(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		d.settleEntities(node)
		piece, ok := node.(*ast.Text)
		if !ok {
			continue
		}
		value := string(piece.Value(d.source))
		if !strings.Contains(value, "&") {
			continue
		}
		if parent.Kind() != ast.KindCodeSpan {
			value = safetext.Line(html.UnescapeString(value))
		}
		start := len(d.source)
		d.source = append(d.source, html.EscapeString(value)...)
		piece.Segment = text.NewSegment(start, len(d.source))
	}
}

func inlineStyles(t *theme.Theme) glamour.StyleConfig {
	styles := glamour.StyleConfig{
		Strong:   glamour.StylePrimitive{Bold: new(true)},
		Emph:     glamour.StylePrimitive{Italic: new(true)},
		LinkText: glamour.StylePrimitive{Bold: new(true)},
		Link:     glamour.StylePrimitive{Underline: new(true)},
	}
	if t.Palette.Code == "" {
		styles.Code.Prefix, styles.Code.Suffix = "`", "`"
	} else {
		styles.Code.Color = new(t.Palette.Code)
	}
	return styles
}
