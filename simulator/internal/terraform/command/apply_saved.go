package command

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tftutor/simulator/internal/terraform/cmdline"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/engine"
	"tftutor/simulator/internal/terraform/lang/funcs"
	"tftutor/simulator/internal/terraform/planfile"
	"tftutor/simulator/internal/terraform/registry"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/internal/terraform/workdir"
)

func (r *run) readPlanFile(name string) (*planfile.File, error) {
	content, err := r.dir.Read(name)
	if err != nil {
		return nil, err
	}
	return planfile.Decode(content, r.dir.Release.Version())
}

// notAPlan guesses what the learner meant by an argument that is not a saved plan.
func (r *run) notAPlan(name string, err error) string {
	info, _ := r.World.Files.Stat(r.dir.Path(name))
	_, addressDiags := parseTarget(name)
	switch {
	case info.IsDir():
		return "That is a folder. To work in another folder, run \"terraform -chdir=" + name + " " + r.args.Command.Name + "\"."
	case strings.HasPrefix(name, "–") || strings.HasPrefix(name, "—"):
		return "That starts with a typographic dash, so it is not an option. Type a plain hyphen instead."
	case errors.Is(err, planfile.ErrNotPlan):
		return "The only file that can be applied is one that \"terraform plan -out=FILE\" wrote. Configuration files are read by themselves, " +
			"and the text that plan prints is not a plan."
	case !addressDiags.HasErrors() && strings.Contains(name, "_"):
		return "To act on one resource, use -target=" + name + "."
	}
	return "An argument is taken as the name of a saved plan. To make one, run \"terraform plan -out=" + name + "\"."
}

func (r *run) applySaved(name string) int {
	file, err := r.readPlanFile(name)
	r.facts.PlanFile, r.facts.NoPlan = name, err != nil
	switch setsVariables := r.args.Given("var") || r.args.Given("var-file"); {
	case err != nil:
		return r.fail(fmt.Sprintf("Failed to load %q as a plan file", name), "Cause: %s\n\n%s", err, r.notAPlan(name, err))
	case r.args.Command.Name == "destroy":
		return r.fail("Destroy can't be called with a plan file", "A saved plan already says what to do, even one made with -destroy. Run:\n  terraform apply %s", name)
	case setsVariables && !r.dir.Release.Has(release.VariablesWithSavedPlan):
		return r.fail("Can't set variables when applying a saved plan", "The plan holds the values that it was made with. To use others, make a new plan.")
	}
	for _, option := range cmdline.PlanningOptions() {
		if r.args.Given(option) {
			r.facts.Ignored = append(r.facts.Ignored, option)
		}
	}
	o := &operation{run: r}
	store, diags := r.dir.StoreIn(file.Backend)
	if r.failed(diags) {
		return exitError
	}
	if _, diags = r.dir.ProvidersWithoutBackend(); r.failed(diags) {
		return exitError
	}
	if o.store, o.providers = r.prepare(store); o.store == nil {
		return exitError
	}
	if o.given, diags = r.dir.Variables(r.args.Options); r.failed(diags) {
		return exitError
	}
	defer o.end()
	if !o.lockAndRead("OperationTypeApply") {
		return exitError
	}
	tree, diags := file.Config(r.dir.Parser, r.dir.Dir)
	if r.broken(diags) {
		return exitError
	}
	o.use(tree)
	if !o.stillFits(file) {
		return exitError
	}
	ephemeral, ok := o.variablesForSaved(file)
	if !ok {
		return exitError
	}
	if r.streaming {
		r.streamChanges(file.Plan)
	}
	return o.apply(file.Plan, ephemeral)
}

// stillFits checks that the providers and the state are the ones that the plan was made with.
func (o *operation) stillFits(file *planfile.File) bool {
	const again = " Make a new plan, and review it."
	locks, _ := o.dir.Locks()
	planned, _ := registry.ParseLocks(o.dir.Parser, file.Locks)
	if !locks.Equal(planned) {
		o.add(diag.Error("Inconsistent dependency lock file", "The plan was made with other provider versions than this folder has."+again))
	}
	switch current := o.stored.Clone(); {
	case file.Lineage != "" && current.Lineage != file.Lineage:
		o.add(diag.Error("Saved plan does not match the given state",
			"The plan was made against a state of another lineage, perhaps in another workspace or folder. Switch back to that one, or make a new plan."))
	case current.Serial != file.Serial:
		o.add(diag.Error("Saved plan is stale", "The state has changed since the plan was made, so the plan may no longer be right. "+
			"Applying a plan changes the state too, which is why a plan works only once."+again))
	case file.Plan.Errored:
		o.add(diag.Error("Cannot apply incomplete plan", "Planning ended in an error, so this plan can be shown but not applied. Fix the error."+again))
	}
	return !o.pending.HasErrors()
}

// variablesForSaved returns the ephemeral values that must be given again, and checks that no
// other value contradicts the plan.
func (o *operation) variablesForSaved(file *planfile.File) (map[string]engine.Input, bool) {
	if !o.dir.Release.Has(release.VariablesWithSavedPlan) {
		return nil, true
	}
	inputs, diags := o.dir.Inputs(o.given, o.tree.Variables)
	if o.broken(diags) {
		return nil, false
	}
	o.inputs = inputs
	for _, name := range slices.Sorted(maps.Keys(inputs)) {
		if !o.tree.Variables[name].Ephemeral {
			o.checkUnchanged(name, file)
		} else if !slices.Contains(file.Plan.EphemeralVariables, name) && !inputs[name].Value.IsNull() {
			o.add(diag.Error("Ephemeral variable was not set during planning", "The plan was made without a value for %q, so it is applied without one.", name))
		}
	}
	for _, name := range file.Plan.EphemeralVariables {
		if _, given := inputs[name]; !given {
			o.add(diag.Error("No value for required variable",
				"%q is ephemeral, so the plan does not hold its value. It was set for the plan, and must be set again now, with -var or -var-file.", name))
		}
	}
	return o.ephemeralInputs(), !o.pending.HasErrors()
}

func (o *operation) checkUnchanged(name string, file *planfile.File) {
	variable, input := o.tree.Variables[name], o.inputs[name]
	planned, given := file.Plan.Variables[name]
	if !given {
		planned = variable.Default
	}
	before, _ := funcs.Convert(planned, variable.Type)
	now, err := funcs.Convert(input.Value, variable.Type)
	if err == nil && now.RawEquals(before) {
		return
	}
	d := diag.Error("Can't change variable when applying a saved plan", "The plan was made with another value of %q. To use this one, make a new plan.", name)
	if origin := o.given[name].Origin; origin == workdir.FromEnvironment || origin == workdir.FromAutoFile {
		d = diag.Warning("Ignoring variable when applying a saved plan", "%q now has another value than the plan was made with. The plan's value is used.", name)
	}
	d.Subject = input.Range
	o.add(d)
}
