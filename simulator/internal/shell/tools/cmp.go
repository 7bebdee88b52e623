package tools

import (
	"strings"

	"tftutor/simulator/internal/shell/proc"
)

// Cmp says where two files first differ.
func Cmp(p *proc.Process) int {
	o, ok := usage{options: "s|silent|quiet", lacks: "bilnv"}.parse(p)
	if !ok {
		return 2
	}
	if len(o.operands) == 0 || len(o.operands) > 2 {
		return 1 + fail(p, "two files are needed")
	}
	names := append(o.operands, "-")[:2]
	var texts []string
	if readEach(p, names, "%s: %s", func(_, text string) { texts = append(texts, text) }) != 0 {
		return 2
	}
	a, b, same := texts[0], texts[1], 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	switch {
	case a == b:
		return 0
	case o.has("s"):
	case same == len(a):
		fail(p, "EOF on %s after byte %d", names[0], same)
	case same == len(b):
		fail(p, "EOF on %s after byte %d", names[1], same)
	default:
		p.Printf("%s %s differ: byte %d, line %d\n", names[0], names[1], same+1, 1+strings.Count(a[:same], "\n"))
	}
	return 1
}
