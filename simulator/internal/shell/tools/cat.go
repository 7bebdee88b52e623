package tools

import (
	"fmt"
	"strings"

	"tftutor/simulator/internal/shell/proc"
)

// Cat prints files.
func Cat(p *proc.Process) int {
	o, ok := usage{options: "n|number A|show-all E|show-ends T|show-tabs v|show-nonprinting e t", lacks: "bsu"}.parse(p)
	if !ok {
		return 1
	}
	ends, tabs := o.has("A") || o.has("E") || o.has("e"), o.has("A") || o.has("T") || o.has("t")
	controls := o.has("A") || o.has("v") || o.has("e") || o.has("t")
	number := 0
	return readEach(p, o.operands, "%s: %s", func(_, text string) {
		if len(o.values) == 0 {
			write(p, text)
			return
		}
		var out strings.Builder
		for line := range strings.Lines(text) {
			number++
			if o.has("n") {
				fmt.Fprintf(&out, "%6d\t", number)
			}
			for _, b := range []byte(line) {
				switch {
				case b == '\n' && ends:
					out.WriteString("$\n")
				case b == '\t' && tabs, b != '\t' && b != '\n' && controls:
					out.WriteString(caretNotation(b))
				default:
					out.WriteByte(b)
				}
			}
		}
		write(p, out.String())
	})
}

func caretNotation(b byte) string {
	switch {
	case b >= 0x80:
		return "M-" + caretNotation(b-0x80)
	case b < ' ' || b == 0x7f:
		return "^" + string(rune(b^0x40))
	}
	return string(rune(b))
}

// Less prints files whole: the screen's own scrollback does the paging.
func Less(p *proc.Process) int {
	o, ok := usage{options: "R r F X S", lacks: "eEiImMnNpqs"}.parse(p)
	if !ok {
		return 1
	}
	if len(o.operands) == 0 && p.Stdin.IsTerminal() {
		return fail(p, "missing file name")
	}
	return readEach(p, o.operands, "%s: %s", func(_, text string) { write(p, text) })
}
