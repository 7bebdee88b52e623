package tools

import (
	"strings"

	"tftutor/simulator/internal/shell/proc"
)

// Echo prints its arguments, as bash's builtin does.
func Echo(p *proc.Process) int {
	args, ending, escapes := p.Args[1:], "\n", false
	for ; len(args) > 0 && len(args[0]) > 1 && args[0][0] == '-' && strings.Trim(args[0][1:], "neE") == ""; args = args[1:] {
		for _, letter := range args[0][1:] {
			if letter == 'n' {
				ending = ""
			} else {
				escapes = letter == 'e'
			}
		}
	}
	text := strings.Join(args, " ") + ending
	if escapes {
		text, _ = unescape(text)
	}
	write(p, text)
	return 0
}
