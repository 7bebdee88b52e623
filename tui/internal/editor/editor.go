// Package editor is a small text editor. It gives back the bytes that it was given, apart from the
// learner's changes: tabs, CRLF and a byte order mark all survive.
package editor

import (
	"strings"

	"tftutor/internal/theme"
	"tftutor/simulator/inspect"
	"tftutor/tui/internal/textbuf"
)

const (
	indentStep    = "  "
	byteOrderMark = "\uFEFF"
)

// Action is what the editor asks of its owner after a key.
type Action int

// The actions.
const (
	// Typed says that the text has changed.
	Typed Action = iota
	Save
	SaveAndClose
	Close
	// Elsewhere asks for the text to be opened in the learner's own editor.
	Elsewhere
)

// Editor edits one text. Call Resize before View.
type Editor struct {
	theme         *theme.Theme
	name          string
	width, height int

	buffer textbuf.Buffer
	// saved is the text in the file, and mark and crlf how the file differs from the buffer.
	saved, mark string
	crlf        bool
	failure     error
	everSaved   bool
	recovered   bool
	// column is where the cursor returns to when it moves up or down.
	column int
	// closing says that the editor is asking what to do with unsaved changes.
	closing bool

	// problems is what was last found wrong, in the order of its lines. It may lag behind the text.
	problems []inspect.Diagnostic

	top, left int
	rows      []string
}

// New returns an editor on a file's text.
func New(t *theme.Theme, name, text string) *Editor {
	e := &Editor{theme: t, name: name, saved: text}
	e.buffer.Reset(e.decode(text))
	e.buffer.MoveTo(0)
	return e
}

// decode returns a file's text as the buffer holds it, and notes how the two differ.
func (e *Editor) decode(text string) string {
	e.mark, e.crlf = "", false
	if rest, marked := strings.CutPrefix(text, byteOrderMark); marked {
		e.mark, text = byteOrderMark, rest
	}
	if lines := strings.Count(text, "\n"); lines > 0 && lines == strings.Count(text, "\r\n") {
		e.crlf, text = true, strings.ReplaceAll(text, "\r\n", "\n")
	}
	return text
}

// Replace puts another text in place of the whole, as a change that can be undone.
func (e *Editor) Replace(text string) {
	e.buffer.Replace(0, len(e.buffer.Text()), e.decode(text))
	e.buffer.MoveTo(0)
	e.draw()
}

// Recover is Replace with text that was left unsaved, and says so until the next change.
func (e *Editor) Recover(text string) {
	e.recovered = true
	e.Replace(text)
}

// Text returns the text as it would be saved.
func (e *Editor) Text() string {
	if e.crlf {
		return e.mark + strings.ReplaceAll(e.buffer.Text(), "\n", "\r\n")
	}
	return e.mark + e.buffer.Text()
}

// Saved tells the editor how saving a text went.
func (e *Editor) Saved(text string, err error) {
	e.failure = err
	if err == nil {
		e.saved, e.everSaved = text, true
	}
	e.draw()
}

// Changed reports whether there is anything to save.
func (e *Editor) Changed() bool { return e.failure != nil || e.Text() != e.saved }

// Resize sets the room.
func (e *Editor) Resize(width, height int) {
	e.width, e.height = width, height
	e.draw()
}
