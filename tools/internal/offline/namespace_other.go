//go:build !linux

package offline

import (
	"context"
	"errors"
	"os/exec"
)

var errNotLinux = errors.New("only Linux has network namespaces, so use a Linux machine or a virtual one")

func restart([]string) (int, error) { return 0, errNotLinux }

func raiseLoopback() error { return errNotLinux }

// Command returns a command that refuses to start.
func Command(context.Context, string, ...string) *exec.Cmd { return &exec.Cmd{Err: errNotLinux} }
