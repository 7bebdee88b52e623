package anki

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"tftutor/quiz/cards"
)

// deepestElement bounds the elements that are kept open. Deeper ones still give their text.
const deepestElement = 64

// element is one that is open, and where its text starts.
type element struct {
	html.Token
	start int
	// next is the number of an ordered list's next item.
	next int
}

// textWriter turns HTML into text that keeps its lines, lists, tables and code.
type textWriter struct {
	out  []byte
	open []element
	// keepLines makes a line break in the HTML one in the text.
	keepLines bool
	// marker is where a list's marker or a cell's bar ends. A block that starts there stays on its line.
	marker int
	// split is set after a comment, which is how Anki keeps two colons from starting a hint.
	split    bool
	language string
}

func htmlToText(field string, keepLines bool) string {
	w := textWriter{keepLines: keepLines}
	hides := strings.Contains(field, "{{c")
	for tokens := html.NewTokenizer(strings.NewReader(field)); tokens.Next() != html.ErrorToken; {
		switch token := tokens.Token(); token.Type {
		case html.TextToken:
			w.text(token.Data)
		case html.CommentToken:
			w.split = hides
		case html.EndTagToken:
			w.end(token.Data)
		default:
			w.start(token)
		}
	}
	w.closeFrom(0)
	return string(w.out)
}

func (w *textWriter) write(text string) { w.out = append(w.out, text...) }

func (w *textWriter) atLineStart() bool {
	return len(w.out) == w.marker || len(w.out) == 0 || w.out[len(w.out)-1] == '\n'
}

func (w *textWriter) endLine() {
	if !w.atLineStart() {
		w.write("\n")
	}
}

// innermost returns the nearest open element of some kinds, or nil.
func (w *textWriter) innermost(kinds ...atom.Atom) *element {
	for i := len(w.open) - 1; i >= 0; i-- {
		if slices.Contains(kinds, w.open[i].DataAtom) {
			return &w.open[i]
		}
	}
	return nil
}

func (w *textWriter) text(text string) {
	if w.split && strings.HasPrefix(text, ":") && bytes.HasSuffix(w.out, []byte(":")) {
		text = cards.JoinedColons[1:] + text[1:]
	}
	w.split = false
	if pre := w.innermost(atom.Pre); pre != nil {
		if pre.start == len(w.out) {
			text = strings.TrimPrefix(text, "\n")
		}
		w.write(text)
		return
	}
	// Space between the tags of a list or table only lays out the HTML.
	if strings.Trim(text, " \n") == "" && w.atLineStart() {
		return
	}
	for i, line := range strings.Split(text, "\n") {
		switch {
		case i == 0:
		case w.keepLines && (i > 1 || !w.atLineStart()):
			w.write("\n")
		case w.keepLines:
		default:
			line = strings.TrimLeft(line, " \t")
			if !w.atLineStart() && !bytes.HasSuffix(w.out, []byte(" ")) {
				w.write(" ")
			}
		}
		if w.atLineStart() && !strings.HasPrefix(line, "  ") {
			line = strings.TrimPrefix(line, " ")
		}
		w.write(line)
	}
}

func attribute(token html.Token, name string) (value string, ok bool) {
	for _, each := range token.Attr {
		if each.Key == name {
			return each.Val, true
		}
	}
	return "", false
}

func isBlock(kind atom.Atom) bool {
	switch kind {
	case atom.Div, atom.P, atom.Ul, atom.Ol, atom.Li, atom.Dl, atom.Dt, atom.Dd, atom.Table, atom.Tr, atom.Caption, atom.Pre, atom.Hr,
		atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Blockquote, atom.Center, atom.Details, atom.Summary,
		atom.Section, atom.Article, atom.Header, atom.Footer, atom.Figure, atom.Figcaption:
		return true
	}
	return false
}

func (w *textWriter) start(token html.Token) {
	if isBlock(token.DataAtom) {
		w.endLine()
	}
	opened := element{Token: token, next: 1}
	switch token.DataAtom {
	case atom.Br:
		w.write("\n")
		return
	case atom.Img:
		if alt, _ := attribute(token, "alt"); strings.TrimSpace(alt) != "" {
			w.write("(picture: " + cards.OneLine(alt) + ")")
		} else {
			w.write("(picture)")
		}
		return
	case atom.Hr, atom.Wbr, atom.Input, atom.Link, atom.Meta, atom.Source, atom.Col:
		return
	case atom.Ol:
		first, _ := attribute(token, "start")
		if number, err := strconv.Atoi(first); err == nil {
			opened.next = number
		}
	case atom.Li:
		w.startItem()
	case atom.Td, atom.Th:
		if row := w.innermost(atom.Tr); row != nil {
			row.next++
			if row.next > 2 {
				w.out = append(bytes.TrimRight(w.out, "\n "), " | "...)
				w.marker = len(w.out)
			}
		}
	case atom.Code, atom.Pre:
		if class, _ := attribute(token, "class"); strings.HasPrefix(class, "language-") {
			w.language, _, _ = strings.Cut(strings.TrimPrefix(class, "language-"), " ")
		}
	}
	opened.start = len(w.out)
	if token.Type == html.StartTagToken && len(w.open) < deepestElement {
		w.open = append(w.open, opened)
	}
}

func (w *textWriter) startItem() {
	list := w.innermost(atom.Ol, atom.Ul)
	for i := range w.open {
		if outer := &w.open[i]; outer != list && (outer.DataAtom == atom.Ol || outer.DataAtom == atom.Ul) {
			w.write("  ")
		}
	}
	if list != nil && list.DataAtom == atom.Ol {
		w.write(fmt.Sprintf("%d. ", list.next))
		list.next++
	} else {
		w.write("- ")
	}
	w.marker = len(w.out)
}

func (w *textWriter) end(name string) {
	for i := len(w.open) - 1; i >= 0; i-- {
		if w.open[i].Data == name {
			w.closeFrom(i)
			return
		}
	}
}

// closeFrom closes an open element, and those inside it.
func (w *textWriter) closeFrom(depth int) {
	for len(w.open) > depth {
		closed := w.open[len(w.open)-1]
		w.open = w.open[:len(w.open)-1]
		start := min(closed.start, len(w.out))
		text := w.restate(closed.Token, string(w.out[start:]))
		w.out = append(w.out[:start], text...)
		if isBlock(closed.DataAtom) {
			w.endLine()
		}
	}
}

// restate returns an element's text with what its tags meant.
func (w *textWriter) restate(token html.Token, text string) string {
	if _, hidden := attribute(token, "hidden"); hidden {
		return ""
	}
	if style, _ := attribute(token, "style"); strings.Contains(strings.ReplaceAll(style, " ", ""), "display:none") {
		return ""
	}
	bare := strings.TrimSpace(text)
	if bare == "" {
		return text
	}
	inCode := w.innermost(atom.Pre, atom.Code, atom.Kbd, atom.Tt) != nil
	switch token.DataAtom {
	case atom.Script, atom.Style, atom.Rp:
		return ""
	case atom.Code, atom.Kbd, atom.Tt, atom.Pre:
		switch {
		case inCode:
		case token.DataAtom == atom.Pre, strings.Contains(bare, "\n"):
			return w.fence(text)
		case !strings.Contains(bare, "`"):
			return strings.Replace(text, bare, "`"+bare+"`", 1)
		}
	case atom.Sup:
		return "^" + grouped(text)
	case atom.Sub:
		return "_" + grouped(text)
	case atom.S, atom.Strike, atom.Del:
		return strings.Replace(text, bare, "(struck out: "+bare+")", 1)
	case atom.Rt:
		return "(" + bare + ")"
	}
	return text
}

// fence sets code apart on lines of its own. It is the last that has been written.
func (w *textWriter) fence(code string) string {
	opening := "```" + w.language + "\n"
	w.language = ""
	if start := len(w.out) - len(code); start > 0 && w.out[start-1] != '\n' {
		opening = "\n" + opening
	}
	return opening + strings.TrimSuffix(code, "\n") + "\n```\n"
}

func grouped(text string) string {
	if strings.ContainsAny(text, " +-*/") {
		return "(" + text + ")"
	}
	return text
}
