package command

import "tftutor/simulator/internal/terraform/render"

func runForceUnlock(r *run) int {
	if len(r.args.Operands) != 1 {
		return r.refuseUsage("Expected a single argument: the ID that the lock error shows.")
	}
	store, _ := r.connect()
	if store == nil {
		return exitError
	}
	const localLocks = "A local state is locked only while the command that uses it is running, so its lock cannot get stuck."
	if !r.args.Bool("force") {
		if store.Local() != nil {
			return r.refuse("Local state cannot be unlocked by another process\n\n%s", render.Wrap(localLocks))
		}
		yes, err := r.confirm("Do you really want to force-unlock?",
			"If the lock's owner is still running, two runs will write the same state.\nOnly 'yes' will be accepted to confirm.")
		if err != nil {
			return r.refuse("Error asking for confirmation: %s", err)
		}
		if !yes {
			r.Printf("force-unlock cancelled.\n")
			return exitError
		}
	}
	if err := store.Backend.Unlock(store.Workspace, r.args.Operands[0]); err != nil {
		if store.Local() != nil {
			return r.refuse("Failed to unlock state: %s\n\n%s", err, render.Wrap(localLocks))
		}
		return r.refuse("Failed to unlock state: %s", err)
	}
	r.Printf("Terraform state has been successfully unlocked!\n")
	r.explain("If the run that left the lock died halfway, the next plan shows what it left undone.")
	return 0
}
