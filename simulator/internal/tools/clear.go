package tools

import (
	"tftutor/simulator/internal/proc"
)

// Clear empties the screen.
func Clear(p *proc.Process) int {
	p.Terminal.Clear()
	return 0
}
