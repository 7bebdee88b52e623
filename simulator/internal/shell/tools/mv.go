package tools

import (
	"fmt"

	"tftutor/simulator/internal/shell/proc"
	"tftutor/simulator/world"
)

// Mv moves or renames files and folders.
func Mv(p *proc.Process) int {
	o, ok := usage{options: "f|force n|no-clobber v|verbose T|no-target-directory t|target-directory=", lacks: "biSuZ"}.parse(p)
	if !ok {
		return 1
	}
	return transfer(p, o, func(from, to string, source world.Info) error {
		if inside(p.Path(to), source.Path) {
			return fmt.Errorf("cannot move '%s' to a subdirectory of itself, '%s'", from, to)
		}
		if source.IsDir() && len(p.World.Files.Walk(p.Path(to))) > 0 {
			return fmt.Errorf("cannot move '%s' to '%s': Directory not empty", from, to)
		}
		p.World.Files.RemoveAll(p.Path(to))
		if err := copyTree(p.World, source, p.Path(to), to); err != nil {
			return fmt.Errorf("cannot move '%s' to '%s': %s", from, to, proc.Reason(err))
		}
		p.World.Files.RemoveAll(source.Path)
		if o.has("v") {
			p.Printf("renamed '%s' -> '%s'\n", from, to)
		}
		return nil
	})
}
