package tools

import (
	"tftutor/simulator/internal/shell/proc"
)

// Clear empties the screen.
func Clear(p *proc.Process) int {
	p.Terminal.Clear()
	return 0
}
