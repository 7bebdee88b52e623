// Package startup hides TERM while other packages are initialised, until main calls Finish. Bubble Tea
// would otherwise query the terminal then, and wait five seconds for one that never answers.
//
// That works only while this package is initialised first, so it must import nothing but syscall.
package startup

import "syscall"

var term, hadTerm = syscall.Getenv("TERM")

func init() { _ = syscall.Setenv("TERM", "dumb") }

// Finish puts TERM back as it was when the program started.
func Finish() {
	if hadTerm {
		_ = syscall.Setenv("TERM", term)
	} else {
		_ = syscall.Unsetenv("TERM")
	}
}
