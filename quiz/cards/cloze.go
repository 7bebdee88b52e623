package cards

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// HasCloze reports whether text hides a part, in Anki's form {{c1::text}} or {{c1::text::hint}}.
func HasCloze(text string) bool {
	return strings.Contains(text, clozeOpening) && slices.ContainsFunc(parseCloze(text), piece.isGap)
}

// Prompt returns what to show before the card is turned: the front, with a gap for each hidden part.
func (c *Card) Prompt() string { return c.PromptWith("...") }

// PromptWith is Prompt with another word in a gap that has no hint.
func (c *Card) PromptWith(blank string) string {
	return c.replaceGaps(func(_, hint string) string { return "[" + cmp.Or(hint, blank) + "]" })
}

// Revealed returns the front with its hidden parts filled in, to show above the back.
func (c *Card) Revealed() string {
	return c.replaceGaps(func(text, _ string) string { return text })
}

// Gaps returns the hidden parts of a cloze card.
func (c *Card) Gaps() (gaps []string) {
	c.replaceGaps(func(text, _ string) string {
		gaps = append(gaps, text)
		return ""
	})
	return gaps
}

// Numbers returns the numbers of a cloze note's gaps, in order and each once.
func (c *Card) Numbers() []int {
	if c.Kind != Cloze {
		return nil
	}
	var numbers []int
	var collect func([]piece)
	collect = func(pieces []piece) {
		for _, p := range pieces {
			numbers = append(numbers, p.numbers...)
			collect(p.inside)
		}
	}
	collect(parseCloze(c.Front))
	slices.Sort(numbers)
	return slices.DeleteFunc(slices.Compact(numbers), func(number int) bool { return number < 1 || number > mostNumbers })
}

// Fills reports whether typed is what the card's gaps hide, whatever its spacing and markup.
func (c *Card) Fills(typed string) bool {
	bare := func(text string) string {
		if c.Format == Text {
			text = ReplaceCode(text, func(code string) string { return code })
		} else {
			text = strings.NewReplacer("`", "", "**", "").Replace(text)
		}
		return strings.Join(strings.Fields(norm.NFC.String(text)), "")
	}
	return strings.EqualFold(bare(typed), bare(strings.Join(c.Gaps(), " ")))
}

func (c *Card) replaceGaps(with func(text, hint string) string) string {
	if c.Kind != Cloze {
		return c.Front
	}
	var write func(pieces []piece, hiding bool) string
	write = func(pieces []piece, hiding bool) string {
		var b strings.Builder
		for _, p := range pieces {
			switch {
			case !p.isGap():
				b.WriteString(strings.ReplaceAll(p.text, JoinedColons, "::"))
			case hiding && (c.Number == 0 || slices.Contains(p.numbers, c.Number)):
				b.WriteString(with(write(p.inside, false), p.hint))
			default:
				b.WriteString(write(p.inside, hiding))
			}
		}
		return b.String()
	}
	return write(parseCloze(c.Front), true)
}

// ReplaceHidden returns text with what its gaps hide replaced, and their marks as they are.
func ReplaceHidden(text string, with func(hidden string) string) string {
	var b strings.Builder
	var write func(pieces []piece, hidden bool)
	write = func(pieces []piece, hidden bool) {
		for _, p := range pieces {
			switch {
			case p.isGap():
				b.WriteString(p.text)
				write(p.inside, true)
				if p.hint != "" {
					b.WriteString("::" + with(p.hint))
				}
				b.WriteString("}}")
			case hidden:
				b.WriteString(with(p.text))
			default:
				b.WriteString(p.text)
			}
		}
	}
	write(parseCloze(text), false)
	return b.String()
}
