package tools

import (
	"path"

	"tftutor/simulator/internal/shell/proc"
)

// Rm removes files and folders.
func Rm(p *proc.Process) (status int) {
	o, ok := usage{options: "r|R|recursive f|force d|dir v|verbose", lacks: "iI"}.parse(p)
	if !ok {
		return 1
	}
	if len(o.operands) == 0 && !o.has("f") {
		return fail(p, "missing operand")
	}
	for _, name := range o.operands {
		switch info, exists := stat(p, name); {
		case !exists && o.has("f"):
		case !exists:
			status = fail(p, "cannot remove '%s': No such file or directory", name)
		case info.IsDir() && !o.has("r") && !o.has("d"):
			status = fail(p, "cannot remove '%s': Is a directory", name)
		case info.IsDir() && !o.has("r") && len(p.World.Files.Walk(info.Path)) > 0:
			status = fail(p, "cannot remove '%s': Directory not empty", name)
		case path.Base(name) == "." || path.Base(name) == "..":
			status = fail(p, "refusing to remove '.' or '..' directory: skipping '%s'", name)
		case info.Path == "/":
			status = fail(p, "it is dangerous to operate recursively on '/'")
		default:
			p.World.Files.RemoveAll(info.Path)
			if o.has("v") && info.IsDir() {
				p.Printf("removed directory '%s'\n", name)
			} else if o.has("v") {
				p.Printf("removed '%s'\n", name)
			}
		}
	}
	return status
}

// Rmdir removes empty folders.
func Rmdir(p *proc.Process) (status int) {
	o, ok := usage{lacks: "pv"}.parse(p)
	if !ok {
		return 1
	}
	if len(o.operands) == 0 {
		return fail(p, "missing operand")
	}
	for _, name := range o.operands {
		if content, err := p.World.Files.List(p.Path(name)); err != nil {
			status = fail(p, "failed to remove '%s': %s", name, proc.Reason(err))
		} else if len(content) > 0 {
			status = fail(p, "failed to remove '%s': Directory not empty", name)
		} else {
			p.World.Files.RemoveAll(p.Path(name))
		}
	}
	return status
}
