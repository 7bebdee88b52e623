package coach

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"tftutor/simulator/inspect"
	"tftutor/simulator/internal/cloud/services"
	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/workdir"
	"tftutor/simulator/world"
)

// Watch returns the remarks on what commands other than Terraform have done since the coach last looked.
func (c *Coach) Watch(w *world.World) (remarks []Remark) {
	before := c.seen
	c.seen = w.Clone()
	changed := before.Diff(w).Files()
	for _, file := range changed {
		old, _ := before.Files.Read(file)
		now, _ := w.Files.Read(file)
		switch {
		case config.IsFile(file) && strings.Contains(old, "prevent_destroy"):
			c.noteGuards(before, w, path.Dir(file))
			c.noteGuards(before, w, w.Dir)
		case path.Ext(file) == ".tfstate" && old != "" && now == "" && remarks == nil:
			moved := slices.ContainsFunc(changed, func(other string) bool {
				text, _ := w.Files.Read(other)
				return text == old
			})
			if !moved {
				remarks = stateDeleted(before, w, file)
			}
		}
	}
	return slices.DeleteFunc(remarks, func(r Remark) bool { return c.excuses(Finding{Trap: r.ID, Done: true}) })
}

// noteGuards remembers the blocks of a folder that had prevent_destroy, and are gone.
func (c *Coach) noteGuards(before, after *world.World, dir string) {
	old, diags := workdir.Open(before, services.Cloud{}, dir, nil).Config()
	if diags.HasErrors() {
		return
	}
	now, diags := workdir.Open(after, services.Cloud{}, dir, nil).Config()
	for at, resource := range old.Blocks() {
		if resource.PreventDestroy && (diags.HasErrors() || now.Resource(at) == nil) {
			c.unguarded[block{dir, at}] = true
		}
	}
}

// stateDeleted speaks only of a state that a folder was using, and not of a spare copy.
func stateDeleted(before, after *world.World, file string) []Remark {
	for _, dir := range []string{before.Dir, path.Dir(file)} {
		folder := inspect.Open(before, inspect.Place{Dir: dir})
		backend, _ := folder.Backend()
		blocks, _ := folder.Find("resource")
		n := resourcesIn(folder)
		if world.Resolve(dir, backend.Location) != file || n == 0 || len(blocks) == 0 {
			continue
		}
		next := "Type `undo`. In real life you would restore a copy, or import each object."
		if _, exists := after.Files.Stat(file + ".backup"); exists {
			next = fmt.Sprintf("Type `undo`. In real life you would try %s.backup, which lacks the last apply.", backend.Location)
		}
		return []Remark{{
			ID: stateFileDeleted, Next: next,
			Text: fmt.Sprintf("%s was Terraform's record of %s. Deleting it destroyed nothing, but a plan would now create everything again.", backend.Location, count(n, "resource")),
		}}
	}
	return nil
}
