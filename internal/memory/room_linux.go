package memory

import (
	"fmt"
	"math"
	"os"
	"syscall"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// room returns what a control group, ulimit -d and ulimit -v leave. The last also counts the address
// space that the runtime has only reserved, which is over a gigabyte.
func room() int64 {
	space := capOn(syscall.RLIMIT_AS)
	if space < math.MaxInt64 {
		var pages int64
		sizes, _ := os.ReadFile("/proc/self/statm")
		_, _ = fmt.Sscan(string(sizes), &pages)
		space -= pages * int64(os.Getpagesize())
	}
	return min(space, capOn(syscall.RLIMIT_DATA), groupCap())
}

func groupCap() int64 {
	limit, err := memlimit.FromCgroup()
	if err != nil {
		return math.MaxInt64 // there is no cap, or none that can be read
	}
	return int64(min(limit, math.MaxInt64))
}

func capOn(resource int) int64 {
	var limit syscall.Rlimit
	if syscall.Getrlimit(resource, &limit) != nil {
		return math.MaxInt64
	}
	return int64(min(limit.Cur, math.MaxInt64))
}
