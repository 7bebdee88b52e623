package whatif

import (
	"io"
	"strings"

	"tftutor/simulator/internal/shell/proc"
	"tftutor/simulator/terminal"
)

// approver is a terminal that says yes when asked for one, and has no answer to anything else.
type approver struct {
	terminal.Recorder
	process  *proc.Process
	answered int
}

func (a *approver) ReadLine() (string, error) {
	question := a.All.String()[a.answered:]
	a.answered += len(question)
	if question = question[max(0, len(question)-400):]; strings.Contains(question, "'yes'") || strings.Contains(question, `"yes"`) {
		a.All.WriteString("yes\n")
		return "yes", nil
	}
	return "", io.EOF
}

func (a *approver) Interrupts() int {
	if a.process.Context.Err() != nil {
		return 2
	}
	return 0
}
