package engine

import (
	"slices"

	"tftutor/simulator/internal/terraform/addr"
)

// covers reports whether -target leaves an instance in. No targets leave everything in.
func covers(targets []addr.Target, i addr.Instance) bool {
	return len(targets) == 0 || slices.ContainsFunc(targets, func(t addr.Target) bool { return t.Contains(i) })
}

// names reports whether a target names a block, whatever keys it has.
func names(targets []addr.Target, block addr.Resource) bool {
	return slices.ContainsFunc(targets, func(t addr.Target) bool {
		if t.IsModule() {
			return t.Module.Config().Contains(block.Module)
		}
		return t.Config() == block
	})
}

// targeted returns the nodes that the targets need, or nil when there are no targets.
func (w *walker) targeted(targets []addr.Target) map[*node]bool {
	if len(targets) == 0 {
		return nil
	}
	var wanted []*node
	for _, n := range w.graph.nodes {
		if n.kind == resourceNode && names(targets, n.address()) {
			wanted = append(wanted, n)
		}
	}
	for address, object := range w.state.Objects {
		if provider := w.graph.orphanProviders[object.Provider]; provider != nil && covers(targets, address.Instance) {
			wanted = append(wanted, provider)
		}
	}
	selected := upstream(wanted...)
	// An output cannot be targeted, so it follows when every resource behind it is.
	for _, n := range w.graph.nodes {
		if n.isRootOutput() && derivedFrom(n, selected) {
			wanted = append(wanted, n)
		}
	}
	return upstream(wanted...)
}

// derivedFrom reports whether a node rests on resources, all of them in the set.
func derivedFrom(n *node, set map[*node]bool) bool {
	found := false
	for ancestor := range upstream(n) {
		if ancestor.kind == resourceNode {
			found = true
			if !set[ancestor] {
				return false
			}
		}
	}
	return found
}

// inScope reports whether an instance of a selected node is planned. A block that is only a
// dependency of a target is planned whole.
func inScope(targets []addr.Target, i addr.Instance) bool {
	return covers(targets, i) || !names(targets, i.Config())
}
