// Tftutor is a Terraform tutor for the terminal: lessons, quizzes, flashcards and a simulated shell.
package main

import (
	"os"
	"runtime/debug"

	"tftutor/cli"
	"tftutor/internal/memory"
	"tftutor/internal/startup"
)

func main() {
	startup.Finish()
	// A short run is quicker with fewer collections. The screen, which stays open, sets the usual pace again.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(memory.Limit())
	os.Exit(cli.Run(os.Args[1:], cli.Host{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Getenv: os.Getenv}))
}
