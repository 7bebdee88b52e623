package engine

import (
	"slices"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/result"
)

// checkMoves reports moved blocks that contradict the configuration or each other.
// It runs after the walk, which works out the instances that exist.
func (p *planner) checkMoves() hcl.Diagnostics {
	var diags hcl.Diagnostics
	destinations, sources := map[addr.Target]addr.Target{}, map[addr.Target]addr.Target{}
	for module := range p.Config.All() {
		for _, moved := range module.Moved {
			rule := moveRule{module: module.Path, Moved: moved}
			from, to := rule.absolute(moved.From), rule.absolute(moved.To)
			stillThere := func(m *moduleInstance) bool { return p.declares(m, moved.From, rule.whole()) }
			otherTo, sameFrom := destinations[from]
			otherFrom, sameTo := sources[to]
			destinations[from], sources[to] = to, from
			switch {
			case from == to:
				diags = append(diags, diag.ErrorAt(moved.Range, "Redundant move statement", "from and to are the same address. Remove the block."))
			case slices.ContainsFunc(p.instances[module], stillThere):
				diags = append(diags, diag.Coded(result.MovedStillExists, diag.ErrorAt(moved.Range, "Moved object still exists",
					"This block says that %s became %s, but the configuration still declares the old address. Rename the block itself too.", from, to)))
			case sameFrom && otherTo != to:
				diags = append(diags, diag.ErrorAt(moved.Range, "Ambiguous move statements", "Another block moves %s to %s. An object can go to only one place.", from, otherTo))
			case sameTo && otherFrom != from:
				diags = append(diags, diag.ErrorAt(moved.Range, "Ambiguous move statements", "Another block moves %s to %s. An address can take only one object.", otherFrom, to))
			}
		}
	}
	return diags
}

// checkRemoved reports removed blocks whose subject is still declared.
func (e *Engine) checkRemoved() hcl.Diagnostics {
	var diags hcl.Diagnostics
	for module := range e.Config.All() {
		for _, removed := range module.Removed {
			if inner := module.Descendant(removed.From.Module); inner != nil && removed.From.IsModule() {
				diags = append(diags, diag.ErrorAt(inner.Call.Range, "Removed module still exists", "A removed block takes the place of the module block. Delete this one."))
			} else if r := module.Resource(removed.From.Resource); r != nil {
				diags = append(diags, diag.ErrorAt(r.Range, "Removed resource still exists", "A removed block takes the place of the resource block. Delete this one."))
			}
		}
	}
	return diags
}

// declares reports whether the configuration has what a target names, relative to a module instance.
func (w *walker) declares(m *moduleInstance, target addr.Target, whole bool) bool {
	if target.IsModule() && whole {
		parent, step := target.Module.Parent()
		m = m.descendant(parent)
		return m != nil && m.config.Calls[step.Name] != nil
	}
	if m = m.descendant(target.Module); m == nil || target.IsModule() {
		return m != nil
	}
	n := w.graph.find(m.config, resourceNode, target.In(addr.Root).String())
	return n != nil && (whole || slices.ContainsFunc(m.resource(n).instances, func(each repetition) bool { return each.key == target.Key }))
}
