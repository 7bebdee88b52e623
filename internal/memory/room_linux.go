package memory

import (
	"fmt"
	"io/fs"
	"math"
	"os"
	"path"
	"strconv"
	"strings"
	"syscall"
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
	return min(space, capOn(syscall.RLIMIT_DATA), groupCap(os.DirFS("/")))
}

// groupCap returns the lowest cap on the process's control group and those above it, in either version's layout.
func groupCap(root fs.FS) int64 {
	lowest := int64(math.MaxInt64)
	groups, _ := fs.ReadFile(root, "proc/self/cgroup")
	for line := range strings.Lines(string(groups)) {
		fields := strings.SplitN(strings.TrimSpace(line), ":", 3)
		if len(fields) < 3 || fields[1] != "" && fields[1] != "memory" {
			continue
		}
		file := "memory.max"
		if fields[1] == "memory" {
			file = "memory.limit_in_bytes"
		}
		for group, done := path.Join("/", fields[2]), false; !done; group, done = path.Dir(group), group == "/" {
			text, _ := fs.ReadFile(root, path.Join("sys/fs/cgroup", fields[1], group, file))
			if limit, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64); err == nil {
				lowest = min(lowest, limit)
			}
		}
	}
	return lowest
}

func capOn(resource int) int64 {
	var limit syscall.Rlimit
	if syscall.Getrlimit(resource, &limit) != nil {
		return math.MaxInt64
	}
	return int64(min(limit.Cur, math.MaxInt64))
}
