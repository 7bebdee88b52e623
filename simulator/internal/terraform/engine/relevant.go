package engine

import (
	"maps"
	"slices"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/plan"
)

// relevant returns the resource attributes that feed the planned changes, through any local
// values, variables and outputs. A normal plan shows only the drift among them.
func (p *planner) relevant(result *plan.Plan) []plan.Attribute {
	pending := slices.Collect(maps.Keys(p.pending))
	for _, change := range result.Outputs {
		if n := p.graph.find(p.Config, outputNode, change.Name); n != nil && change.Action != plan.NoOp {
			pending = append(pending, n)
		}
	}
	found, seen := map[string]plan.Attribute{}, map[*node]bool{}
	for len(pending) > 0 {
		n := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if seen[n] {
			continue
		}
		seen[n] = true
		if n.kind == closeNode {
			pending = append(pending, slices.DeleteFunc(slices.Clone(n.needs), func(need *node) bool { return need.kind != outputNode })...)
		}
		for _, u := range n.uses {
			switch {
			case u.explicit:
			case u.Kind != addr.RefResource:
				pending = append(pending, u.node)
			default:
				for _, m := range p.instances[u.node.module] {
					attribute := plan.Attribute{Instance: u.Resource.In(m.path).Instance(u.Key), Path: pathOf(u.Rest)}
					found[attribute.Instance.String()+" "+diag.PathString(attribute.Path)] = attribute
				}
			}
		}
	}
	attributes := make([]plan.Attribute, 0, len(found))
	for _, key := range slices.Sorted(maps.Keys(found)) {
		attributes = append(attributes, found[key])
	}
	return attributes
}
