package inspect

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/cmdline"
	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/engine"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/internal/terraform/workdir"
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
	err = f.withEngine(func(e *engine.Engine, inputs map[string]engine.Input) error {
		stored, err := f.state()
		if err := cmp.Or(err, firstError(workdir.MissingValues(inputs, e.Config.Variables)), firstError(e.Validate())); err != nil {
			return err
		}
		p, diags := e.Plan(stored, engine.PlanOptions{Variables: inputs})
		if diags.HasErrors() || p == nil {
			return firstError(diags)
		}
		for _, c := range p.Changes {
			if action := actionOf(c); action != "" {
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

func actionOf(c *plan.Change) string {
	switch {
	case c.Action != plan.NoOp:
		return c.Action.Verb()
	case c.ImportID != "":
		return "import"
	case c.Moved():
		return "move"
	}
	return ""
}

// Eval evaluates an expression as terraform console would, and returns the value as decoded JSON.
func (f *Folder) Eval(expression string) (value any, err error) {
	err = f.withEngine(func(e *engine.Engine, inputs map[string]engine.Input) error {
		stored, err := f.state()
		expr, diags := f.dir.Parser.Expression("the expression", expression)
		if err := cmp.Or(err, firstError(diags)); err != nil {
			return err
		}
		scope, diags := e.Scope(stored, inputs)
		if diags.HasErrors() || scope == nil {
			return firstError(diags)
		}
		result, diags := scope.Eval(expr)
		if diags.HasErrors() {
			return errors.New(diags[0].Summary + ": " + diags[0].Detail)
		}
		if result, _ = result.UnmarkDeep(); !result.IsWhollyKnown() {
			return errors.New("the value is not known until apply")
		}
		value = plain(result)
		return nil
	})
	return value, err
}

// withEngine makes the checks that Terraform makes before it plans, and then calls use.
func (f *Folder) withEngine(use func(*engine.Engine, map[string]engine.Input) error) error {
	return guarded(func(ctx context.Context) error {
		tree, err := f.initialised()
		if err != nil {
			return err
		}
		installed, _ := f.dir.Providers()
		inputs, diags := f.inputs(tree)
		if diags.HasErrors() {
			return firstError(diags)
		}
		return use(f.dir.Engine(ctx, tree, installed), inputs)
	})
}

// initialised returns the configuration, unless it is broken or needs an init.
func (f *Folder) initialised() (*config.Config, error) {
	tree, diags := f.dir.Config()
	if diags.HasErrors() {
		return nil, firstError(diags)
	}
	if len(tree.FileNames) == 0 {
		return nil, errors.New("No configuration files") //nolint:staticcheck // a title
	}
	_, backendDiags := f.dir.BackendSettings()
	installed, providerDiags := f.dir.Providers()
	return tree, firstError(slices.Concat(backendDiags, providerDiags, f.dir.CheckLocks(tree), f.dir.CheckRequirements(tree, installed)))
}

func (f *Folder) inputs(tree *config.Config) (map[string]engine.Input, hcl.Diagnostics) {
	args, _ := cmdline.Parse(f.dir.Release, append([]string{"plan"}, f.place.Variables...), nil)
	given, diags := f.dir.Variables(args.Options)
	inputs, more := f.dir.Inputs(given, tree.Variables)
	return inputs, append(diags, more...)
}
