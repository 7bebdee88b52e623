package cards

import (
	"strconv"
	"strings"
)

const (
	clozeOpening = "{{c"
	// JoinedColons reads as "::" in a gap, where two bare colons would begin the hint.
	JoinedColons = ":\u2060:"
	// Anki has the same two limits.
	mostNumbers, deepestGap = 500, 10
)

// piece is text, or else a gap, whose text is its opening mark.
type piece struct {
	text    string
	numbers []int
	inside  []piece
	hint    string
}

func (p piece) isGap() bool { return len(p.numbers) > 0 }

// openGap is a gap whose end has not been reached. braces counts those that its text has left open.
type openGap struct {
	piece
	braces int
}

// parseCloze reads gaps as Anki does: they nest, and {{c1,2::this}} has two numbers. Unlike in Anki,
// a brace that closes one of the hidden text's own belongs to it, as in {{c1::${var.name}}}.
func parseCloze(text string) []piece {
	open, from := []openGap{{}}, 0
	addText := func(to int) {
		if top := &open[len(open)-1]; to > from {
			top.inside = append(top.inside, piece{text: text[from:to]})
		}
	}
	for at := 0; at < len(text); at++ {
		top, rest := &open[len(open)-1], text[at:]
		switch {
		case rest[0] == '{':
			gap, ok := cutOpening(rest)
			if !ok || len(open) > deepestGap {
				top.braces++
				continue
			}
			addText(at)
			open, from = append(open, openGap{piece: gap}), at+len(gap.text)
			at = from - 1
		case rest[0] != '}' || len(open) == 1:
		case !strings.HasPrefix(rest, "}}"), top.braces > 0 && endsLater(rest[1:], top.braces):
			top.braces = max(top.braces-1, 0)
		default:
			addText(at)
			gap := closeGap(top.piece)
			open, from = open[:len(open)-1], at+len("}}")
			open[len(open)-1].inside = append(open[len(open)-1].inside, gap)
			at++
		}
	}
	addText(len(text))
	pieces := open[0].inside
	for _, unclosed := range open[1:] {
		pieces = append(append(pieces, piece{text: unclosed.text}), unclosed.inside...)
	}
	return pieces
}

// cutOpening reads a mark such as "{{c1,2::" from the start of text.
func cutOpening(text string) (gap piece, ok bool) {
	list, ok := strings.CutPrefix(text, clozeOpening)
	rest := strings.TrimLeft(list, "0123456789,")
	if !ok || !strings.HasPrefix(rest, "::") {
		return gap, false
	}
	for digits := range strings.SplitSeq(list[:len(list)-len(rest)], ",") {
		if number, err := strconv.Atoi(digits); err == nil {
			gap.numbers = append(gap.numbers, number)
		}
	}
	gap.text = text[:len(text)-len(rest)+len("::")]
	return gap, gap.isGap()
}

// endsLater reports whether a gap with open braces can still end in rest, which starts with a brace.
func endsLater(rest string, braces int) bool {
	before, _, found := strings.Cut(rest, "}}")
	return found && (before == "" || braces > 1 && !strings.Contains(before, clozeOpening))
}

// closeGap sets a gap's hint apart. One with nothing in it is only text.
func closeGap(gap piece) piece {
	if len(gap.inside) == 0 {
		return piece{text: gap.text + "}}"}
	}
	if last := &gap.inside[len(gap.inside)-1]; !last.isGap() {
		last.text, gap.hint, _ = strings.Cut(last.text, "::")
	}
	return gap
}
