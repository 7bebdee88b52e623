package review

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/layout"
	"tftutor/internal/safetext"
	"tftutor/quiz/cards"
	"tftutor/tui/internal/input"
	"tftutor/tui/internal/screen"
	"tftutor/tui/internal/textbuf"
)

// form writes or edits one of the learner's own cards. An edit keeps the id, and so the history.
type form struct {
	env screen.Env
	// id is empty for a new card.
	id    string
	sides [2]textbuf.Buffer
	at    int
}

func newForm(env screen.Env, card *cards.Card) *form {
	f := &form{env: env}
	if card != nil {
		f.id = card.NoteID()
		f.sides[0].Reset(card.Front)
		f.sides[1].Reset(card.Back)
	}
	return f
}

func (f *form) keys() []key.Binding {
	return []key.Binding{screen.Key("enter", []string{"go to the back", "save"}[f.at]), screen.Key("↑↓", "other side"), screen.Key("ctrl+n", "new line"), screen.Key("esc", "cancel")}
}

// update reports whether the form is finished.
func (f *form) update(press tea.KeyMsg) bool {
	switch name := press.String(); {
	case name == "enter" && f.at == 1:
		return f.save()
	case name == "enter", name == "up", name == "down", name == "tab":
		f.at = 1 - f.at
	case name == "ctrl+n":
		f.sides[f.at].Insert("\n")
	default:
		f.sides[f.at].Update(press)
	}
	return false
}

func (f *form) save() bool {
	card := cards.NewNote(f.id, f.sides[0].Text(), f.sides[1].Text())
	switch {
	case card.Front == "" && card.Back == "":
		return f.id == "" || !f.env.App.Report(f.env.Store.DeleteCard(f.id))
	case card.Front == "" || card.Back == "" && card.Kind != cards.Cloze:
		f.env.App.Notify("A card needs a front and a back.")
		return false
	case f.id == "":
		card.ID = fmt.Sprintf("%s%016x", cards.OwnPrefix, f.env.Random.Uint64())
	}
	return !f.env.App.Report(f.env.Store.WriteCards(card))
}

func (f *form) view(width, height int) []string {
	t := f.env.Theme
	var rows []string
	for i, name := range []string{"Front", "Back"} {
		room := max(height/2-3, 1)
		if i == f.at {
			rows = append(append(rows, layout.Rule(t, t.Title.Render(name), width)), input.View(t, "  ", &f.sides[i], width, room)...)
		} else {
			rows = append(rows, layout.Rule(t, t.Muted.Render(name), width), layout.Clip("  "+safetext.Line(cards.OneLine(f.sides[i].Text())), width))
		}
		if height > 8 {
			rows = append(rows, "")
		}
	}
	return append(rows, layout.Wrap(t.Muted.Render("A card reads as you type it. {{c1::this}} on the front makes a gap, and {{c2::that}} a second card. Emptying both sides deletes the card."), width)...)
}
