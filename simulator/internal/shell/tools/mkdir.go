package tools

import (
	"path"

	"tftutor/simulator/internal/shell/proc"
)

// maxPath is Linux's limit on the length of a path.
const maxPath = 4096

// Mkdir makes folders.
func Mkdir(p *proc.Process) (status int) {
	o, ok := usage{options: "p|parents v|verbose", lacks: "mZ"}.parse(p)
	if !ok {
		return 1
	}
	if len(o.operands) == 0 {
		return fail(p, "missing operand")
	}
	for _, name := range o.operands {
		info, exists := p.World.Files.Stat(p.Path(name))
		_, hasParent := p.World.Files.Stat(path.Dir(info.Path))
		reason := ""
		switch {
		case name == "" || (!hasParent && !o.has("p")):
			reason = "No such file or directory"
		case exists && info.IsDir() && o.has("p"):
		case exists:
			reason = "File exists"
		case len(info.Path) > maxPath:
			reason = "File name too long"
		default:
			if err := p.World.Files.MkdirAll(info.Path); err != nil {
				reason = proc.Reason(err)
			} else if o.has("v") {
				p.Printf("mkdir: created directory '%s'\n", name)
			}
		}
		if reason != "" {
			status = fail(p, "cannot create directory '%s': %s", name, reason)
		}
	}
	return status
}
