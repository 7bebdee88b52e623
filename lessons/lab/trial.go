package lab

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"tftutor/simulator/inspect"
	"tftutor/simulator/world"
)

// scene is a world, and what checks have read of it so far.
type scene struct {
	*world.World
	folders map[string]*folder
}

type folder struct {
	*inspect.Folder
	objects func() ([]inspect.Object, error)
	changes func() ([]inspect.Change, error)
}

func newScene(w *world.World) *scene { return &scene{World: w, folders: map[string]*folder{}} }

func (s *scene) open(place inspect.Place) *folder {
	key := fmt.Sprintf("%q", place)
	if s.folders[key] == nil {
		f := inspect.Open(s.World, place)
		s.folders[key] = &folder{f, sync.OnceValues(f.Objects), sync.OnceValues(f.Plan)}
	}
	return s.folders[key]
}

// trial is one check being made.
type trial struct {
	*Check
	lab         *Lab
	where       Where
	before, now *scene
}

func (t *trial) place(where Where) inspect.Place {
	place := inspect.Place{Dir: world.Resolve(t.lab.Folder(), where.Dir), Workspace: where.Workspace}
	if where.VarFile != "" {
		place.Variables = []string{"-var-file=" + where.VarFile}
	}
	for _, name := range slices.Sorted(maps.Keys(where.Vars)) {
		text, isText := where.Vars[name].(string)
		if !isText {
			encoded, _ := json.Marshal(where.Vars[name])
			text = string(encoded)
		}
		place.Variables = append(place.Variables, "-var="+name+"="+text)
	}
	return place
}

func (t *trial) folder() *folder { return t.now.open(t.place(t.where)) }

// context says where a check looked, when that was not simply the lab's folder.
func (t *trial) context() string {
	var parts []string
	if t.where.Dir != "" && t.where.Dir != "." {
		parts = append(parts, "in "+t.where.Dir)
	}
	if t.where.Workspace != "" {
		parts = append(parts, "in workspace "+t.where.Workspace)
	}
	if options := t.place(t.where).Variables; len(options) > 0 && t.Plan+t.Expr+t.Succeeds+t.Fails != "" {
		parts = append(parts, "with "+strings.Join(options, " "))
	}
	if len(parts) == 0 || t.Cloud+t.Kept+t.Unchanged+t.Added != "" {
		return ""
	}
	return "(" + strings.Join(parts, ", ") + ") "
}

// candidate is something that a check's subject names. Its flaw is why the qualifiers reject it, or "".
type candidate struct{ name, flaw string }

// tally applies absent and count. Without either, one fitting candidate is enough, unless every
// is set. holder and what complete the sentence "HOLDER has no WHAT".
func (t *trial) tally(candidates []candidate, every bool, holder, what string) string {
	var fitting []string
	flaw := ""
	for _, each := range candidates {
		if each.flaw == "" {
			fitting = append(fitting, each.name)
		} else if flaw == "" {
			flaw = each.name + ": " + each.flaw + "."
		}
	}
	switch {
	case t.Absent || t.Count != nil && *t.Count == 0:
		if len(fitting) > 0 {
			return fmt.Sprintf("%s has %s%s.", holder, some(slices.Compact(fitting)), having(t.With))
		}
	case len(candidates) == 0 && t.Cloud != "":
		return fmt.Sprintf("%s has no %s%s.", holder, what, having(t.With))
	case len(candidates) == 0:
		return fmt.Sprintf("%s has no %s.", holder, what)
	case t.Count != nil && len(fitting) > *t.Count, t.Count != nil && len(fitting) < *t.Count && flaw == "":
		return fmt.Sprintf("%s has %d of %s, not %d: %s.", holder, len(fitting), what+having(t.With), *t.Count, some(slices.Compact(fitting)))
	case t.Count != nil && len(fitting) < *t.Count, t.Count == nil && (every || len(fitting) == 0):
		return flaw
	}
	return ""
}
