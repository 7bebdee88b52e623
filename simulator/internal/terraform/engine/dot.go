package engine

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/state"
)

// edges maps each vertex to those that it needs.
type edges map[string][]string

// reduced returns each edge that no longer path implies, as from and to, sorted.
func (e edges) reduced() [][2]string {
	var kept [][2]string
	for _, from := range slices.Sorted(maps.Keys(e)) {
		implied := map[string]bool{}
		var pending []string
		for _, to := range e[from] {
			pending = append(pending, e[to]...)
		}
		for len(pending) > 0 {
			next := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			if !implied[next] {
				implied[next], pending = true, append(pending, e[next]...)
			}
		}
		for _, to := range slices.Compact(slices.Sorted(slices.Values(e[from]))) {
			if !implied[to] {
				kept = append(kept, [2]string{from, to})
			}
		}
	}
	return kept
}

// FullGraph returns, in the DOT language, every block and what it needs.
func (e *Engine) FullGraph(current *state.State) (string, hcl.Diagnostics) {
	current = current.Clone()
	g, diags := e.buildGraph(current, false)
	if diags.HasErrors() {
		return "", diags
	}
	all, shapes := edges{}, map[string][2]string{}
	manage := func(name, label string, provider *node) {
		shapes[name], all[name] = [2]string{label, "box"}, append(all[name], provider.String())
		closer := provider.String() + " (close)"
		all[closer], all["root"] = append(all[closer], name), append(all["root"], closer)
	}
	for _, n := range g.nodes {
		name := n.vertexName()
		all["root"] = append(all["root"], name)
		for _, need := range n.needs {
			all[name] = append(all[name], need.vertexName())
		}
		switch {
		case n.kind == resourceNode:
			manage(name, n.String(), n.provider)
		case n.kind == providerNode:
			shapes[name] = [2]string{name, "diamond"}
		case n.kind == variableNode && n.module.Parent == nil:
			shapes[name] = [2]string{name, "note"}
		}
	}
	for address, object := range current.Objects {
		if provider := g.orphanProviders[object.Provider]; provider != nil && g.resource(address.Resource) == nil {
			manage(address.String()+" (orphan)", address.String(), provider)
		}
	}
	var b strings.Builder
	b.WriteString("digraph {\n\tcompound = \"true\"\n\tnewrank = \"true\"\n\tsubgraph \"root\" {\n")
	for _, name := range slices.Sorted(maps.Keys(shapes)) {
		fmt.Fprintf(&b, "\t\t%q [label = %q, shape = %q]\n", "[root] "+name, shapes[name][0], shapes[name][1])
	}
	for _, edge := range all.reduced() {
		fmt.Fprintf(&b, "\t\t%q -> %q\n", "[root] "+edge[0], "[root] "+edge[1])
	}
	b.WriteString("\t}\n}\n")
	return b.String(), diags
}

// ResourceDependencies returns each resource block, and those that it needs with no other between.
func (e *Engine) ResourceDependencies() (map[addr.Resource][]addr.Resource, hcl.Diagnostics) {
	g, diags := e.buildGraph(state.New(), false)
	if diags.HasErrors() {
		return nil, diags
	}
	nearest, all, byName := map[*node][]string{}, edges{}, map[string]addr.Resource{}
	result := map[addr.Resource][]addr.Resource{}
	for _, n := range g.nodes {
		var found []string
		for _, need := range n.needs {
			found = append(found, nearest[need]...)
		}
		slices.Sort(found)
		nearest[n] = slices.Compact(found)
		if n.kind == resourceNode {
			all[n.String()], nearest[n] = nearest[n], []string{n.String()}
			byName[n.String()], result[n.address()] = n.address(), nil
		}
	}
	for _, edge := range all.reduced() {
		result[byName[edge[0]]] = append(result[byName[edge[0]]], byName[edge[1]])
	}
	return result, diags
}

// ResourceGraph returns, in the DOT language, the resources alone, grouped by module.
func (e *Engine) ResourceGraph() (string, hcl.Diagnostics) {
	needs, diags := e.ResourceDependencies()
	if diags.HasErrors() {
		return "", diags
	}
	var b strings.Builder
	b.WriteString("digraph G {\n  rankdir = \"RL\";\n  node [shape = rect, fontname = \"sans-serif\"];\n")
	resources := slices.SortedFunc(maps.Keys(needs), addr.Resource.Compare)
	for i, r := range resources {
		indent := "  "
		if r.Module != addr.Root {
			indent = "    "
			if i == 0 || resources[i-1].Module != r.Module {
				fmt.Fprintf(&b, "  subgraph %q {\n    label = %q\n    fontname = \"sans-serif\"\n", "cluster_"+r.Module, r.Module)
			}
		}
		fmt.Fprintf(&b, "%s%q [label=%q];\n", indent, r, r.In(addr.Root))
		if r.Module != addr.Root && (i == len(resources)-1 || resources[i+1].Module != r.Module) {
			b.WriteString("  }\n")
		}
	}
	for _, r := range resources {
		for _, need := range slices.SortedFunc(slices.Values(needs[r]), addr.Resource.Compare) {
			fmt.Fprintf(&b, "  %q -> %q;\n", r, need)
		}
	}
	b.WriteString("}\n")
	return b.String(), diags
}
