package command

import (
	"fmt"
	"slices"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/diag"
)

func runStateReplaceProvider(r *run) int {
	if len(r.args.Operands) != 2 {
		return r.refuseUsage("Exactly two arguments expected: the old provider and the new one.")
	}
	if !checkCoreVersion(r) {
		return exitError
	}
	from, to := providerOperand(r, "from", r.args.Operands[0]), providerOperand(r, "to", r.args.Operands[1])
	if r.pending.HasErrors() {
		return exitError
	}
	store := storeToEdit(r, r.args.Text("state"), r.args.Text("backup"))
	if store == nil || !r.lock(store, "state-replace-provider") {
		return exitError
	}
	defer r.unlock(store)
	stored := readState(r, store)
	if stored == nil {
		return exitError
	}
	next := stored.Clone()
	var resources []addr.Resource
	for _, at := range next.Addresses() {
		if changed := *next.Objects[at]; changed.Provider.Provider == from {
			changed.Provider.Provider = to
			next.Objects[at], resources = &changed, append(resources, at.Resource)
		}
	}
	if resources = slices.Compact(resources); len(resources) == 0 {
		r.Printf("No matching resources found.\n")
		return 0
	}
	r.Printf("Terraform will perform the following actions:\n\n  ~ Updating provider:\n    - %s\n    + %s\n\nChanging %d resources:\n\n", from, to, len(resources))
	for _, resource := range resources {
		r.Printf("  %s\n", resource)
	}
	if !r.args.Bool("auto-approve") {
		yes, err := r.confirm("\nDo you want to make these changes?", "Only 'yes' will be accepted to continue.")
		if err != nil {
			return r.refuse("Error asking for approval: %s", err)
		}
		if !yes {
			r.Printf("Cancelled replacing providers.\n")
			return 0
		}
	}
	if !r.save(store, next) {
		return exitError
	}
	r.Printf("\nSuccessfully replaced provider for %d resources.\n", len(resources))
	return 0
}

func providerOperand(r *run, role, text string) addr.Provider {
	p, err := addr.ParseProvider(text)
	if err != nil {
		r.add(diag.Error(fmt.Sprintf("Invalid %q provider %q", role, text), "A provider's address reads like hashicorp/aws, or example.com/acme/aws."))
	}
	return p
}
