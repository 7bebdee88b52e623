package command

import (
	"maps"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/state"
)

func runStateRemove(r *run) int {
	if len(r.args.Operands) == 0 {
		return r.refuseUsage("At least one address is required.")
	}
	if !checkCoreVersion(r) {
		return exitError
	}
	store := storeToEdit(r, r.args.Text("state"), r.args.Text("backup"))
	if store == nil || !r.lock(store, "state-rm") {
		return exitError
	}
	defer r.unlock(store)
	stored := readState(r, store)
	if stored == nil {
		return exitError
	}
	var doomed []addr.Instance
	all := instances(stored)
	for _, text := range r.args.Operands {
		if target, diags := parseTarget(text); !r.failed(diags) {
			doomed = append(doomed, within(all, target)...)
		}
	}
	dryRun, verb := r.args.Bool("dry-run"), "Removed"
	switch {
	case r.pending.HasErrors():
		return exitError
	case len(doomed) == 0 && dryRun:
		r.Printf("Would have removed nothing.\n")
	case len(doomed) == 0:
		return r.fail(diag.Error("Invalid target address", "The state has nothing at that address. %s", listHint))
	case dryRun:
		verb = "Would remove"
	}
	forgotten := map[addr.Instance]bool{}
	for _, at := range doomed {
		forgotten[at] = true
		r.Printf("%s %s\n", verb, at)
	}
	if dryRun {
		return 0
	}
	next := stored.Clone()
	maps.DeleteFunc(next.Objects, func(at addr.Object, _ *state.Object) bool { return forgotten[at.Instance] })
	if !r.save(store, next) {
		return exitError
	}
	r.Printf("Successfully removed %d resource instance(s).\n", len(doomed))
	return 0
}
