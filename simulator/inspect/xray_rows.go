package inspect

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/cloud/providers"
	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/internal/terraform/state"
)

// addRows adds each object that the state or the configuration has.
func (s *survey) addRows() {
	// recorded holds the state's address of each object, by its address after any move.
	recorded := map[addr.Object]addr.Object{}
	s.dependedOn = map[string]bool{}
	for at, object := range s.stored.Objects {
		recorded[at] = at
		for _, block := range object.Dependencies {
			s.dependedOn[block] = true
		}
	}
	for _, c := range s.changes {
		if c.Moved() {
			delete(recorded, addr.Object{Instance: c.PrevAddr, Deposed: c.Addr.Deposed})
		}
	}
	for at, c := range s.changes {
		recorded[at] = addr.Object{Instance: c.PrevAddr, Deposed: at.Deposed}
	}
	if s.tree != nil && (s.plan == nil || s.plan.Errored) {
		shown := map[addr.Resource]bool{}
		for at := range recorded {
			shown[at.Config()] = true
		}
		for block := range s.tree.Blocks() {
			if at := block.Instance(addr.NoKey).Current(); !shown[block] {
				recorded[at] = at
			}
		}
	}
	for _, at := range slices.SortedFunc(maps.Keys(recorded), addr.Object.Compare) {
		if at.Mode == addr.Managed {
			s.xray.Rows = append(s.xray.Rows, s.row(at, recorded[at]))
		}
	}
}

func presence(there bool) Cell {
	if there {
		return Cell{Presence: Present}
	}
	return Cell{}
}

func (s *survey) row(at, recorded addr.Object) Row {
	object, change := s.stored.Objects[recorded], s.changes[at]
	r := Row{Address: at.String(), Block: at.Config().String(), Type: at.Type, State: presence(object != nil)}
	r.values = values{at: at, recorded: recorded, state: object}
	var source addr.Provider
	if s.tree == nil {
		r.Config.Presence = Unknown
	} else if block := s.tree.Resource(at.Resource); block != nil {
		source = block.Source
		r.Config = presence(at.Deposed == "" && (change == nil || !change.After.IsNull()))
	}
	if s.unread {
		r.State.Presence = Unknown
	}
	if object != nil {
		r.ID, source = s.identify(at.Type, object), object.Provider.Provider
	} else if change != nil && change.ImportID != "" {
		r.ID = change.ImportID
		if imported := s.plan.PriorState.Objects[at]; imported != nil {
			r.ID = s.identify(at.Type, imported)
		}
	}
	if change != nil && r.Config.Presence == Present {
		r.values.planned = change.After
	}
	r.values.schema = s.providers.Schema(source, at.Resource)
	if real, exists := s.world.Cloud.Get(at.Type, r.ID); exists {
		r.Cloud.Presence, r.values.cloud = Present, real.Attrs
	} else if !InCloud(at.Type) {
		r.Cloud.Presence = Never
	} else if s.unread {
		r.Cloud.Presence = Unknown
	} else if change != nil && !change.Before.IsNull() {
		// The provider found it, as part of some other object.
		r.Cloud.Presence = Present
	}
	if change != nil && r.Cloud.Presence == Present && !change.Before.IsNull() {
		r.values.refreshed = change.Before
	}
	r.Mismatch, r.Detail = s.judge(r, object, change, s.drift[at])
	return r
}

// InCloud reports whether a resource type has objects in the cloud.
func InCloud(kind string) bool { return providers.InCloud(kind) }

func (s *survey) judge(r Row, object *state.Object, change, drift *plan.Change) (Mismatch, string) {
	gone, drifted := drift != nil && drift.Action == plan.Delete, ""
	if drift != nil && !gone {
		drifted = differing(drift.Before, drift.After)
	}
	if drifted != "" && object != nil && !object.Tainted && s.merelyBehind(r, change, drift) {
		return "", "the next refresh records " + drifted
	}
	switch {
	case s.unread:
		return "", ""
	case r.values.at.Deposed != "":
		return Deposed, "left over from a replacement"
	case object != nil && r.Cloud.Presence == Absent:
		return Gone, ""
	case gone:
		return Drifted, "changed or deleted outside Terraform"
	case change != nil && change.ImportID != "":
		return ToImport, change.ImportID
	case object == nil:
		return ToCreate, ""
	case change != nil && change.Action == plan.Forget:
		return ToForget, ""
	case r.Config.Presence == Absent && (change != nil || len(s.tree.Moved)+len(s.tree.Removed) == 0):
		return ToDestroy, ""
	case object.Tainted:
		return Tainted, "will be replaced"
	case drifted != "":
		return Drifted, drifted
	case change == nil:
	case change.Action.IsReplace() && !s.guessed:
		return ToReplace, strings.Join(change.Causes(), ", ")
	case change.Action == plan.Update && !s.guessed:
		return ToUpdate, differing(change.Before, change.After)
	case change.Moved():
		return ToMove, fmt.Sprintf("from %s", change.PrevAddr)
	}
	return "", ""
}

// merelyBehind reports whether drift is likely the configuration's own doing: a policy attachment
// changes its role after the role was recorded, and so do routes, rules and a bucket's settings.
func (s *survey) merelyBehind(r Row, change, drift *plan.Change) bool {
	if change == nil || change.Action != plan.NoOp || change.Moved() || !s.dependedOn[r.Block] || r.values.schema == nil {
		return false
	}
	if block := s.tree.Resource(change.Addr.Resource); block == nil || block.IgnoreAll || len(block.IgnoreChanges) > 0 {
		return false
	}
	return !slices.ContainsFunc(plan.Differing(drift.Before, drift.After), func(name string) bool {
		a := r.values.schema.Attributes[name]
		return a != nil && (!a.Computed || name == "tags_all")
	})
}

func differing(before, after cty.Value) string {
	return strings.Join(plan.Differing(before, after), ", ")
}
