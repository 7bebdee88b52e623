package engine

import (
	"slices"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/mark"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/result"
)

// replacementReason says whether -replace or replace_triggered_by asks for a new object.
func (p *planner) replacementReason(i instance) (result.Reason, hcl.Diagnostics) {
	for _, expr := range i.node.resource.ReplaceTriggeredBy {
		if fired, diags := p.triggered(i, expr); diags.HasErrors() {
			return result.NoReason, diags
		} else if fired {
			return result.ReplaceByTriggers, nil
		}
	}
	if slices.Contains(p.options.Replace, i.address) {
		return result.ReplaceByRequest, nil
	}
	return result.NoReason, nil
}

// triggered reports whether an item of replace_triggered_by has a change planned. Being created does not count.
func (p *planner) triggered(i instance, expr hcl.Expression) (bool, hcl.Diagnostics) {
	traversal, diags := config.Traversal(expr, i.value)
	if diags.HasErrors() {
		return false, diags
	}
	ref, diags := addr.ParseReference(traversal)
	n := p.graph.referent(i.module.config, ref)
	if diags = append(diags, i.checkReference(ref)...); diags.HasErrors() || n == nil || n.kind != resourceNode {
		return false, diags
	}
	keys := []addr.Key{ref.Key}
	if ref.Key == addr.NoKey {
		keys = p.instanceKeys(n, i.module)
	}
	found := ref.Key == addr.NoKey && len(p.pending[n]) > 0
	for _, key := range keys {
		change := p.changes[ref.Resource.In(i.module.path).Instance(key).Current()]
		if change == nil {
			continue
		}
		found = true
		before, _ := mark.Strip(change.Before)
		after, _ := mark.Strip(change.After)
		if (change.Action == plan.Update || change.Action.IsReplace()) && (len(ref.Rest) == 0 || differsAt(pathOf(ref.Rest), before, after)) {
			return true, nil
		}
	}
	if found || p.beforeDestroy {
		return false, nil
	}
	where := "the root module"
	if i.module.parent != nil {
		where = string(i.module.path)
	}
	return false, diag.List(diag.Error("no change found for "+ref.Resource.Instance(ref.Key).String()+" in "+where,
		"replace_triggered_by in %s names something that has no managed instance.", i.address))
}
