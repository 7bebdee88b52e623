package simulator

import (
	"strings"

	"tftutor/simulator/internal/terraform/cmdline"
	"tftutor/simulator/internal/terraform/release"
)

// CommandLine is what the words after "terraform" mean. Two lines that mean the same give equal ones.
type CommandLine struct {
	// Command has every word of the subcommand, as in "state mv".
	Command string
	Words   []CommandWord
	// Refusal is Terraform's complaint about a line that it cannot read. The rest is then only what it understood.
	Refusal string
}

// CommandWord is an option or an operand.
type CommandWord = cmdline.Word

// ReadCommandLine reads the words after "terraform" as the newest release does.
func ReadCommandLine(args []string) CommandLine {
	var line CommandLine
	invocation, err := cmdline.Parse(release.Newest(), args, nil)
	line.Command, line.Words = invocation.Canonical()
	if err != nil {
		line.Refusal = strings.ReplaceAll(err.Message, "\n\n", ". ")
	}
	return line
}

// CleanFile returns the shortest spelling of a file's path.
func CleanFile(name string) string { return cmdline.CleanFile(name) }
