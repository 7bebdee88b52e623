package tools

import (
	"tftutor/simulator/internal/shell/proc"
)

// Whoami prints the name of the world's one user.
func Whoami(p *proc.Process) int {
	write(p, "learner\n")
	return 0
}
