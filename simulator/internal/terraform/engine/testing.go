package engine

import (
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/internal/terraform/provider"
	"tftutor/simulator/internal/terraform/state"
)

// Doubles stand in for providers and modules during terraform test.
type Doubles interface {
	// Mocked reports whether a provider configuration is never really configured.
	Mocked(addr.ProviderConfig) bool
	// Client returns what acts for one instance, or nil for its provider.
	Client(addr.Instance, addr.ProviderConfig) provider.Client
	// Outputs returns what a module gives in place of running, if it is overridden.
	Outputs(addr.Module) (map[string]cty.Value, bool)
}

func (w *walker) clientFor(address addr.Instance, through *node) provider.Client {
	if w.Doubles != nil {
		if double := w.Doubles.Client(address, through.providerAddr); double != nil {
			return double
		}
	}
	return w.clients[through]
}

// overrideModule takes a new module instance out of the pass, if a test gives its outputs.
func (w *walker) overrideModule(m *moduleInstance) {
	if w.Doubles == nil {
		return
	}
	outputs, ok := w.Doubles.Outputs(m.path)
	if !ok {
		return
	}
	w.instances[m.config] = slices.DeleteFunc(w.instances[m.config], func(other *moduleInstance) bool { return other == m })
	for name := range m.config.Outputs {
		m.outputs[name] = outputs[name]
		if outputs[name] == cty.NilVal {
			m.outputs[name] = cty.NullVal(cty.DynamicPseudoType)
		}
	}
}

// PlanAndInspect is Plan in the normal or the refresh-only mode, with a scope that sees the planned values.
func (e *Engine) PlanAndInspect(prev *state.State, options PlanOptions) (*plan.Plan, *Scope, hcl.Diagnostics) {
	result, w, diags := e.planChanges(prev.Clone(), options)
	if result == nil {
		return nil, nil, diags
	}
	result.Errored = diags.HasErrors()
	return result, &Scope{root: w.scope(w.root)}, diags
}

// ApplyAndInspect is Apply, with a scope that sees the outcome. The scope is nil when nothing ran.
func (e *Engine) ApplyAndInspect(p *plan.Plan, ephemeral map[string]Input) (*state.State, *Scope, hcl.Diagnostics) {
	a, diags := e.apply(p, ephemeral)
	if a == nil {
		return p.PriorState.Clone(), nil, diags
	}
	if p.Mode == plan.RefreshOnly {
		scope, _ := e.Scope(a.state, a.inputs)
		return a.state, scope, diags
	}
	return a.state, &Scope{root: a.scope(a.root)}, diags
}

// Outputs returns the root module's outputs, with their marks.
func (s *Scope) Outputs() map[string]cty.Value {
	outputs := map[string]cty.Value{}
	for name := range s.root.Config.Outputs {
		outputs[name] = orUnknown(s.root.module.outputs[name])
	}
	return outputs
}

// Context returns what expressions in a test file see: the configuration, and outer, which holds
// values by their first and second word, such as output and name. The configuration's own come first.
func (s *Scope) Context(outer map[string]map[string]cty.Value, exprs ...hcl.Expression) (*hcl.EvalContext, hcl.Diagnostics) {
	refs := expressionReferences(exprs...)
	refs.valid = slices.DeleteFunc(refs.valid, func(ref addr.Reference) bool {
		values, ok := outer[ref.Root]
		if ref.Kind == addr.RefVariable {
			return values[ref.Name] != cty.NilVal && s.root.Config.Variables[ref.Name] == nil
		}
		return ok
	})
	ctx, diags := s.root.context(refs)
	for root, values := range outer {
		merged := map[string]cty.Value{}
		maps.Copy(merged, values)
		if own, ok := ctx.Variables[root]; ok {
			maps.Copy(merged, own.AsValueMap())
		}
		ctx.Variables[root] = cty.ObjectVal(merged)
	}
	return ctx, diags
}
