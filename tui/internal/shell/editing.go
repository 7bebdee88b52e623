package shell

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"tftutor/simulator/inspect"
	"tftutor/tui/internal/editor"
	"tftutor/tui/internal/owneditor"
	"tftutor/tui/internal/worker"
)

// typingPause is how long the keys must rest before the text is checked, so that half a word is no error.
const typingPause = 500 * time.Millisecond

type (
	// paused comes a typingPause after a change.
	paused struct {
		bench *bench
		edits int
	}
	diagnosed struct {
		paused
		problems []inspect.Diagnostic
	}
)

func (b *bench) edit(request worker.Editing) tea.Cmd {
	b.editor = editor.New(b.env.Theme, request.Name, request.Text)
	b.edits++
	b.guide.Editing(b.outcome.Line)
	b.xray.Blur()
	if b.arrange(); request.Err != nil {
		b.editor.Saved(request.Text, request.Err)
	} else if b.env.Getenv(owneditor.Chosen) != "" {
		return b.editor.OpenElsewhere(b.env.Getenv)
	}
	return b.diagnose(b.edits)
}

func (b *bench) editKey(press tea.KeyMsg) tea.Cmd {
	before := b.editor.Text()
	if cmd := b.act(b.editor.Update(press)); b.editor == nil || b.editor.Text() == before {
		return cmd
	}
	b.edits++
	rest := paused{b, b.edits}
	return tea.Tick(typingPause, func(time.Time) tea.Msg { return rest })
}

func (b *bench) act(action editor.Action) tea.Cmd {
	if action != editor.None && b.timeIsUp() {
		action = editor.Close
		b.note(timeUp)
	}
	switch action {
	case editor.Save:
		b.worker.Save(b.editor.Text())
	case editor.SaveAndClose:
		b.worker.SaveAndClose(b.editor.Text())
		b.editor = nil
	case editor.Close:
		b.worker.Close()
		b.editor = nil
	case editor.Elsewhere:
		return b.editor.OpenElsewhere(b.env.Getenv)
	}
	return nil
}

// takeReturned saves what the learner's own editor left. If that failed, the built-in one stays open.
func (b *bench) takeReturned(returned editor.Returned) tea.Cmd {
	if b.env.App.Report(returned.Err) {
		return b.diagnose(b.edits)
	}
	if b.editor.Replace(returned.Text); !b.editor.Changed() {
		return b.act(editor.Close)
	}
	return b.act(editor.SaveAndClose)
}

func (b *bench) diagnose(edits int) tea.Cmd {
	if b.editor == nil || edits != b.edits {
		return nil
	}
	moment, name, text := b.moment, b.editor.Name(), b.editor.Text()
	return func() tea.Msg { return diagnosed{paused{b, edits}, moment.Diagnose(name, text)} }
}

func (b *bench) takeProblems(result diagnosed) {
	if b.editor != nil && result.edits == b.edits {
		b.editor.SetProblems(result.problems)
	}
}
