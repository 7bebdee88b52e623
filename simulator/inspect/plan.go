package inspect

import (
	"cmp"
	"context"
	"errors"

	"tftutor/simulator/internal/terraform/cmdline"
	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/engine"
	"tftutor/simulator/internal/terraform/operation"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/internal/terraform/provider"
)

// Change is something that a plan would do.
type Change struct {
	// Address is that of an instance, or output.NAME.
	Address string
	// Action is create, read, update, replace, destroy, forget, import or move.
	Action string
}

// Plan returns what terraform plan would propose, or the first error that it would give.
func (f *Folder) Plan() (changes []Change, err error) {
	err = f.withOperation(func(op *operation.Operation) error {
		p, diags := op.Plan(engine.PlanOptions{})
		if diags.HasErrors() || p == nil {
			return firstError(diags)
		}
		for _, c := range p.Changes {
			if action := c.Verb(); action != "" {
				changes = append(changes, Change{c.Addr.String(), action})
			}
		}
		for _, c := range p.Outputs {
			if c.Action != plan.NoOp {
				changes = append(changes, Change{"output." + c.Name, c.Action.Verb()})
			}
		}
		return nil
	})
	return changes, err
}

// Eval evaluates an expression as terraform console would, and returns the value as decoded JSON.
func (f *Folder) Eval(expression string) (value any, err error) {
	err = f.withOperation(func(op *operation.Operation) error {
		expr, diags := f.dir.Parser.Expression("the expression", expression)
		if err := firstError(append(f.dir.CheckRequirements(op.Config, op.Providers), diags...)); err != nil {
			return err
		}
		scope, diags := op.Scope()
		if diags.HasErrors() || scope == nil {
			return firstError(diags)
		}
		result, diags := scope.Eval(expr)
		if diags.HasErrors() {
			return errors.New(diags[0].Summary + ": " + diags[0].Detail)
		}
		result, _ = result.UnmarkDeep()
		if !result.IsWhollyKnown() {
			return errors.New("the value is not known until apply")
		}
		value = plain(result)
		return nil
	})
	return value, err
}

// withOperation loads the folder as terraform plan does, but for the lock, and then calls use.
func (f *Folder) withOperation(use func(*operation.Operation) error) error {
	return guarded(func(ctx context.Context) error {
		op, err := f.connect(ctx)
		if err != nil {
			return err
		}
		if diags := op.Load("."); diags.HasErrors() {
			return firstError(diags)
		}
		return use(op)
	})
}

func (f *Folder) connect(ctx context.Context) (*operation.Operation, error) {
	op := &operation.Operation{Context: ctx, Dir: f.dir}
	return op, cmp.Or(firstError(op.Connect(f.options())), firstError(op.RequireConfiguration(plan.Normal)))
}

// withoutInit returns an operation on a configuration, with its providers whether or not they are installed.
func (f *Folder) withoutInit(ctx context.Context, tree *config.Config, simulated provider.Set) *operation.Operation {
	op := &operation.Operation{Context: ctx, Dir: f.dir, Providers: simulated}
	op.Use(tree)
	return op
}

func (f *Folder) options() []cmdline.Option {
	args, _ := cmdline.Parse(f.dir.Release, append([]string{"plan"}, f.place.Variables...), nil)
	return args.Options
}
