package command

import (
	"testing"

	"tftutor/simulator/internal/terraform/cmdline"
	"tftutor/simulator/internal/terraform/release"
)

func TestEveryCommandRunsOrGroupsOthers(t *testing.T) {
	for commands := cmdline.Subcommands(release.V1_12, ""); len(commands) > 0; commands = commands[1:] {
		below := cmdline.Subcommands(release.V1_12, commands[0].Name)
		if handler(commands[0].Name) == nil && len(below) == 0 {
			t.Errorf("nothing runs %q", commands[0].Name)
		}
		commands = append(commands, below...)
	}
}
