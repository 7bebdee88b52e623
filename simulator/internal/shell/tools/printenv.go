package tools

import (
	"maps"
	"slices"

	"tftutor/simulator/internal/shell/proc"
)

// Printenv prints exported variables.
func Printenv(p *proc.Process) (status int) {
	o, ok := usage{lacks: "0"}.parse(p)
	if !ok {
		return 2
	}
	if len(o.operands) == 0 {
		for _, name := range slices.Sorted(maps.Keys(p.Env)) {
			p.Printf("%s=%s\n", name, p.Env[name])
		}
	}
	for _, name := range o.operands {
		if value, set := p.Env[name]; set {
			p.Printf("%s\n", value)
		} else {
			status = 1
		}
	}
	return status
}
