package plain

import (
	"errors"
	"strings"

	"tftutor/internal/markdown"
	"tftutor/simulator/terminal"
	"tftutor/tui/internal/owneditor"
)

// console is the terminal.Terminal of one command line.
type console struct {
	terminal.Terminal
	dialogue *dialogue
	// before counts the presses of Ctrl-C that were not meant for this command.
	before  int
	midLine bool
	// reminder, if there is one, is said in place of handing over an empty reply.
	reminder string
	// asked says that the command has waited for a reply, and interrupted that the reply was Ctrl-C.
	asked, interrupted bool
}

func (c *console) Write(stream terminal.Stream, text string) {
	if text == "" {
		return
	}
	if stream == terminal.Note {
		c.endLine()
	}
	c.Terminal.Write(stream, markdown.Unframe(text))
	c.midLine = !strings.HasSuffix(text, "\n")
}

func (c *console) endLine() {
	if c.midLine {
		c.Write(terminal.Stdout, "\n")
	}
}

func (c *console) ReadLine() (string, error) {
	c.midLine, c.asked = false, true
	line, err := c.dialogue.read("")
	for err == nil && c.reminder != "" && strings.TrimSpace(line) == "" {
		line, err = c.dialogue.read(c.reminder + " ")
	}
	c.interrupted = c.interrupted || errors.Is(err, terminal.ErrInterrupted)
	return line, err
}

func (c *console) Interrupts() int { return c.Terminal.Interrupts() - c.before }

func (c *console) Edit(name, text string, save func(string) error) error {
	temporary, err := owneditor.Prepare(name, text, c.dialogue.env.Getenv)
	if errors.Is(err, owneditor.ErrUnset) {
		c.Write(terminal.Note, "To use your own editor here, "+owneditor.ErrUnset.Error()+".\n")
		return terminal.ErrNoEditor
	} else if err != nil {
		return err
	}
	command, pressed := temporary.Command, c.Terminal.Interrupts()
	command.Stdin, command.Stdout, command.Stderr = c.dialogue.Keyboard, c.dialogue.Out, c.dialogue.Out
	edited, err := temporary.Finish(command.Run())
	c.before += c.Terminal.Interrupts() - pressed // those were the editor's
	if err != nil || edited == text {
		return err
	}
	return save(edited)
}
