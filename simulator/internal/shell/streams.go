package shell

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"tftutor/simulator/internal/shell/limit"
	"tftutor/simulator/internal/shell/proc"
	"tftutor/simulator/internal/shell/work"
	"tftutor/simulator/terminal"
	"tftutor/simulator/world"
)

type streams struct {
	stdin          proc.Input
	stdout, stderr io.Writer
}

func terminalStreams(j *job) streams {
	return streams{keyboard{j}, screen{j, terminal.Stdout}, screen{j, terminal.Stderr}}
}

type screen struct {
	terminal terminal.Terminal
	stream   terminal.Stream
}

func (s screen) Write(p []byte) (int, error) {
	if len(p) > 0 {
		s.terminal.Write(s.stream, string(p))
	}
	return len(p), nil
}

// IsTerminal reports whether a person reads this output.
func (s screen) IsTerminal() bool { return s.terminal.Interactive() }

type keyboard struct{ terminal.Terminal }

func (k keyboard) IsTerminal() bool { return k.Interactive() }

func (k keyboard) ReadAll() (string, error) {
	var all strings.Builder
	for all.Len() <= limit.Value {
		line, err := k.ReadLine(terminal.Prompt{Kind: terminal.Input})
		if errors.Is(err, io.EOF) {
			return all.String(), nil
		} else if err != nil {
			return "", err
		}
		all.WriteString(line + "\n")
	}
	return "", limit.ErrValue
}

// textInput is a pipe, a file or a here-document. A carriage return is part of its line.
type textInput struct{ rest string }

func (t *textInput) IsTerminal() bool { return false }

func (t *textInput) ReadLine(terminal.Prompt) (line string, err error) {
	if t.rest == "" {
		return "", io.EOF
	}
	line, t.rest, _ = strings.Cut(t.rest, "\n")
	return line, nil
}

func (t *textInput) ReadAll() (string, error) {
	all := t.rest
	t.rest = ""
	return all, nil
}

// capture gathers the output that goes into a pipe or a substitution.
type capture struct {
	job  *job
	text strings.Builder
}

func (c *capture) String() string { return c.text.String() }

func (c *capture) Write(p []byte) (int, error) {
	c.job.meter.Spend(writeCost + work.Each(len(p), byteCost))
	most, err := limit.Value, limit.ErrValue
	if c.job.large {
		most, err = world.MaxWorldSize, world.ErrWorldTooLarge
	}
	if c.text.Len()+len(p) > most {
		c.job.abort(err)
		return 0, err
	}
	return c.text.Write(p)
}

// fileOutput appends to a file as each piece is written.
type fileOutput struct {
	job        *job
	world      *world.World
	name, path string
	// content mirrors the file, so that appending does not copy it.
	content *strings.Builder
}

// mirror returns the content for a fileOutput. A loop that appends to a file gets the same one each turn.
func (j *job) mirror(path string) *strings.Builder {
	const most = 8
	if j.mirrors[path] == nil {
		if j.mirrors == nil || len(j.mirrors) == most {
			j.mirrors = map[string]*strings.Builder{}
		}
		j.mirrors[path] = &strings.Builder{}
	}
	return j.mirrors[path]
}

func (f *fileOutput) Write(p []byte) (int, error) {
	f.job.meter.Spend(writeCost + work.Each(len(p), byteCost))
	now, err := f.world.Files.Read(f.path)
	if err != nil {
		return len(p), nil // The file was removed while open.
	}
	if now != f.content.String() {
		f.content.Reset()
		f.content.WriteString(now)
	}
	f.content.Write(p)
	write := f.world.Files.Write
	if f.job.large {
		write = f.world.Files.WriteLarge
	}
	if err := write(f.path, f.content.String()); err != nil {
		f.job.abort(fmt.Errorf("%s would be %w", f.name, errors.Unwrap(err)))
		return 0, err
	}
	return len(p), nil
}
