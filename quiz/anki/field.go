package anki

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/text/unicode/norm"

	"tftutor/quiz/cards"
)

// markup says how the fields of a file are written.
type markup int

const (
	plainText markup = iota
	// undeclared is for a file that does not say. Each field is text, unless it shows signs of HTML.
	undeclared
	// typedHTML is HTML in a text file, where a line break is meant as one. In a package it is a space.
	typedHTML
	packagedHTML
)

var (
	signOfHTML = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)<br\s*/?>|</(b|i|u|p|div|span|code|pre|strong|em|li)>|&(nbsp|lt|gt|amp|quot);`)
	})
	rarerSignOfHTML = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)<img\s[^<>]*src=|</(a|s|sup|sub|h[1-6]|font|kbd|td|ol|ul)>`)
	})
	// tagOrEntity matches each "<" and "&", with the rest of the tag, comment or entity if it opens one.
	tagOrEntity = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?s)<!--.*?(?:-->|$)|</?[a-zA-Z][\w:-]*(?:\s(?:"[^"<]*"|'[^'<]*'|[^<>])*|/)?>|&#?\w+;|[<&]`)
	})
	endTag = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`</([a-zA-Z][\w:-]*)\s*>`) })
	sound  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\[sound:[^\[\]\n]+\]`) })
)

// toText returns what a field reads as, in the Text format of cards.
func (m markup) toText(field string) string {
	silent := field
	if strings.Contains(field, "[sound:") {
		silent = sound().ReplaceAllString(field, "")
	}
	text := silent
	if m > undeclared || m == undeclared && looksLikeHTML(field) {
		text = htmlToText(m.escapeText(silent), m != packagedHTML)
	}
	if text = cards.Trim(clean(text)); text == "" && silent != field {
		return "(sound)"
	}
	return text
}

// looksLikeHTML overlooks code, which may well be about HTML.
func looksLikeHTML(field string) bool {
	if !strings.ContainsAny(field, "<&") {
		return false
	}
	for _, block := range cards.Blocks(field) {
		prose := cards.ReplaceCode(block.Text, func(code string) string {
			// Code of several lines has no other way to end them.
			if !strings.HasPrefix(code, "<") && strings.Contains(code, "<br") {
				return code
			}
			return ""
		})
		if !block.Code && (signOfHTML().MatchString(prose) || rarerSignOfHTML().MatchString(prose)) {
			return true
		}
	}
	return false
}

// escapeText escapes what only looks like markup, such as <ADDRESS>, list<string>, <<EOF and &copy=1.
func (m markup) escapeText(field string) string {
	if !strings.ContainsAny(field, "<&") {
		return field
	}
	closed := map[string]bool{}
	for _, end := range endTag().FindAllStringSubmatch(field, -1) {
		closed[strings.ToLower(end[1])] = true
	}
	hides := strings.Contains(field, "{{c")
	return tagOrEntity().ReplaceAllStringFunc(field, func(mark string) string {
		switch {
		case len(mark) == 1:
		case mark[0] == '&' && hides && html.UnescapeString(mark) == ":":
			return "<!---->:<!---->"
		case mark[0] == '&', mark[1] == '!', m.isTag(mark, closed):
			return mark
		}
		return html.EscapeString(mark)
	})
}

func (m markup) isTag(mark string, closed map[string]bool) bool {
	name := strings.TrimLeft(mark, "</")
	name = strings.ToLower(name[:strings.IndexFunc(name, func(r rune) bool { return r == '>' || r == '/' || unicode.IsSpace(r) })])
	switch element := atom.Lookup([]byte(name)); element {
	case atom.Br, atom.Hr, atom.Wbr, atom.Div, atom.P, atom.Li, atom.Ul, atom.Ol, atom.Tr, atom.Td, atom.Th, atom.Span:
		return true
	case atom.B, atom.I, atom.U, atom.Code, atom.Pre, atom.Strong, atom.Em:
		return closed[name] || m != undeclared && strings.Contains(mark, name)
	case 0, atom.Name, atom.Value, atom.Id, atom.Type:
		return m != undeclared && closed[name]
	}
	return closed[name] || strings.Contains(mark, "=")
}

func withoutControls(text string) string {
	isControl := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }
	if !strings.ContainsFunc(text, isControl) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if isControl(r) {
			return -1
		}
		return r
	}, ansi.Strip(text))
}

func clean(text string) string {
	return norm.NFC.String(strings.ReplaceAll(withoutControls(text), "\u00a0", " "))
}
