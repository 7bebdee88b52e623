// Package startup does what must come before other packages are initialised, until main calls Finish.
// That works only while it is initialised first, so it must import nothing but runtime and syscall.
package startup

import (
	"runtime"
	"syscall"
)

var term, hadTerm = syscall.Getenv("TERM")

// ballast puts off the garbage collections that would slow chroma's initialisation. Its pages are never touched.
var ballast = make([]byte, 16<<20)

// Hiding TERM keeps Bubble Tea from querying the terminal, which takes five seconds on one that never answers.
func init() { _ = syscall.Setenv("TERM", "dumb") }

// Finish puts TERM back as it was when the program started, and drops the ballast.
func Finish() {
	runtime.KeepAlive(ballast)
	ballast = nil
	if hadTerm {
		_ = syscall.Setenv("TERM", term)
	} else {
		_ = syscall.Unsetenv("TERM")
	}
}
