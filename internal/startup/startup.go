// Package startup keeps Bubble Tea from querying the terminal while it is being initialised, which
// takes five seconds on a terminal that never answers.
//
// It hides TERM until main calls RestoreTerm. That works only while this package is initialised
// before Bubble Tea, so it must import nothing but syscall.
package startup

import "syscall"

var term, hadTerm = syscall.Getenv("TERM")

func init() { _ = syscall.Setenv("TERM", "dumb") }

// RestoreTerm puts TERM back as it was when the program started.
func RestoreTerm() {
	if hadTerm {
		_ = syscall.Setenv("TERM", term)
	} else {
		_ = syscall.Unsetenv("TERM")
	}
}
