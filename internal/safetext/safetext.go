// Package safetext makes text harmless to a terminal. What it returns is valid UTF-8 with no
// control character but newline, tab and the CR of a CRLF. The others become visible.
package safetext

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Clean returns text with control characters spelled out, as ^[ or <U+009B>.
func Clean(text string) string {
	if isPlainASCII(text) {
		return text
	}
	var out strings.Builder
	for i, r := range text {
		switch {
		case r == '\n', r == '\t', r == '\r' && strings.HasPrefix(text[i:], "\r\n"):
			out.WriteRune(r)
		case r < ' ', r == unicode.MaxASCII:
			out.WriteByte('^')
			out.WriteRune(r ^ 0x40)
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			fmt.Fprintf(&out, "<%U>", r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Screen is Clean for text that is laid out in cells: CRLF becomes a newline and a tab four spaces.
func Screen(text string) string {
	text = strings.ReplaceAll(Clean(text), "\r\n", "\n")
	return strings.ReplaceAll(text, "\t", "    ")
}

// Line is Screen for text that must stay on one line.
func Line(text string) string { return strings.ReplaceAll(Screen(text), "\n", " ") }

// Stream cleans text that arrives in pieces, which may split a character or a CRLF.
type Stream struct{ held string }

// Next returns the clean text that is complete once piece has arrived.
func (s *Stream) Next(piece string) string {
	text := s.held + piece
	end := len(text)
	if strings.HasSuffix(text, "\r") {
		end--
	}
	for i := len(text) - 1; i >= 0 && i > len(text)-utf8.UTFMax; i-- {
		if utf8.RuneStart(text[i]) {
			if !utf8.FullRuneInString(text[i:]) {
				end = i
			}
			break
		}
	}
	s.held = text[end:]
	return Clean(text[:end])
}

// End returns whatever Next held back.
func (s *Stream) End() string {
	rest := Clean(s.held)
	s.held = ""
	return rest
}

// Typed drops from typed or pasted text the control characters, other than tabs and line ends.
func Typed(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' && r != '\n' && r != '\r' {
			return -1
		}
		return r
	}, text)
}

func isPlainASCII(text string) bool {
	for i := range len(text) {
		if c := text[i]; (c < ' ' || c > '~') && c != '\n' && c != '\t' {
			return false
		}
	}
	return true
}
