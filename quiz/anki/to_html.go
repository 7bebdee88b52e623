package anki

import (
	"regexp"
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/util"

	"tftutor/quiz/cards"
)

// toHTML returns a side as a field, on one line, since a cloze that spans lines needs <br>.
func toHTML(card *cards.Card, side string) string {
	convert := markdownToHTML
	if card.Format == cards.Text {
		convert = textToHTML
	}
	// Anki would play a sound, set mathematics, and take the colons for the start of a hint.
	field := strings.NewReplacer("[sound:", "&#91;sound:", `\(`, `\&#40;`, `\[`, `\&#91;`, "[$", "&#91;$", "[latex]", "&#91;latex]",
		cards.JoinedColons, ":<!-- -->:").Replace(convert(withoutControls(side)))
	if card.Kind != cards.Cloze {
		return field
	}
	// Anki ends a gap at the first two braces.
	return cards.ReplaceHidden(field, func(hidden string) string { return strings.ReplaceAll(hidden, "}", "&#125;") })
}

// spacing matches the spaces that HTML would drop: those at the start of a line, and several in a row.
var spacing = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^ +|  +`) })

func textToHTML(text string) string {
	escape := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;").Replace
	var b strings.Builder
	blocks := cards.Blocks(text)
	for i, block := range blocks {
		if block.Code {
			class := ""
			if block.Language != "" {
				class = ` class="language-` + block.Language + `"`
			}
			// The last line break of a block does not show.
			if strings.HasSuffix(block.Text, "\n") {
				block.Text += "\n"
			}
			b.WriteString("<pre><code" + class + ">" + escape(block.Text) + "</code></pre>")
			continue
		}
		prose := cards.ReplaceCode(escape(block.Text), func(code string) string { return "<code>" + code + "</code>" })
		prose = spacing().ReplaceAllStringFunc(prose, func(spaces string) string { return strings.Repeat("&nbsp;", len(spaces)) })
		b.WriteString(strings.ReplaceAll(prose, "\t", "<span style='white-space:pre'>\t</span>"))
		if i < len(blocks)-1 {
			b.WriteString("\n")
		}
	}
	return strings.ReplaceAll(b.String(), "\n", "<br>")
}

// converter knows no raw HTML, so "<b>" in a card is text and is escaped like any other.
var converter = sync.OnceValue(func() goldmark.Markdown {
	return goldmark.New(goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(
			util.Prioritized(parser.NewListParser(), 300), util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewCodeBlockParser(), 500), util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
			util.Prioritized(parser.NewParagraphParser(), 1000)),
		parser.WithInlineParsers(util.Prioritized(parser.NewCodeSpanParser(), 100), util.Prioritized(parser.NewEmphasisParser(), 500)),
	)), goldmark.WithExtensions(extension.Table))
})

var codeBlock = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)<pre>.*?</pre>`) })

func markdownToHTML(text string) string {
	var b strings.Builder
	_ = converter().Convert([]byte(text), &b) // a strings.Builder cannot fail
	out := codeBlock().ReplaceAllStringFunc(strings.TrimSpace(b.String()), func(block string) string {
		return strings.ReplaceAll(strings.ReplaceAll(block, "\n</code>", "</code>"), "\n", "<br>")
	})
	if inner, ok := strings.CutPrefix(out, "<p>"); ok && strings.Index(inner, "</p>") == len(inner)-len("</p>") {
		out = strings.TrimSuffix(inner, "</p>")
	}
	return strings.NewReplacer("<br>\n", "<br>", "\n", " ").Replace(out)
}
