package tools

import (
	"strings"
	"unicode/utf8"

	"tftutor/simulator/internal/shell/limit"
)

func (e *streamEditor) substitute(c *sedCommand) {
	first, most := max(c.occurrence, 1), -1
	if !c.global {
		most = first
	}
	matches := c.pattern.FindAllStringSubmatchIndex(e.space, most)
	if len(matches) < first {
		return
	}
	var out strings.Builder
	done := 0
	for _, match := range matches[first-1:] {
		out.WriteString(e.space[done:match[0]])
		expandReplacement(&out, c.text, e.space, match)
		done = match[1]
	}
	e.space, e.replaced = out.String()+e.space[done:], true
	if e.healthy() && c.print {
		e.printSpace()
	}
}

// expandReplacement writes the right side of s for one match. It gives up past limit.Value.
func expandReplacement(out *strings.Builder, template, subject string, match []int) {
	// lasting is set by \U, \L and \E, and once by \u and \l.
	var lasting, once byte
	for template != "" && out.Len() <= limit.Value {
		_, size := utf8.DecodeRuneInString(template)
		piece := template[:size]
		template = template[size:]
		if piece == "&" {
			piece = subject[match[0]:match[1]]
		} else if piece == `\` && template != "" {
			char := template[0]
			template, piece = template[1:], ""
			switch {
			case char >= '0' && char <= '9':
				if at := 2 * int(char-'0'); match[at] >= 0 {
					piece = subject[match[at]:match[at+1]]
				}
			case char == 'U' || char == 'L' || char == 'E':
				lasting = char
			case char == 'u' || char == 'l':
				once = char
			default:
				piece = string([]byte{controlCharacter(char)})
			}
		}
		if piece = inCase(piece, lasting); piece != "" {
			_, size = utf8.DecodeRuneInString(piece)
			out.WriteString(inCase(piece[:size], once) + piece[size:])
			once = 0
		}
	}
}

func inCase(text string, mode byte) string {
	switch mode {
	case 'U', 'u':
		return strings.ToUpper(text)
	case 'L', 'l':
		return strings.ToLower(text)
	}
	return text
}
