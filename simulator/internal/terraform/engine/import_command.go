package engine

import (
	"slices"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/events"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/internal/terraform/state"
	"tftutor/simulator/result"
)

// Import adds an existing object to a copy of prev, as the import command does.
func (e *Engine) Import(prev *state.State, to addr.Instance, id string, variables map[string]Input) (*state.State, hcl.Diagnostics) {
	w, diags := e.fromState(importing, prev, variables)
	if w == nil {
		return nil, diags
	}
	n, m := w.graph.resource(to.Resource), w.moduleInstance(to.Module)
	switch {
	case diags.HasErrors() && !w.done[n]:
		// An error in something that the resource does not need comes only after the object has been read.
		return nil, diags
	case n == nil:
		return nil, diag.List(diag.Coded(result.ImportWithoutBlock, diag.Error("Configuration for import target does not exist", importAdvice, to)))
	case n.schema == nil:
		return nil, diag.List(w.unknownType(n))
	case m == nil || !w.instance(n, m, keyOnly(to.Key)).exists():
		if !e.has(release.ImportTargetChecked) {
			e.Host.Note("Nothing was imported: count or for_each does not give " + to.String() + ". This release reports success all the same.")
			return w.state, diags
		}
		return nil, diag.List(diag.Coded(result.ImportWithoutBlock, diag.Error("Configuration for import target does not exist", "%s is not an instance of its block. Check the key against count or for_each.", to)))
	}
	e.Report(events.Event{Kind: events.ImportingByID, Addr: to.Current(), IDName: "id", ID: id})
	if w.state.Objects[to.Current()] != nil {
		e.Report(events.Event{Kind: events.ImportPrepared, Addr: to.Current()})
		return nil, diag.List(diag.Coded(result.ImportAlreadyManaged, diag.Error("Resource already managed by Terraform", "The state already has an object at %s. To put another there, first forget that one with terraform state rm.", to)))
	}
	_, more := w.instance(n, m, keyOnly(to.Key)).importObject(id, true)
	if diags = append(diags, more...); diags.HasErrors() {
		return nil, diags
	}
	// Outputs are worked out again, now that they can see the object.
	after, more := e.fromState(inspecting, w.state, variables)
	if more.HasErrors() {
		return w.state, diags
	}
	return after.state, diags
}

// exists reports whether the block has this instance. It has the benefit of the doubt while
// count or for_each cannot be worked out.
func (i instance) exists() bool {
	instances, diags := i.scope.with(repetition{}).expand(i.node.resource.Repetition)
	return diags.HasErrors() || slices.ContainsFunc(instances, func(each repetition) bool { return each.key == i.address.Key })
}
