// Package screen is the contract between the app and its screens. Screens never import each other:
// one reaches another by handing the app a Request.
package screen

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/activity"
	"tftutor/internal/theme"
	"tftutor/progress"
)

// Screen is one tab of the app. All its methods are called from the update loop.
type Screen interface {
	// Resize gives the screen its room. It comes before Show, and again when the size or the theme changes.
	Resize(width, height int)
	// Show brings the screen forward. A nil request means as it was left.
	Show(request Request) tea.Cmd
	// Hide comes before another screen is shown, and before the app ends.
	Hide()
	// Update takes a key while the screen is shown, and any other message at any time.
	Update(msg tea.Msg) tea.Cmd
	// View returns the rows to draw. It does no slow work.
	View() []string
	// Keys returns what can be pressed now, the most useful first.
	Keys() []key.Binding
	// Mode says which keys the screen needs for itself now.
	Mode() Mode
}

// Examiner is the screen that holds mock exams. Its clock also runs while one of its labs is in the shell.
type Examiner interface {
	// Examining reports whether the clock is running.
	Examining() bool
	// Adjourn stops the clock, if it is.
	Adjourn()
}

// Mode says which keys the app leaves to a screen.
type Mode int

// The modes.
const (
	// Browsing gives up the digits and the left and right arrows, which change screen. It is for a
	// top-level page, where q quits.
	Browsing Mode = iota
	// Welcoming is Choosing on a page with nothing behind it, so q quits.
	Welcoming
	// Choosing keeps them, and gives up ?, /, Tab and Ctrl-T. The screen gets q as Esc.
	Choosing
	// Typing keeps every key but F1, F2, Shift-Tab and Ctrl-C.
	Typing
	// Commanding keeps Ctrl-C as well.
	Commanding
)

// App is what a screen may ask of the app. A move takes effect once the screen's method returns.
type App interface {
	// Open goes to the screen that serves the request.
	Open(request Request)
	// Back returns to the screen before.
	Back()
	// Turn goes to the next screen of the header, or with -1 to the previous one.
	Turn(by int)
	// Exit is Back, but ends the app if it was started on this screen.
	Exit()
	// Help opens the list of keys.
	Help()
	// Notify shows a remark until the next key.
	Notify(text string)
	// Report shows an error until the next key, and reports whether there was one.
	Report(err error) bool
}

// Env is what every screen is built with.
type Env struct {
	*activity.Learner
	App   App
	Store *progress.Store
	// Theme changes in place, followed by a Resize.
	Theme  *theme.Theme
	Getenv func(name string) string
}

// Key describes a key for the footer and the help page.
func Key(label, does string) key.Binding { return key.NewBinding(key.WithHelp(label, does)) }

// ListKeys describes the keys of a list, in which Enter does something.
func ListKeys(does string) []key.Binding {
	return []key.Binding{Key("enter", does), Key("↑↓", "move"), Key("esc", "back")}
}

// ConfirmKeys describes the keys of a question that Confirms answers.
func ConfirmKeys(does string) []key.Binding {
	return []key.Binding{Key("y/1", does), Key("esc", "cancel")}
}

// Confirms reads a key as the reply to a question. Enter is no reply, since it may be one too many
// of those that led to the question. Any other key but y and 1 says no.
func Confirms(press tea.KeyMsg) (yes, replied bool) {
	name := press.String()
	return name == "y" || name == "Y" || name == "1", name != "enter"
}

// Digit returns the value of a key from 1 to 9, or zero for any other.
func Digit(press tea.KeyMsg) int {
	if name := press.String(); len(name) == 1 && name >= "1" && name <= "9" {
		return int(name[0] - '0')
	}
	return 0
}
