package shell

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/tui/internal/screen"
)

// confirmation is a question in the prompt's place. Its key, pressed again, also says yes.
type confirmation struct {
	question, key, does string
	yes                 func() tea.Cmd
}

func (b *bench) confirm(question, key, does string, yes func() tea.Cmd) {
	b.confirming = &confirmation{question, key, does, yes}
}

func (b *bench) keys() []key.Binding {
	back, scroll := screen.Key("esc", "back"), screen.Key("pgup", "scroll")
	switch {
	case b.paging():
		return b.pageKeys()
	case b.editor != nil && b.lab != nil:
		return slices.Insert(b.editor.Keys(), 2, screen.Key("ctrl+g/f4", "task"))
	case b.editor != nil:
		return b.editor.Keys()
	case b.confirming != nil:
		return screen.ConfirmKeys(b.confirming.does)
	case b.finder != nil:
		return b.finder.keys()
	case b.xray.Focused:
		return append(b.xray.Keys(), screen.Key("ctrl+x", "hide"))
	case b.log.Below() > 0:
		return []key.Binding{screen.Key("↑↓ pgup pgdn", "scroll"), screen.Key("ctrl+f/f7", "find"), screen.Key("esc", "back to the prompt")}
	case b.state == asked:
		return []key.Binding{screen.Key("enter", "answer"), screen.Key("ctrl+c", "interrupt"), scroll, back, screen.Key("ctrl+d", "end input")}
	case b.state != idle:
		return []key.Binding{screen.Key("ctrl+c", "interrupt"), screen.Key("enter", "skip the wait"), scroll, back}
	}
	return b.promptKeys()
}

func (b *bench) promptKeys() (keys []key.Binding) {
	add := func(when bool, label, does string) {
		if when {
			keys = append(keys, screen.Key(label, does))
		}
	}
	_, coached := b.coachLesson()
	add(b.offered() != "", "enter", "run")
	add(b.solved() && b.input.Text() == "", "enter", "debrief")
	add(true, "esc", "back")
	add(b.lab != nil, "f4", "task")
	if b.lab != nil {
		add(!b.inExam() && !b.solved(), "ctrl+n", b.helpLabel())
	}
	add(!b.inExam(), "ctrl+x", "x-ray")
	add(true, "ctrl+o", "start over")
	add(b.guide.Skippable(), "ctrl+n", "skip")
	add(b.guide.At() > 0, "ctrl+p/f8", "previous step")
	add(b.offered() != "", "→", "edit the command")
	add(b.turns(), "tab", "next screen")
	add(b.input.Text() != "", "tab", "complete")
	add(true, "pgup", "scroll")
	add(b.lab != nil, "ctrl+g", "task, like f4")
	add(b.hasSteps() && (!b.guide.Scripted() || b.stepsHidden || b.panelWidth() > 0), "ctrl+g/f4", "hide or show steps")
	add(true, "ctrl+r", "search history")
	add(true, "ctrl+f/f7", "find in output")
	add(coached, "ctrl+y", "open the coach's lesson")
	add(true, "↑↓", "history")
	add(true, "ctrl+c", "clear line")
	add(true, "ctrl+l", "clear screen")
	add(true, "edit FILE", "open the editor")
	add(!b.inExam(), "undo, redo", "take back a change to files, state or cloud")
	add(true, "help", "list the commands")
	add(!b.inExam(), "sandbox", "go to your sandbox")
	add(true, "exit", "leave the shell")
	return keys
}

// press gives a key to whatever is in front.
func (b *bench) press(press tea.KeyMsg) tea.Cmd {
	name := press.String()
	if name != "tab" {
		b.offer = nil
	}
	switch question := b.confirming; {
	case b.paging():
		b.pageKey(press)
	case name == "ctrl+g" && b.lab != nil && b.finder == nil:
		b.openPage(false)
	case b.editor != nil:
		return b.editKey(press)
	case question != nil:
		return b.reply(question, press)
	case b.finder != nil && b.finder.inOutput:
		b.findInOutput(press)
	case b.finder != nil:
		return b.findInHistory(press)
	case name == "ctrl+x" && !b.inExam():
		b.toggleXRay()
	case name == "q" && (b.xray.Focused || b.log.Below() > 0 && b.input.Text() == ""):
		return b.press(tea.KeyMsg{Type: tea.KeyEsc})
	case b.xray.Focused && name != "ctrl+c" && press.Type != tea.KeyRunes:
		b.xray.Update(press)
		b.arrange()
	case name == "ctrl+f":
		b.find(true)
	case name == "enter" && b.log.Below() > 0 && b.input.Text() == "":
		b.log.Follow()
	case !b.scrollKey(name):
		return b.promptKey(press)
	}
	return nil
}

func (b *bench) reply(question *confirmation, press tea.KeyMsg) tea.Cmd {
	yes, replied := screen.Confirms(press)
	if replied {
		b.confirming = nil
	}
	if (yes || press.String() == question.key) && !b.timeIsUp() {
		return question.yes()
	}
	return nil
}

// turns reports whether Tab and the arrows change screen, as they do on the screens beside this one.
// In an exam that would stop the clock.
func (b *bench) turns() bool {
	return b.input.Text() == "" && (b.state == idle || b.state == starting) && !b.inExam()
}

// toggleXRay gives the x-ray the keys, or hides it if it has them.
func (b *bench) toggleXRay() {
	if b.xrayHidden = b.xray.Focused; b.xrayHidden {
		b.xray.Blur()
	} else {
		b.xray.Focused = true
	}
	b.arrange()
}

func (b *bench) promptKey(press tea.KeyMsg) tea.Cmd {
	if b.log.Follow(); b.xray.Focused {
		b.xray.Blur() // typing returns to the prompt
		b.arrange()
	}
	lesson, coached := b.coachLesson()
	switch name, empty, ready := press.String(), b.input.Text() == "", b.state == idle; {
	case name == "enter" && empty && ready && b.solved():
		b.openPage(true)
	case name == "enter":
		return b.enter()
	case name == "esc":
		b.env.App.Back()
	case name == "?" && empty && ready:
		b.env.App.Help()
	case name == "ctrl+c":
		b.interrupt()
	case name == "ctrl+d" && empty:
		b.endInput()
	case name == "ctrl+l" && ready:
		b.log.Clear()
	case name == "ctrl+o" && ready:
		b.askToReset()
	case name == "ctrl+r" && ready:
		b.find(false)
	case b.offered() != "" && slices.Contains([]string{"left", "right", "home", "end"}, name):
		b.input.Reset(b.offered())
		b.input.Update(press)
	case b.turns() && (name == "tab" || name == "right"):
		b.env.App.Turn(1)
	case b.turns() && name == "left":
		b.env.App.Turn(-1)
	case name == "tab":
		if !empty {
			b.complete()
		}
	case name == "ctrl+y" && coached:
		b.env.App.Open(lesson)
	case name == "ctrl+n" && b.lab != nil && !b.inExam() && ready && b.world != nil:
		b.nextHelp()
	case name == "ctrl+g", name == "ctrl+n", name == "ctrl+p":
		b.guideKey(name)
	case name == "up":
		b.moveLine(-1)
	case name == "down":
		b.moveLine(1)
	default:
		b.input.Update(press)
	}
	return nil
}
