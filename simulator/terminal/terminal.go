// Package terminal is the simulator's only way to reach a person. The screen, the script runner
// and tests each implement Terminal.
//
// The simulator writes plain text, without colour. That text can hold whatever a learner's files
// hold, so whoever shows it must make control characters harmless first.
package terminal

import (
	"errors"
	"io"
	"strings"
	"time"
)

// Stream says whose voice a piece of output is.
type Stream int

// The streams.
const (
	Stdout Stream = iota
	Stderr
	// Note is tftutor's own voice. It is never redirected or piped.
	Note
)

// Errors that a Terminal returns.
var (
	ErrInterrupted = errors.New("interrupted")
	ErrNoEditor    = errors.New("the editor needs a screen")
)

// Terminal is called from the goroutine that runs a command. Its methods may block.
type Terminal interface {
	// Write shows text, which need not end a line.
	Write(stream Stream, text string)
	// ReadLine waits for a line and returns it without its ending, or fails with io.EOF or
	// ErrInterrupted. The words of the prompt are whatever was written last.
	ReadLine(Prompt) (string, error)
	// Pause shows that simulated time passes. It may return early, or at once.
	Pause(simulated time.Duration)
	// Interrupts counts the presses of Ctrl-C since the command line started.
	Interrupts() int
	// Edit lets the person change text, calling save each time they save. It fails with
	// ErrNoEditor where there is no screen.
	Edit(name, text string, save func(text string) error) error
	// Clear empties the screen, if there is one.
	Clear()
	// Interactive reports whether a person is typing.
	Interactive() bool
}

// Recorder is a Terminal without a person: it keeps what is written and answers from a list.
type Recorder struct {
	// Answers are the lines that ReadLine returns, before io.EOF.
	Answers []string
	// Out, Err and Notes hold one stream each. All holds Stdout and Stderr in the order written.
	Out, Err, Notes, All strings.Builder
}

// Write implements Terminal.
func (r *Recorder) Write(stream Stream, text string) {
	switch stream {
	case Stdout:
		r.Out.WriteString(text)
	case Stderr:
		r.Err.WriteString(text)
	case Note:
		r.Notes.WriteString(text)
		return
	}
	r.All.WriteString(text)
}

// ReadLine implements Terminal. Like a real terminal, it echoes the answer, into All.
func (r *Recorder) ReadLine(Prompt) (string, error) {
	if len(r.Answers) == 0 {
		return "", io.EOF
	}
	line := r.Answers[0]
	r.Answers = r.Answers[1:]
	r.All.WriteString(line + "\n")
	return line, nil
}

// Pause implements Terminal.
func (*Recorder) Pause(time.Duration) {}

// Interrupts implements Terminal.
func (*Recorder) Interrupts() int { return 0 }

// Edit implements Terminal.
func (*Recorder) Edit(string, string, func(string) error) error { return ErrNoEditor }

// Clear implements Terminal.
func (*Recorder) Clear() {}

// Interactive implements Terminal.
func (*Recorder) Interactive() bool { return false }
