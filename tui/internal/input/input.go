// Package input draws a text that is being typed after a prompt.
package input

import (
	"strings"

	"tftutor/internal/layout"
	"tftutor/internal/safetext"
	"tftutor/internal/theme"
	"tftutor/simulator/world"
	"tftutor/tui/internal/textbuf"
)

// Continuation is the prompt before each line but the first.
const Continuation = "> "

// LateYes answers a "yes" at the shell's prompt. Run as a command, it would flood the output that explains why it is late.
const LateYes = "Nothing is waiting for an answer. Look above for how the last command ended."

// View returns at most height rows of prompt and text, with the cursor among them.
func View(t *theme.Theme, prompt string, text *textbuf.Buffer, width, height int) []string {
	height = max(height, 1)
	cursorLine, column := text.Position()
	var rows []string
	cursorRow := 0
	for i, line := range strings.Split(text.Text(), "\n") {
		if i > 0 {
			prompt = t.Muted.Render(Continuation)
		}
		if i < cursorLine-height || i > cursorLine+height {
			continue
		}
		line = prompt + safetext.Screen(line)
		if i == cursorLine {
			column += layout.Width(prompt)
			line = layout.Restyle(line, column, column+text.CursorWidth(), t.Cursor)
			cursorRow = len(rows) + column/max(width, 2)
		}
		rows = append(rows, layout.Chop(line, width)...)
	}
	top := max(min(cursorRow+1, len(rows))-height, 0)
	return rows[top:min(top+height, len(rows))]
}

// Prompt is the shell's prompt in a folder.
func Prompt(dir string) string {
	if rest, ok := strings.CutPrefix(dir, world.Home); ok && (rest == "" || rest[0] == '/') {
		dir = "~" + rest
	}
	return dir + " $ "
}
