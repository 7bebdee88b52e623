package shell

import (
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/simulator/terminal"
	"tftutor/tui/internal/scrollback"
	"tftutor/tui/internal/worker"
)

// receive acts on what the worker has to say.
func (b *bench) receive(events []worker.Event) tea.Cmd {
	var cmds []tea.Cmd
	for _, event := range events {
		switch event := event.(type) {
		case worker.Output:
			voice := scrollback.Program
			if event.Stream == terminal.Note {
				voice = scrollback.Tutor
			}
			b.log.Write(voice, event.Text)
		case worker.Cleared:
			b.log.Clear()
		case worker.Progressed:
			b.xray.Light(terminal.Progress(event))
		case worker.Asked:
			b.state, b.outcome.Asked = asked, true
			b.xray.Blur()
			b.readAhead()
		case worker.Editing:
			cmds = append(cmds, b.edit(event))
		case worker.Saved:
			if b.editor != nil {
				b.editor.Saved(event.Text, event.Err)
			}
		case worker.Settled:
			cmds = append(cmds, b.settle(event))
		case worker.Done:
			return tea.Batch(append(cmds, b.finish(event))...)
		}
	}
	b.arrangeXRay()
	return tea.Batch(append(cmds, b.worker.Listen)...)
}

func (b *bench) settle(now worker.Settled) tea.Cmd {
	b.env.App.Report(now.Unsaved)
	if b.world != nil && !b.world.Diff(now.World).Empty() {
		b.remarks = nil // they spoke of a world that is gone
	}
	b.world, b.moment = now.World, now.View
	return b.survey()
}

func (b *bench) finish(done worker.Done) tea.Cmd {
	started := b.state == starting
	b.state, b.status, b.editor = idle, done.Status, nil
	b.log.EndLine()
	b.xray.EndCommand()
	switch {
	case done.Err != nil:
		b.note("Error: " + done.Err.Error())
	case started && b.lab != nil:
		b.welcome()
	}
	if done.Exited {
		b.ahead = nil
		b.env.App.Exit()
	}
	if !started {
		b.tellGuide(done.Status)
	}
	b.hear(done.Remarks)
	b.announce()
	if b.arrange(); b.consulting && len(b.ahead) == 0 && b.input.Text() == "" {
		width, height := b.terminalSize()
		b.log.ShowLastCommand(b.env.Theme, width, max(height-1, 1))
	}
	return b.readAhead()
}
