package offline

import (
	"net"
	"strings"
	"testing"
)

// The tests of tools/record go through Enter, which needs a program of its own to restart.

func TestAnyInterfaceButLoopbackIsRefused(t *testing.T) {
	loopback := net.Interface{Name: "lo", Flags: net.FlagLoopback}
	if err := onlyLoopback([]net.Interface{loopback}); err != nil {
		t.Errorf("loopback alone: %v", err)
	}
	for _, other := range []net.Interface{{Name: "eth0", Flags: net.FlagUp}, {Name: "down0"}, {Name: "lo"}} {
		if err := onlyLoopback([]net.Interface{loopback, other}); err == nil || !strings.Contains(err.Error(), other.Name) {
			t.Errorf("with %s: got %v, want an error that names it", other.Name, err)
		}
	}
}
