package memory

import (
	"fmt"
	"math"
	"os"
	"syscall"
)

// room returns what ulimit -d and ulimit -v leave. The second also counts the address space that the
// runtime has only reserved, which is over a gigabyte.
func room() int64 {
	space := capOn(syscall.RLIMIT_AS)
	if space < math.MaxInt64 {
		var pages int64
		sizes, _ := os.ReadFile("/proc/self/statm")
		_, _ = fmt.Sscan(string(sizes), &pages)
		space -= pages * int64(os.Getpagesize())
	}
	return min(space, capOn(syscall.RLIMIT_DATA))
}

func capOn(resource int) int64 {
	var limit syscall.Rlimit
	if syscall.Getrlimit(resource, &limit) != nil {
		return math.MaxInt64
	}
	return int64(min(limit.Cur, math.MaxInt64))
}
