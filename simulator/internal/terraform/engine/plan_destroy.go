package engine

import (
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/internal/terraform/schema"
	"tftutor/simulator/internal/terraform/state"
	"tftutor/simulator/result"
)

// planOrphan plans the end of an object that the configuration no longer accounts for.
// n is its block's node, if it still has a block.
func (p *planner) planOrphan(address addr.Object, through, n *node) hcl.Diagnostics {
	if address.Mode != addr.Managed {
		delete(p.state.Objects, address)
		return nil
	}
	block, diags := p.storedSchema(address, through)
	if diags.HasErrors() {
		return diags
	}
	removed, _ := p.Config.RemovedBlock(address.Resource)
	forget := removed != nil && !removed.Destroy
	prior, diags := p.storedValue(address, block)
	if !forget || p.options.Mode == plan.RefreshOnly {
		prior, diags = p.refresh(address, through, block)
	}
	if diags.HasErrors() || prior.IsNull() || p.options.Mode == plan.RefreshOnly {
		return diags
	}
	change := deletion(address, through, prior, block)
	if forget {
		change.Action = plan.Forget
	}
	if address.Deposed == "" {
		change.Reason = p.orphanReason(address.Instance, n)
	}
	return append(diags, p.preventDestroy(n, change)...)
}

func deletion(address addr.Object, through *node, prior cty.Value, block *schema.Block) *plan.Change {
	return &plan.Change{Addr: address, Provider: through.providerAddr, Action: plan.Delete, Before: block.WithSecrets(prior), After: cty.NullVal(block.Type())}
}

func (w *walker) storedSchema(address addr.Object, through *node) (*schema.Block, hcl.Diagnostics) {
	source := through.providerAddr.Provider
	if block := w.Providers.Schema(source, address.Resource); block != nil {
		return block, nil
	}
	return nil, diag.List(diag.Error("no schema available for "+address.String()+" while reading state; this is a bug in Terraform and should be reported",
		"The state gives this object to %s, which has no type %q.", source.Short(), address.Type))
}

// providerOf returns the provider that manages a stored object.
func (w *walker) providerOf(address addr.Object, stored addr.ProviderConfig) *node {
	if n := w.graph.resource(address.Resource); n != nil {
		return n.provider
	}
	return w.graph.orphanProviders[stored]
}

func (p *planner) orphanReason(address addr.Instance, n *node) result.Reason {
	_, moved := p.movedFrom[address]
	switch {
	case n == nil && moved:
		return result.DeleteNoMoveTarget
	case n == nil:
		return result.DeleteNoResourceConfig
	case p.moduleInstance(address.Module) == nil:
		return result.DeleteNoModule
	case address.Key.Kind != n.resource.KeyKind():
		return result.DeleteWrongRepetition
	case address.Key.Kind == addr.KindInt:
		return result.DeleteCountIndex
	}
	return result.DeleteEachKey
}

// planDestroy refreshes as a normal plan does, and then plans to delete what the state holds.
func (e *Engine) planDestroy(prev *state.State, options PlanOptions) (*plan.Plan, hcl.Diagnostics) {
	p, diags := e.newPlanner(prev, options)
	if diags.HasErrors() {
		return nil, diags
	}
	var found hcl.Diagnostics
	if !options.SkipRefresh && !p.state.Empty() {
		p.beforeDestroy, p.lenient, p.options.Mode = true, true, plan.Normal
		_, found = p.run()
		// The moves belong to the refresh, so the deletions do not mention them.
		p.movedFrom = nil
	} else {
		_, found = p.walk(upstream(p.rootVariables()...), p.evaluate)
	}
	if found.HasErrors() {
		return nil, append(diags, found...)
	}
	p.beforeDestroy, p.options.Mode = false, plan.Destroy
	clear(p.changes)
	// What a protected object depends on is spared too, since it could not go first.
	spared := map[string]bool{}
	var deletions []*plan.Change
	for _, address := range p.doomed() {
		change, more := p.planDeletion(address)
		diags = append(diags, more...)
		if change == nil {
			continue
		}
		deletions = append(deletions, change)
		if n := p.graph.resource(address.Resource); n != nil && n.resource.PreventDestroy {
			for _, dependency := range p.state.Objects[address].Dependencies {
				spared[dependency] = true
			}
		}
	}
	for _, change := range deletions {
		if len(spared) == 0 || !spared[change.Addr.Config().String()] {
			diags = append(diags, p.preventDestroy(p.graph.resource(change.Addr.Resource), change)...)
		}
	}
	result := p.result()
	result.Outputs, result.Checks = p.doomedOutputs(), nil
	return result, append(diags, forgottenWarning(result)...)
}

func (w *walker) rootVariables() []*node {
	var nodes []*node
	for _, name := range slices.Sorted(maps.Keys(w.Config.Variables)) {
		n := w.graph.find(w.Config, variableNode, name)
		if !slices.ContainsFunc(n.needs, func(need *node) bool { return need.kind != variableNode }) {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

func (p *planner) planDeletion(address addr.Object) (*plan.Change, hcl.Diagnostics) {
	if address.Mode != addr.Managed {
		return nil, nil
	}
	through := p.providerOf(address, p.state.Objects[address].Provider)
	block, diags := p.storedSchema(address, through)
	if diags.HasErrors() {
		return nil, diags
	}
	prior, diags := p.storedValue(address, block)
	if diags.HasErrors() {
		return nil, diags
	}
	return deletion(address, through, prior, block), diags
}

// doomed returns what a destroy removes: with -target, the targets and all that depends on them.
func (p *planner) doomed() []addr.Object {
	all := p.state.Addresses()
	if len(p.options.Targets) == 0 {
		return all
	}
	chosen, blocks := map[addr.Object]bool{}, map[string][]addr.Module{}
	for grew := true; grew; {
		grew = false
		for _, address := range all {
			needsDoomed := func(dependency string) bool {
				return slices.ContainsFunc(blocks[dependency], func(m addr.Module) bool { return m == address.Module || m.Config() != address.Module.Config() })
			}
			if !chosen[address] && (covers(p.options.Targets, address.Instance) || slices.ContainsFunc(p.state.Objects[address].Dependencies, needsDoomed)) {
				chosen[address], grew = true, true
				if block := address.Config().String(); !slices.Contains(blocks[block], address.Module) {
					blocks[block] = append(blocks[block], address.Module)
				}
			}
		}
	}
	return slices.DeleteFunc(all, func(address addr.Object) bool { return !chosen[address] })
}

// doomedOutputs deletes every output, except that a targeted destroy leaves them all as they are.
func (p *planner) doomedOutputs() []*plan.OutputChange {
	var changes []*plan.OutputChange
	for name := range p.state.Outputs {
		if p.selected == nil {
			changes = append(changes, p.deleteOutput(name))
		}
	}
	return sortOutputs(changes)
}
