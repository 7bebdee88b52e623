// Package memory says how much the Go runtime may use. The simulator stops a command a little short
// of that, so a cap on the process ends in a message and not in a crash.
package memory

const (
	usual = 1200 << 20
	least = 96 << 20
)

// Limit returns the figure for debug.SetMemoryLimit.
func Limit() int64 {
	// A list that grows needs its old room and its new at once, and leaves gaps behind. Later threads take room too.
	return max(least, min(usual, room()/4))
}

// ForCommand returns how much of the runtime's limit a simulated command may use.
func ForCommand(limit int64) int64 { return limit / 8 * 7 }
