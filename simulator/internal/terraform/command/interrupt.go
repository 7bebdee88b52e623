package command

import (
	"context"

	"tftutor/simulator/internal/terraform/diag"
)

// stopping reports whether Ctrl-C has been pressed, and says so the first time.
func (r *run) stopping() bool {
	if !r.interrupted && r.Terminal.Interrupts() > 0 {
		r.interrupted = true
		r.say("\nInterrupt received.\nPlease wait for Terraform to exit or data loss may occur.\nGracefully shutting down...\n\nStopping operation...\n")
		r.note("Terraform starts nothing new, lets running operations finish, and saves the state. A second Ctrl-C abandons them.")
	}
	return r.interrupted
}

// stopped reports whether the run was interrupted or cut short, and makes sure that an error says so.
func (r *run) stopped() bool {
	if r.Context.Err() == nil && !r.stopping() {
		return false
	}
	if r.Terminal.Interrupts() > 1 {
		r.say("\nTwo interrupts received. Exiting immediately. Note that data loss may have occurred.\n\n")
		r.note("Operations under way were abandoned, and here they have no effect. In a real cloud they may still finish, and no state would record them.")
	}
	switch cause := context.Cause(r.Context); {
	case r.pending.HasErrors():
	case cause != nil:
		r.add(diag.Error("operation canceled", "Stopped at once: %v.", cause))
	default:
		r.add(diag.Error("execution halted", "The run was interrupted. Whatever had finished is recorded, so running it again carries on from there."))
	}
	return true
}
