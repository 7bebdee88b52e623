package tools

import (
	"strconv"
	"strings"
	"time"

	"tftutor/simulator/internal/shell/proc"
)

// maxSleep keeps a duration within time.Duration.
const maxSleep = 100 * 365 * 24 * time.Hour

// Sleep moves the world's clock.
func Sleep(p *proc.Process) int {
	if len(p.Args) < 2 {
		return fail(p, "missing operand")
	}
	units := map[string]time.Duration{"": time.Second, "s": time.Second, "m": time.Minute, "h": time.Hour, "d": 24 * time.Hour}
	total := 0.0
	for _, arg := range p.Args[1:] {
		number := strings.TrimRight(arg, "smhd")
		amount, err := strconv.ParseFloat(number, 64)
		unit, known := units[arg[len(number):]]
		if valid := err == nil && known && amount >= 0; !valid {
			return fail(p, "invalid time interval '%s'", arg)
		}
		total += amount * float64(unit)
	}
	duration := time.Duration(min(total, float64(maxSleep)))
	p.Terminal.Pause(duration)
	if stopped(p) {
		return 1
	}
	p.World.Clock = p.World.Clock.Add(duration)
	return 0
}
