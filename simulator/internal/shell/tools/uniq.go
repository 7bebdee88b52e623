package tools

import (
	"fmt"
	"strings"

	"tftutor/simulator/internal/shell/proc"
)

// Uniq merges equal lines that are next to each other.
func Uniq(p *proc.Process) int {
	o, ok := usage{options: "c|count d|repeated u|unique i|ignore-case", lacks: "Dfswz"}.parse(p)
	if !ok {
		return 1
	}
	if len(o.operands) > 1 {
		return report(p, proc.Unsupported("naming an output file"))
	}
	lines, status := readLines(p, o.operands)
	var out []string
	for len(lines) > 0 {
		line, n := lines[0], 1
		for n < len(lines) && (lines[n] == line || (o.has("i") && strings.EqualFold(lines[n], line))) {
			n++
		}
		lines = lines[n:]
		if o.has("c") {
			line = fmt.Sprintf("%7d %s", n, line)
		}
		if (n > 1 && !o.has("u")) || (n == 1 && !o.has("d")) {
			out = append(out, line)
		}
	}
	writeLines(p, out)
	return status
}
