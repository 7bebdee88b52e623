package tools

import (
	"cmp"
	"path"
	"strings"

	"tftutor/simulator/internal/shell/proc"
)

// Basename prints the last element of a path, without an optional suffix.
func Basename(p *proc.Process) int {
	o, ok := usage{lacks: "asz", leading: true}.parse(p)
	switch {
	case !ok:
		return 1
	case len(o.operands) == 0:
		return fail(p, "missing operand")
	case len(o.operands) > 2:
		return fail(p, "extra operand '%s'", o.operands[2])
	}
	name := o.operands[0]
	if name != "" {
		name = path.Base(name)
	}
	if len(o.operands) == 2 {
		name = cmp.Or(strings.TrimSuffix(name, o.operands[1]), name)
	}
	p.Printf("%s\n", name)
	return 0
}

// Dirname prints each path without its last element.
func Dirname(p *proc.Process) int {
	return eachPath(p, "z", func(name string) string {
		dir, _ := path.Split(strings.TrimRight(name, "/"))
		if dir = strings.TrimRight(dir, "/"); dir == "" && path.IsAbs(name) {
			return "/"
		}
		return cmp.Or(dir, ".")
	})
}

// Realpath prints each path in its absolute form.
func Realpath(p *proc.Process) int { return eachPath(p, "eLmPqsz", p.Path) }

func eachPath(p *proc.Process, lacks string, change func(string) string) int {
	o, ok := usage{lacks: lacks}.parse(p)
	if !ok {
		return 1
	} else if len(o.operands) == 0 {
		return fail(p, "missing operand")
	}
	for _, name := range o.operands {
		p.Printf("%s\n", change(name))
	}
	return 0
}
