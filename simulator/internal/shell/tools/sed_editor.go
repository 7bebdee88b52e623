package tools

import (
	"context"
	"strconv"
	"strings"

	"tftutor/simulator/internal/shell/limit"
	"tftutor/simulator/internal/shell/proc"
	"tftutor/simulator/world"
)

type streamEditor struct {
	// spaceRoom and holdRoom let the two spaces grow without being copied.
	spaceRoom, holdRoom strings.Builder

	p        *proc.Process
	commands []*sedCommand
	quiet    bool

	// lines keep their endings. number counts those that were read.
	lines       []string
	number      int
	space, hold string
	appended    []string
	replaced    bool
	out         strings.Builder
	// unended is set while the output stops at a last line that had no ending.
	unended bool

	quit   bool
	status int
	err    error
}

func (e *streamEditor) inPlace(name, before, after, backup string) {
	if e.err == nil && backup != "" {
		e.err = e.p.World.Files.WriteLarge(e.p.Path(name+backup), before)
	}
	if e.err == nil {
		e.err = rewrite(e.p, name, after)
	}
}

func (e *streamEditor) edit(lines []string) string {
	e.lines, e.number, e.unended = lines, 0, false
	e.out.Reset()
	for _, c := range e.commands {
		c.openedAt = 0
		if c.from.kind == 'n' && c.from.line == 0 && c.to.kind == '/' {
			c.openedAt = -1
		}
	}
	for !e.quit && e.err == nil && !e.atEnd() {
		e.space, e.replaced = e.readLine(), false
		if e.cycle() && !e.quiet {
			e.printSpace()
		}
		e.flushAppended()
	}
	return e.out.String()
}

func (e *streamEditor) atEnd() bool { return e.number == len(e.lines) }

func (e *streamEditor) readLine() string {
	e.number++
	return strings.TrimSuffix(e.lines[e.number-1], "\n")
}

func (e *streamEditor) emit(text string) {
	if e.unended {
		e.out.WriteByte('\n')
	}
	e.out.WriteString(text)
	e.unended = !strings.HasSuffix(text, "\n")
}

func (e *streamEditor) printSpace() {
	if strings.HasSuffix(e.lines[e.number-1], "\n") {
		e.emit(e.space + "\n")
	} else {
		e.emit(e.space)
	}
}

func (e *streamEditor) flushAppended() {
	for _, text := range e.appended {
		if e.out.Len() <= world.MaxWorldSize {
			e.emit(text)
		}
	}
	e.appended = nil
}

// cycle runs the script on one line, and reports whether the line is then printed.
func (e *streamEditor) cycle() bool {
	for at := 0; at < len(e.commands) && e.healthy(); at++ {
		c := e.commands[at]
		if e.selects(c) == c.negated {
			if c.verb == '{' {
				at = c.jump
			}
			continue
		}
		switch c.verb {
		case 'c':
			if c.openedAt == 0 || c.negated {
				e.emit(c.text)
			}
			return false
		case 'd':
			return false
		case 'D':
			var more bool
			if _, e.space, more = strings.Cut(e.space, "\n"); !more {
				return false
			}
			at = -1
		case 'q', 'Q':
			e.quit = true
			e.status, _ = strconv.Atoi(c.text)
			return c.verb == 'q'
		case 'b':
			at = c.jump
		case 't':
			if e.replaced {
				at, e.replaced = c.jump, false
			}
		case 'n', 'N':
			if e.atEnd() {
				return true
			}
			e.advance(c.verb == 'N')
		default:
			e.apply(c)
		}
	}
	return e.err == nil
}

func (e *streamEditor) healthy() bool {
	if stopped(e.p) {
		e.err = context.Cause(e.p.Context)
	} else if max(len(e.space), len(e.hold), len(e.appended)) > limit.Value || e.out.Len() > world.MaxWorldSize {
		e.err = limit.ErrValue
	}
	return e.err == nil
}

func (e *streamEditor) advance(join bool) {
	if !join && !e.quiet {
		e.printSpace()
	}
	e.flushAppended()
	if join {
		e.space = addLine(&e.spaceRoom, e.space, e.readLine())
	} else {
		e.space = e.readLine()
	}
}

// addLine returns text with a line added. room holds what it returned last, which is often text.
func addLine(room *strings.Builder, text, line string) string {
	if room.String() != text {
		room.Reset()
		room.WriteString(text)
	}
	room.WriteString("\n" + line)
	return room.String()
}

// apply runs a command that does not change the order of commands.
func (e *streamEditor) apply(c *sedCommand) {
	switch c.verb {
	case 's':
		e.substitute(c)
	case 'y':
		e.space = c.letters.Replace(e.space)
	case 'p':
		e.printSpace()
	case 'P':
		first, _, _ := strings.Cut(e.space, "\n")
		e.emit(first + "\n")
	case '=':
		e.emit(strconv.Itoa(e.number) + "\n")
	case 'i':
		e.emit(c.text)
	case 'a':
		e.appended = append(e.appended, c.text)
	case 'r':
		if text, _ := read(e.p, c.text); text != "" {
			e.appended = append(e.appended, text)
		}
	case 'h':
		e.hold = e.space
	case 'H':
		e.hold = addLine(&e.holdRoom, e.hold, e.space)
	case 'g':
		e.space = e.hold
	case 'G':
		e.space = addLine(&e.spaceRoom, e.space, e.hold)
	case 'x':
		e.space, e.hold = e.hold, e.space
	}
}

func (e *streamEditor) selects(c *sedCommand) bool {
	if c.to.kind == 0 {
		return e.isAt(c.from)
	}
	opening := c.openedAt == 0
	if opening {
		if !e.isAt(c.from) {
			return false
		}
		c.openedAt = e.number
	}
	switch c.to.kind {
	case 'n':
		if e.number >= c.to.line {
			c.openedAt = 0
			return opening || e.number == c.to.line
		}
	case '+':
		if e.number-c.openedAt >= c.to.line {
			c.openedAt = 0
		}
	default:
		if (!opening || c.to.kind == '$') && e.isAt(c.to) {
			c.openedAt = 0
		}
	}
	return true
}

func (e *streamEditor) isAt(a sedAddress) bool {
	switch {
	case a.kind == '$':
		return e.atEnd()
	case a.kind == '/':
		return a.pattern.MatchString(e.space)
	case a.step > 0:
		return e.number >= a.line && (e.number-a.line)%a.step == 0
	}
	return a.kind == 0 || e.number == a.line
}
