package engine

import (
	"maps"
	"slices"
)

// maxIndirectDependencies bounds what state records beyond a resource's nearest dependencies.
// Terraform records them all, which makes the state of a long chain grow with its square.
const maxIndirectDependencies = 32

// ancestry is the resources upstream of a node.
type ancestry struct {
	// nearest holds the managed resources reached without passing another. They are always recorded.
	nearest []*node
	// further holds the others, nearer ones first.
	further []*node
	names   []string
}

// dependencies returns the addresses that state records for a resource's objects.
func (w *walker) dependencies(n *node) []string {
	a := w.ancestry(n)
	if a.names == nil {
		names := map[string]bool{}
		for _, ancestor := range slices.Concat(a.nearest, a.further) {
			names[ancestor.String()] = true
		}
		a.names = slices.Sorted(maps.Keys(names))
	}
	return a.names
}

func (w *walker) ancestry(n *node) *ancestry {
	if a, ok := w.ancestries[n]; ok {
		return a
	}
	a, seen := &ancestry{}, map[*node]bool{}
	gather := func(into *[]*node, limit int, nodes ...*node) {
		for _, each := range nodes {
			if !seen[each] && len(*into) < limit {
				seen[each], *into = true, append(*into, each)
			}
		}
	}
	for _, need := range n.needs {
		if need.isManaged() {
			gather(&a.nearest, len(w.graph.nodes), need)
		} else {
			gather(&a.nearest, len(w.graph.nodes), w.ancestry(need).nearest...)
		}
	}
	for _, need := range n.needs {
		if need.kind == resourceNode {
			gather(&a.further, maxIndirectDependencies, need)
		}
		gather(&a.further, maxIndirectDependencies, w.ancestry(need).nearest...)
		gather(&a.further, maxIndirectDependencies, w.ancestry(need).further...)
	}
	w.ancestries[n] = a
	return a
}
