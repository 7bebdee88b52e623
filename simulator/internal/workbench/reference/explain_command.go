package reference

import (
	"strings"

	"tftutor/simulator/internal/shell/proc"
	"tftutor/simulator/internal/terraform/cmdline"
	"tftutor/simulator/internal/workbench/complete"
)

// Explain is the explain command. known holds the shell's commands, with their summaries.
func Explain(p *proc.Process, known map[string]string) (status int) {
	commands := [][]string{p.Args[1:]}
	if len(p.Args) == 2 {
		commands = complete.Commands(p.Args[1])
	}
	if len(commands) == 0 || len(commands[0]) == 0 || strings.HasPrefix(commands[0][0], "-") {
		p.Errorf("usage: explain CMD, as in: explain terraform apply -refresh-only\n")
		return proc.StatusUsage
	}
	for i, args := range commands {
		summary, exists := known[args[0]]
		if !exists && cmdline.Find(args[0]) != nil {
			args = append([]string{"terraform"}, args...)
		}
		if i > 0 {
			p.Printf("\n")
		}
		p.Printf("%s\n", proc.Quote(args...))
		switch {
		case args[0] == "terraform":
			text, err := explainTerraform(p.World, args[1:])
			p.Printf("%s", text)
			if err != nil {
				p.Errorf("Terraform would refuse this: %v\n", err)
				status = 1
			}
		case !exists:
			p.Errorf("explain: there is no command %s\n", args[0])
			status = 1
		case summary == "":
			p.Printf("  Built into the shell, and works as in bash.\n")
		default:
			p.Printf("  %s\n", summary)
		}
	}
	return status
}
