package operation

import (
	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/engine"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/internal/terraform/state"
)

// Validate checks the configuration, and the modules that its tests run, with no state and no values.
func (o *Operation) Validate() hcl.Diagnostics {
	diags := o.Dir.CheckRequirements(o.Config, o.Providers)
	if diags.HasErrors() {
		return diags
	}
	return append(diags, o.validateBlocks()...)
}

func (o *Operation) validateBlocks() hcl.Diagnostics {
	o.announce(Validating)
	diags := o.Engine.Validate()
	for _, module := range testedModules(o.Config) {
		diags = append(diags, o.newEngine(module).Validate()...)
	}
	return diags
}

// testedModules returns the modules that test runs name, each once. Each is a root module to its run.
func testedModules(tree *config.Config) []*config.Config {
	var modules []*config.Config
	seen := map[string]bool{tree.Dir: true}
	for _, file := range tree.Tests {
		for _, run := range file.Runs {
			if run.Config != nil && !seen[run.Config.Dir] {
				seen[run.Config.Dir] = true
				modules = append(modules, run.Config)
			}
		}
	}
	return modules
}

// Plan reads the variables, validates and plans. After an error the plan is partial, or nil.
func (o *Operation) Plan(options engine.PlanOptions) (*plan.Plan, hcl.Diagnostics) {
	diags := o.readVariables()
	if diags.HasErrors() {
		return nil, diags
	}
	p, more := o.validateAndPlan(options)
	return p, append(diags, more...)
}

// Preview is Plan for a look that cannot ask. It plans without the variables that it returns.
func (o *Operation) Preview() (p *plan.Plan, unset []string, diags hcl.Diagnostics) {
	unset = o.guessVariables()
	p, diags = o.validateAndPlan(engine.PlanOptions{})
	return p, unset, diags
}

func (o *Operation) validateAndPlan(options engine.PlanOptions) (*plan.Plan, hcl.Diagnostics) {
	diags := o.Dir.CheckRequirements(o.Config, o.Providers)
	if diags.HasErrors() {
		return nil, diags
	}
	if diags = append(diags, o.checkStateProviders(options.Mode)...); diags.HasErrors() {
		return nil, diags
	}
	if diags = append(diags, o.validateBlocks()...); diags.HasErrors() {
		return nil, diags
	}
	o.announce(Planning)
	options.Variables = o.inputs
	p, more := o.Engine.Plan(o.State, options)
	diags = append(diags, more...)
	if missing := CheckProviders(o.Providers, ProvidersOf(o.State)); missing.HasErrors() {
		return nil, append(diags, missing...)
	}
	return p, diags
}

// Scope returns where terraform console evaluates expressions. It may come with errors in the
// configuration, and is nil after those that leave nothing to evaluate.
func (o *Operation) Scope() (*engine.Scope, hcl.Diagnostics) {
	diags := o.evaluateVariables()
	if diags.HasErrors() {
		return nil, diags
	}
	scope, more := o.Engine.Scope(o.State, o.inputs)
	return scope, append(diags, more...)
}

// Import returns the state with one more object in it, and stores nothing.
func (o *Operation) Import(to addr.Instance, id string) (*state.State, hcl.Diagnostics) {
	diags := o.readVariables()
	if diags.HasErrors() {
		return nil, diags
	}
	next, more := o.Engine.Import(o.State, to, id, o.inputs)
	return next, append(diags, more...)
}
