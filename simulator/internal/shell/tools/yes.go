package tools

import (
	"cmp"
	"strings"

	"tftutor/simulator/internal/shell/limit"
	"tftutor/simulator/internal/shell/proc"
)

// yesLines is as many answers as Yes gives: a stage of a pipeline must end before the next starts.
const yesLines = 1000

// Yes prints a line many times.
func Yes(p *proc.Process) int {
	line := cmp.Or(strings.Join(p.Args[1:], " "), "y") + "\n"
	write(p, strings.Repeat(line, min(yesLines, 1+limit.Value/len(line))))
	return 0
}
