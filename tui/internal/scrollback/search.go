package scrollback

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tftutor/internal/layout"
	"tftutor/internal/theme"
)

// search is a phrase in lower case, the lines that have it, and which of those is in hand.
type search struct {
	phrase  string
	lines   []int
	current int
}

// Find marks a phrase, whatever its case, and shows the last line that has it. An empty one ends the search.
func (l *Log) Find(t *theme.Theme, phrase string, width, height int) {
	l.search = search{phrase: strings.ToLower(phrase)}
	if phrase == "" {
		return
	}
	for i, each := range l.lines[:l.ended()] {
		text := each.text
		if each.drawn != nil {
			text = ansi.Strip(strings.Join(each.drawn(width-2), "\n"))
		}
		if strings.Contains(strings.ToLower(text), l.search.phrase) {
			l.search.lines = append(l.search.lines, i)
		}
	}
	l.FindNext(t, -1, width, height)
}

// FindNext shows the match before (-1) or after (1) the one in hand, going round at the ends.
func (l *Log) FindNext(t *theme.Theme, by, width, height int) {
	s := &l.search
	if len(s.lines) == 0 {
		return
	}
	s.current = (s.current + by + len(s.lines)) % len(s.lines)
	l.scrolled, l.end, l.hidden = true, s.lines[s.current]+1, 0
	l.Scroll(t, max(height/2, height-len(l.View(t, width, height))), width, height)
}

// Matches returns the place of the match in hand, from 1, and how many there are.
func (l *Log) Matches() (current, count int) { return l.search.current + 1, len(l.search.lines) }

func (s search) mark(t *theme.Theme, index int, rows []string) []string {
	at, found := slices.BinarySearch(s.lines, index)
	if !found {
		return rows
	}
	style := t.Match
	if at == s.current {
		style = t.Badge.Underline(true)
	}
	size := layout.Width(s.phrase)
	for i, row := range rows {
		pieces, column := strings.Split(strings.ToLower(ansi.Strip(row)), s.phrase), 0
		for _, before := range pieces[:len(pieces)-1] {
			column += layout.Width(before) + size
			rows[i] = layout.Restyle(rows[i], column-size, column, style)
		}
	}
	return rows
}
