package scenario

import (
	"fmt"
	"strings"
)

// Recording reduces what a real shell printed for Script to a recording. It refuses a run that
// stopped before its last step ended.
func (s *Scenario) Recording(stdout, stderr string) (string, error) {
	results := s.split(stdout, stderr)
	for _, result := range results {
		if result.Status == noExit {
			return "", fmt.Errorf("the script stopped at the command: %s", result.Step.Command)
		}
	}
	return s.transcript(results), nil
}

// Printed lays out all that a real shell printed for Script, step by step, with nothing filtered.
func (s *Scenario) Printed(stdout, stderr string) string {
	var b strings.Builder
	for _, result := range s.split(stdout, stderr) {
		fmt.Fprintf(&b, "$ %s\n%s%s", result.Step.Command, result.Stdout, result.Stderr)
		if result.Status == noExit {
			b.WriteString("[no exit]\n")
		} else {
			fmt.Fprintf(&b, "[exit %d]\n", result.Status)
		}
	}
	return b.String()
}
