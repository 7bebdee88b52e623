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
	limit := memory.Limit()
	debug.SetMemoryLimit(limit)
	host := cli.Host{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Getenv: os.Getenv, MemoryLimit: memory.ForCommand(limit)}
	os.Exit(cli.Run(os.Args[1:], host))
}
