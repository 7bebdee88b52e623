package anki

import (
	"regexp"
	"strings"
	"sync"

	"golang.org/x/net/html"

	"tftutor/quiz/cards"
)

// A card that is stored as Markdown has an id made from its front as Markdown. This file works that
// id out again, so that an import finds the card and its history. What it returns must never change.

// formerID returns the id of a note without a guid in the first version of the stored format.
func formerID(field string, isHTML bool) string {
	convert := plainToMarkdown
	if isHTML {
		convert = htmlToMarkdown
	}
	return hashID("front " + cards.OneLine(convert(field)))
}

var codeSpan = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("(?s)```.*?```|`[^`\n]+`") })

func tidy(text string) string { return strings.TrimSpace(clean(text)) }

// plainToMarkdown keeps text as it reads. What is between backticks stays code.
func plainToMarkdown(text string) string {
	text = tidy(text)
	var b strings.Builder
	from := 0
	for _, span := range codeSpan().FindAllStringIndex(text, -1) {
		b.WriteString(escape(text[from:span[0]]) + text[span[0]:span[1]])
		from = span[1]
	}
	return b.String() + escape(text[from:])
}

// escape makes text mean itself in Markdown, with its lines as they are.
func escape(text string) string {
	var b strings.Builder
	for i, r := range text {
		inWord := r == '_' && i > 0 && i+1 < len(text) && text[i-1] != ' ' && text[i+1] != ' ' && text[i-1] != '_' && text[i+1] != '_'
		startsLine := i == 0 || text[i-1] == '\n'
		if strings.ContainsRune("\\*_`<[~", r) && !inWord || startsLine && strings.ContainsRune("#>+", r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}

// htmlToMarkdown keeps the text, lines, lists, code and bold of a field. A picture leaves a word behind.
func htmlToMarkdown(field string) string {
	var b strings.Builder
	var pre, code, hidden bool
	for tokens := html.NewTokenizer(strings.NewReader(field)); tokens.Next() != html.ErrorToken; {
		token := tokens.Token()
		opens := token.Type != html.EndTagToken
		switch name := token.Data; {
		case token.Type == html.TextToken && hidden, token.Type == html.CommentToken:
		case token.Type == html.TextToken && (pre || code):
			b.WriteString(token.Data)
		case token.Type == html.TextToken:
			b.WriteString(escape(strings.ReplaceAll(token.Data, "\n", " ")))
		case name == "script" || name == "style":
			hidden = opens
		case name == "pre":
			pre = opens
			b.WriteString(map[bool]string{true: "\n\n```\n", false: "\n```\n\n"}[opens])
		case pre && (name == "br" || name == "div" && opens):
			b.WriteString("\n")
		case pre:
		case name == "code":
			code = opens
			b.WriteString("`")
		case (name == "b" || name == "strong") && !code:
			b.WriteString("**")
		case name == "li" && opens:
			b.WriteString("\n- ")
		case name == "img":
			b.WriteString("(picture)")
		case name == "td" || name == "th":
			b.WriteString(" ")
		case name == "br" || name == "div" || name == "p" || name == "ul" || name == "ol" || name == "tr":
			b.WriteString("\n\n")
		}
	}
	return tidy(b.String())
}
