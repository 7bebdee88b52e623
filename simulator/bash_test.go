package simulator_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"tftutor/simulator"
	"tftutor/simulator/terminal"
	"tftutor/simulator/world"
)

// TestAgainstBash compares the shell and its tools with recordings of bash 5.2, the GNU tools and
// jq 1.6 with sorted keys. Each case starts in a folder made by setup.sh. It is a script (after "$ "
// and "> "), its standard output (after "|"), whether it wrote to standard error, and its status.
func TestAgainstBash(t *testing.T) {
	setup := simulator.NewSession(world.New())
	if status := setup.Run(read(t, "testdata/bash/setup.sh"), &terminal.Recorder{}).Status; status != 0 {
		t.Fatalf("setup.sh ended with status %d", status)
	}
	for _, name := range []string{"syntax", "tools"} {
		for i, recorded := range strings.Split(strings.TrimSpace(read(t, "testdata/bash/"+name+".txt")), "\n\n") {
			t.Run(fmt.Sprint(name, "/", i+1), func(t *testing.T) {
				var script, want string
				for line := range strings.Lines(recorded + "\n") {
					if strings.HasPrefix(line, "$ ") || strings.HasPrefix(line, "> ") {
						script += line[2:]
					} else {
						want += line
					}
				}
				var screen terminal.Recorder
				status := simulator.NewSession(setup.Snapshot()).Run(script, &screen).Status
				if got := outcome(&screen, status); got != want {
					t.Errorf("%s%s%s", script, diff.Diff("bash", []byte(want), "tftutor", []byte(got)), screen.Err.String())
				}
			})
		}
	}
}

func outcome(screen *terminal.Recorder, status int) (text string) {
	for line := range strings.Lines(screen.Out.String()) {
		if line == "\n" {
			text += "|\n"
		} else {
			text += "| " + line
			if !strings.HasSuffix(line, "\n") {
				text += "\n[no newline]\n"
			}
		}
	}
	if screen.Err.Len()+screen.Notes.Len() > 0 {
		text += "[complains]\n"
	}
	if status != 0 {
		text += fmt.Sprintf("[exit %d]\n", status)
	}
	return text
}
