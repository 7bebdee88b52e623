// Package editor is a small text editor. It gives back the bytes that it was given, apart from the
// learner's changes: tabs, CRLF and a byte order mark all survive.
package editor

import (
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/theme"
	"tftutor/simulator/inspect"
	"tftutor/tui/internal/screen"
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
	None Action = iota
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

// Name returns the file's name.
func (e *Editor) Name() string { return e.name }

// Replace puts another text in place of the whole, as a change that can be undone.
func (e *Editor) Replace(text string) {
	e.buffer.Replace(0, len(e.buffer.Text()), e.decode(text))
	e.buffer.MoveTo(0)
	e.draw()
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
	if e.failure = err; err == nil {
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

// Keys returns what can be pressed now.
func (e *Editor) Keys() []key.Binding {
	if e.closing {
		return []key.Binding{screen.Key("enter", "save and close"), screen.Key("d/2", "discard"), screen.Key("esc", "keep editing")}
	}
	return []key.Binding{
		screen.Key("ctrl+s", "save"), screen.Key("esc", "close"), screen.Key("ctrl+z", "undo"), screen.Key("ctrl+n", "next problem"),
		screen.Key("ctrl+y", "redo"), screen.Key("ctrl+o", "open in $EDITOR"),
		screen.Key("ctrl+k/alt+k", "cut to line end"), screen.Key("ctrl+w", "cut a word"), screen.Key("ctrl+←→", "by word"),
	}
}

// Update takes a key.
func (e *Editor) Update(press tea.KeyMsg) Action {
	defer e.draw()
	name := press.String()
	if e.closing {
		e.closing = name != "esc" && name != "ctrl+c"
		return map[string]Action{"enter": SaveAndClose, "y": SaveAndClose, "ctrl+s": SaveAndClose, "d": Close, "n": Close, "2": Close}[name]
	}
	switch name {
	case "ctrl+s":
		return Save
	case "ctrl+o":
		return Elsewhere
	case "ctrl+n":
		e.nextProblem()
	case "esc", "ctrl+x", "ctrl+q", "ctrl+c":
		if e.closing = e.Changed(); !e.closing {
			return Close
		}
	case "up":
		e.buffer.MoveLines(-1, e.column)
	case "down":
		e.buffer.MoveLines(1, e.column)
	case "pgup":
		e.buffer.MoveLines(-e.textHeight(), e.column)
	case "pgdown":
		e.buffer.MoveLines(e.textHeight(), e.column)
	default:
		e.edit(press)
		_, e.column = e.buffer.Position()
	}
	return None
}

func (e *Editor) edit(press tea.KeyMsg) {
	b := &e.buffer
	start, end := b.Line()
	before, after := b.Text()[start:b.Cursor()], b.Text()[b.Cursor():end]
	outdents := strings.TrimSpace(before) == "" && strings.HasSuffix(before, indentStep)
	switch name, typed := press.String(), textbuf.Typed(press); {
	case name == "enter":
		e.breakLine(before, after)
	case name == "tab":
		b.Insert(indentStep)
	case name == "ctrl+home":
		b.MoveTo(0)
	case name == "ctrl+end":
		b.MoveTo(len(b.Text()))
	case (name == "ctrl+k" || name == "alt+k") && after == "":
		b.Replace(end, min(end+1, len(b.Text())), "")
	case outdents && (name == "backspace" || !press.Paste && isCloser(typed)):
		b.Replace(b.Cursor()-len(indentStep), b.Cursor(), typed)
	default:
		b.Update(press)
	}
}

// breakLine keeps the indentation, a step deeper after an opening bracket.
func (e *Editor) breakLine(before, after string) {
	indent := "\n" + before[:len(before)-len(strings.TrimLeft(before, " \t"))]
	trimmed := strings.TrimSpace(before)
	switch opens := trimmed != "" && strings.ContainsAny(trimmed[len(trimmed)-1:], "{[("); {
	case opens && after != "" && isCloser(after[:1]):
		e.buffer.Insert(indent + indentStep + indent)
		e.buffer.MoveTo(e.buffer.Cursor() - len(indent))
	case opens:
		e.buffer.Insert(indent + indentStep)
	case trimmed == "":
		// The indentation moves down, and leaves no trailing space behind.
		e.buffer.Replace(e.buffer.Cursor()-len(before), e.buffer.Cursor(), indent)
	default:
		e.buffer.Insert(indent)
	}
}

func isCloser(typed string) bool { return typed == "}" || typed == "]" || typed == ")" }
