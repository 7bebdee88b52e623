package whatif

import (
	"tftutor/simulator/internal/shell/proc"
	"tftutor/simulator/terminal"
)

// approver says yes to every approval, and stops when the process that runs whatif does.
type approver struct {
	terminal.Approver
	process *proc.Process
}

func (a *approver) Interrupts() int {
	if a.process.Context.Err() != nil {
		return 2
	}
	return 0
}
