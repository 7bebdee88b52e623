package review

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/markdown"
	"tftutor/progress"
	"tftutor/progress/study"
	"tftutor/quiz/cards"
	"tftutor/tui/internal/pager"
	"tftutor/tui/internal/screen"
	"tftutor/tui/internal/textbuf"
)

// sitting goes through a deck. It reads the deck afresh after each card, so learning steps come
// round on time and another open instance is taken into account.
type sitting struct {
	env           screen.Env
	read          func() study.Standing
	markdown      *markdown.Renderer
	lesson        string
	width, height int

	// cramming goes through pile and records nothing. A card graded Again goes to its end.
	cramming bool
	pile     []*cards.Card
	typed    textbuf.Buffer

	standing study.Standing
	deck     study.Deck
	// card is nil once the deck is done.
	card   *cards.Card
	turned bool
	grade  cards.Grade
	// aimed says that an arrow has chosen the grade. Until then Enter gives none, since it also turns the card.
	aimed bool
	done  []graded
	pager pager.Pager
	// backRow is where the card's back starts among the pager's rows.
	backRow int
}

type graded struct {
	card *cards.Card
	// id is empty for a card that was crammed or suspended.
	id        progress.EventID
	suspended bool
	// pile is the cram's pile as it was before.
	pile []*cards.Card
}

func (s *sitting) typing() bool {
	return s.card != nil && !s.turned && s.asksToType()
}

func (s *sitting) asksToType() bool {
	return s.standing.Types(s.card)
}

func (s *sitting) advance() {
	s.standing = s.read()
	if s.deck = s.standing.Deck(s.lesson); s.cramming {
		s.deck = study.Deck{Due: s.pile}
	}
	var last *cards.Card
	if n := len(s.done); n > 0 {
		last = s.done[n-1].card
	}
	s.show(s.deck.NextAfter(last))
}

func (s *sitting) show(card *cards.Card) {
	s.typed.Reset("")
	s.aimed = false
	s.card, s.turned, s.grade, s.pager = card, false, cards.Good, pager.Pager{}
	s.resize(s.width, s.height)
}

func (s *sitting) keys() []key.Binding {
	var keys []key.Binding
	switch {
	case s.card == nil:
		keys = append(keys, screen.Key("enter", "go on"))
	case s.turned && !s.aimed:
		keys = append(keys, screen.Key("1-4", "grade"), screen.Key("←→", "move"), screen.Key("space", s.grade.String()))
	case s.turned:
		keys = append(keys, screen.Key("1-4", "grade"), screen.Key("←→", "move"), screen.Key("enter", s.grade.String()))
	default:
		keys = append(keys, screen.Key("enter", "show the answer"))
	}
	if s.pager.Overflows() {
		keys = append(keys, screen.Key("↑↓", "scroll"))
	}
	if len(s.done) > 0 && !s.typing() {
		keys = append(keys, screen.Key("u/0", "undo"))
	}
	if s.card != nil && !s.typing() {
		keys = append(keys, screen.Key("s/9", "suspend"))
	}
	return append(keys, screen.Key("esc", "back"))
}

func (s *sitting) update(press tea.KeyMsg) {
	name, digit := press.String(), cards.Grade(screen.Digit(press))
	confirm := name == "enter" || name == " "
	switch {
	case s.typing() && (name == "up" || name == "down"):
		s.pager.Update(press)
	case s.typing() && name != "enter":
		s.typed.UpdateLine(press)
	case name == "u", name == "0", name == "backspace":
		s.undo()
	case s.card == nil:
		if confirm {
			s.env.App.Open(screen.Step(s.standing.NextStep()))
		}
	case confirm && !s.turned:
		if s.turned = true; s.asksToType() && !s.card.Fills(s.typed.Text()) {
			s.grade = cards.Again
		}
		s.resize(s.width, s.height)
		s.pager.ScrollTo(s.backRow)
	case name == " ", confirm && s.aimed:
		s.record(s.grade)
	case name == "s", name == "9":
		s.suspend()
	case s.pager.Update(press), !s.turned:
	case digit >= cards.Again && digit <= cards.Easy:
		s.record(digit)
	case name == "left":
		s.grade, s.aimed = max(s.grade-1, cards.Again), true
	case name == "right":
		s.grade, s.aimed = min(s.grade+1, cards.Easy), true
	}
}

func (s *sitting) record(grade cards.Grade) {
	done := graded{card: s.card, pile: s.pile}
	if s.cramming {
		if s.pile = s.pile[1:]; grade == cards.Again {
			s.pile = append(slices.Clone(s.pile), s.card)
		}
	} else {
		var err error
		if done.id, err = s.env.Store.Review(s.card.ID, grade); s.env.App.Report(err) {
			return
		}
	}
	s.done = append(s.done, done)
	s.advance()
}

func (s *sitting) suspend() {
	if !s.env.App.Report(s.env.Store.Suspend(s.card.ID, true)) {
		s.env.App.Notify("Suspended. The list of decks has a way to bring it back.")
		s.done, s.pile = append(s.done, graded{card: s.card, suspended: true, pile: s.pile}), s.pile[min(len(s.pile), 1):]
		s.advance()
	}
}

func (s *sitting) undo() {
	if len(s.done) == 0 {
		return
	}
	var err error
	last := s.done[len(s.done)-1]
	if last.suspended {
		err = s.env.Store.Suspend(last.card.ID, false)
	} else if last.id != "" {
		err = s.env.Store.Undo(last.card.ID, last.id)
	}
	if !s.env.App.Report(err) {
		s.done, s.pile = s.done[:len(s.done)-1], last.pile
		s.advance()
		s.show(last.card)
	}
}
