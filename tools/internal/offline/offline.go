// Package offline is the only way in which the project's tools run real Terraform, whose providers
// call out to cloud and metadata addresses whenever there is a route to them.
//
// A tool calls Enter before it starts any program. From there on it is in a network namespace that
// has loopback and nothing else, with none of the user's environment. This is a guard against
// accidents: the host's files stay within reach, so it is no sandbox for a stranger's script.
package offline

import (
	"fmt"
	"net"
	"os"
)

// restarted is set in the environment of the second run. It only prevents a third: the interfaces
// are what shows that the network is cut off.
const restarted = "TFTUTOR_OFFLINE"

// Enter cuts the network off, or returns an error, after which no program may be started.
//
// A running Go program cannot move all its threads to a namespace. So Enter runs the program again
// in a new one, with the same arguments, and exits with its status. It returns nil only in that run.
func Enter() error {
	if err := enter(); err != nil {
		return fmt.Errorf("refusing to run Terraform, because the network cannot be cut off: %w", err)
	}
	return nil
}

func enter() error {
	if os.Getenv(restarted) == "" {
		status, err := restart([]string{restarted + "=1", "TMPDIR=" + os.TempDir()})
		if err != nil {
			return err
		}
		os.Exit(status)
	}
	interfaces, err := net.Interfaces()
	if err != nil {
		return err
	}
	if err := onlyLoopback(interfaces); err != nil {
		return err
	}
	return raiseLoopback()
}

func onlyLoopback(interfaces []net.Interface) error {
	for _, each := range interfaces {
		if each.Flags&net.FlagLoopback == 0 {
			return fmt.Errorf("the interface %s is there, and only loopback may be", each.Name)
		}
	}
	return nil
}
