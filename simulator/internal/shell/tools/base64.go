package tools

import (
	"encoding/base64"
	"slices"

	"tftutor/simulator/internal/shell/proc"
)

// Base64 encodes or decodes a file.
func Base64(p *proc.Process) (status int) {
	o, ok := usage{options: "d|decode w|wrap=", lacks: "i"}.parse(p)
	if !ok {
		return 1
	}
	width, err := o.count("w", 76)
	if err != nil {
		return report(p, err)
	} else if len(o.operands) > 1 {
		return fail(p, "extra operand '%s'", o.operands[1])
	}
	unread := readEach(p, o.operands, "%s: %s", func(_, text string) {
		switch {
		case o.has("d"):
			data, err := base64.StdEncoding.DecodeString(text)
			write(p, string(data))
			if err != nil {
				status = fail(p, "invalid input")
			}
		case width == 0:
			write(p, base64.StdEncoding.EncodeToString([]byte(text)))
		default:
			var lines []string
			for line := range slices.Chunk(base64.StdEncoding.AppendEncode(nil, []byte(text)), width) {
				lines = append(lines, string(line))
			}
			writeLines(p, lines)
		}
	})
	return max(status, unread)
}
