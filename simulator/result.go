package simulator

import (
	"slices"

	"tftutor/simulator/result"
)

// mostRuns keeps the Result of a long script from filling the memory.
const mostRuns = 100

// Result is what happened during one Session.Run.
type Result struct {
	// Status is the last exit status.
	Status int
	// Exited says that the script ended with the exit command.
	Exited bool
	// Edited says that it changed files by other means than Terraform, undo, redo or reset.
	Edited bool
	// Remarks holds what the coach noticed.
	Remarks []Remark
	// Terraform holds each run of terraform in order of ending, or the last hundred. Those inside whatif are left out.
	Terraform []result.Run
}

// LastRun returns the last run of terraform, and whether there was one.
func (r Result) LastRun() (result.Run, bool) {
	if len(r.Terraform) == 0 {
		return result.Run{}, false
	}
	return r.Terraform[len(r.Terraform)-1], true
}

func (r *Result) addRun(run result.Run) {
	if len(r.Terraform) == mostRuns {
		r.Terraform = slices.Delete(r.Terraform, 0, 1)
	}
	r.Terraform = append(r.Terraform, run)
}
