package tools

import "tftutor/simulator/internal/shell/proc"

// Touch makes the files that do not exist. A world keeps no file times.
func Touch(p *proc.Process) (status int) {
	o, ok := usage{options: "c|no-create", lacks: "adfhmrt"}.parse(p)
	if !ok {
		return 1
	}
	if len(o.operands) == 0 {
		return fail(p, "missing file operand")
	}
	for _, name := range o.operands {
		if _, exists := p.World.Files.Stat(p.Path(name)); exists || o.has("c") {
			continue
		}
		if err := p.World.Files.Write(p.Path(name), ""); err != nil {
			status = fail(p, "cannot touch '%s': %s", name, proc.Reason(err))
		}
	}
	return status
}
