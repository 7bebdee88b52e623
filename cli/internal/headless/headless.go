// Package headless is the simulator's terminal when there is no screen. Output is buffered, keeps
// its order across stdout and stderr, and never holds a control character that a terminal obeys.
package headless

import (
	"bufio"
	"io"
	"os"
	"os/signal"
	"strings"
	"sync/atomic"
	"time"

	"tftutor/internal/safetext"
	"tftutor/simulator/terminal"
)

const bufferSize = 64 << 10

// Terminal implements terminal.Terminal on plain streams. Call Close when the script ends.
type Terminal struct {
	// Live writes output at once, for a person who is watching.
	Live bool
	// Typing says that a person is typing the input.
	Typing bool

	in         *bufio.Reader
	out, err   io.Writer
	buffer     *bufio.Writer
	stream     terminal.Stream
	cleaner    safetext.Stream
	failure    error
	reading    chan reply
	interrupts atomic.Int64
	wake       chan struct{}
}

type reply struct {
	line string
	err  error
}

// New returns a terminal that reads answers from in, and writes errors and notes to err.
func New(in io.Reader, out, err io.Writer) *Terminal {
	return &Terminal{
		in: bufio.NewReader(in), out: out, err: err,
		buffer: bufio.NewWriterSize(out, bufferSize),
		wake:   make(chan struct{}, 1),
	}
}

// CatchInterrupts counts each SIGINT as a press of Ctrl-C, until stop is called.
func (t *Terminal) CatchInterrupts() (stop func()) {
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt)
	go func() {
		for range signals {
			t.interrupts.Add(1)
			select {
			case t.wake <- struct{}{}:
			default:
			}
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}

// Write implements terminal.Terminal.
func (t *Terminal) Write(stream terminal.Stream, text string) {
	if text == "" {
		return
	}
	select {
	case <-t.wake: // a Ctrl-C from before a question was written is not an answer to it
	default:
	}
	if stream != t.stream {
		_, _ = t.buffer.WriteString(t.cleaner.End())
		t.flush()
		t.stream = stream
		if stream == terminal.Stdout {
			t.buffer.Reset(t.out)
		} else {
			t.buffer.Reset(t.err)
		}
	}
	_, _ = t.buffer.WriteString(t.cleaner.Next(text)) // flush reports a failure
	if t.Live {
		t.flush()
	}
}

func (t *Terminal) flush() {
	if err := t.buffer.Flush(); err != nil && t.failure == nil {
		t.failure = err
	}
}

// Close writes what is left, and returns the first failure to write.
func (t *Terminal) Close() error {
	_, _ = t.buffer.WriteString(t.cleaner.End())
	t.flush()
	return t.failure
}

// ReadLine implements terminal.Terminal.
func (t *Terminal) ReadLine(terminal.Prompt) (string, error) {
	t.flush()
	if t.reading == nil {
		t.reading = make(chan reply, 1)
		go func(replies chan<- reply) {
			line, err := t.in.ReadString('\n')
			replies <- reply{line, err}
		}(t.reading)
	}
	select {
	case <-t.wake:
		return "", terminal.ErrInterrupted
	case r := <-t.reading:
		t.reading = nil
		if r.line == "" && r.err != nil {
			return "", io.EOF
		}
		return strings.TrimSuffix(strings.TrimSuffix(r.line, "\n"), "\r"), nil
	}
}

// Pause implements terminal.Terminal. A script never waits.
func (*Terminal) Pause(time.Duration) {}

// Interrupts implements terminal.Terminal.
func (t *Terminal) Interrupts() int { return int(t.interrupts.Load()) }

// Edit implements terminal.Terminal.
func (*Terminal) Edit(string, string, func(string) error) error { return terminal.ErrNoEditor }

// Clear implements terminal.Terminal.
func (*Terminal) Clear() {}

// Interactive implements terminal.Terminal.
func (t *Terminal) Interactive() bool { return t.Typing }
