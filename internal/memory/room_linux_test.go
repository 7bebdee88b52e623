package memory

import (
	"math"
	"testing"
	"testing/fstest"
)

func TestGroupCap(t *testing.T) {
	caps := map[string]string{
		"a/memory.max": "2048\n", "a/b/memory.max": "max\n", "free/memory.max": "max\n",
		"memory/memory.limit_in_bytes": "4096\n",
	}
	for groups, want := range map[string]int64{
		"0::/a/b\n": 2048, "0::/free\n": math.MaxInt64, "": math.MaxInt64,
		"3:cpu:/a\n2:memory:/out/of/sight\n": 4096,
	} {
		root := fstest.MapFS{"proc/self/cgroup": {Data: []byte(groups)}}
		for name, text := range caps {
			root["sys/fs/cgroup/"+name] = &fstest.MapFile{Data: []byte(text)}
		}
		if got := groupCap(root); got != want {
			t.Errorf("%q: got %d, want %d", groups, got, want)
		}
	}
}
