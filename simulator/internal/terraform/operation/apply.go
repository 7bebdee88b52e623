package operation

import (
	"errors"
	"slices"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/internal/terraform/state"
	"tftutor/simulator/world"
)

// Applied is what came of an apply.
type Applied struct {
	// State records whatever was done, even after an error. Stored says that the backend took it.
	State  *state.State
	Stored bool
}

// Apply carries out a plan, and stores the state whatever the outcome.
func (o *Operation) Apply(p *plan.Plan) (Applied, hcl.Diagnostics) {
	o.announce(Applying)
	o.attempts = 0
	before := o.Dir.World.Clone()
	next, diags := o.Engine.Apply(p, o.ephemeralInputs())
	o.Store.LateOutputs = slices.ContainsFunc(p.Outputs, func(output *plan.OutputChange) bool { return !output.After.IsWhollyKnown() })
	err := o.Store.Save(next, o.attempts)
	failure := Rescue(o.Dir, next, err)
	if errors.Is(err, world.ErrWorldTooLarge) {
		*o.Dir.World = *before
		diag.InfoOf(failure[0]).Note = "The new state would be over tftutor's limit of 64 MiB a world, so everything was put back as it was before this apply."
	}
	return Applied{State: next, Stored: err == nil}, append(diags, failure...)
}
