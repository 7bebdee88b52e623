package review

import (
	"slices"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/layout"
	"tftutor/progress"
	"tftutor/progress/study"
	"tftutor/quiz/cards"
	"tftutor/tui/internal/keys"
	"tftutor/tui/internal/menu"
)

type item = menu.Item[func()]

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func (s *Screen) deckItems(standing study.Standing) []item {
	deck := func(group, label, lesson string) item {
		return item{Group: group, Label: label, Detail: standing.DeckNote(lesson, s.cramming), Value: func() { s.start(lesson, true) }}
	}
	first := "Review today's cards"
	if s.cramming {
		first = "Every card, the least known first"
	}
	items := []item{deck("The whole course", first, "")}
	option := func(label, detail string, do func()) {
		items = append(items, item{Group: "Options", Label: label, Detail: detail, Value: func() {
			do()
			s.Show(nil)
		}})
	}
	limit := func(setting progress.Setting, value string) func() {
		return func() { s.env.App.Report(s.env.SetDailyLimit(setting, value)) }
	}
	fresh, old, typed := standing.NewCardsPerDay(), standing.ReviewsPerDay(), standing.TypesGaps()
	option("Cram: go through any deck, and leave the schedule alone", onOff(s.cramming), func() { s.cramming = !s.cramming })
	option("Type the gaps of cloze cards", onOff(typed), func() { s.env.SetTypesGaps(!typed) })
	option("Change the daily limit", layout.Count(fresh, "new card")+" a day", limit(progress.NewCardsPerDay, after(fresh, 0, 5, 10, 20, 30, 50, 100)))
	option("Change the limit on reviews", layout.Count(old, "review")+" a day", limit(progress.ReviewsPerDay, after(old, 20, 50, 100, 200, 500)))
	option("Your own cards", strconv.Itoa(len(standing.Own())), func() { s.browsing = ownCards })
	if n := len(standing.SuspendedCards()); n > 0 {
		option("Suspended cards", strconv.Itoa(n), func() { s.browsing = suspendedCards })
	}
	for _, draft := range s.env.CardDrafts() {
		items = append(items, item{Group: "Half written", Label: draft.Title(), Value: func() { s.edit(draft) }})
	}
	for _, lesson := range standing.LessonsWithCards() {
		items = append(items, deck(lesson.Chapter, lesson.Title, lesson.ID))
	}
	return items
}

// after steps through the limits on offer, and round to the first.
func after(limit int, steps ...int) string {
	return strconv.Itoa(steps[max(slices.IndexFunc(steps, func(step int) bool { return step > limit }), 0)])
}

// cardItem is a row of a list of cards. Its value is nil for a card that is yet to be written.
type cardItem = menu.Item[*cards.Card]

func ownItems(standing study.Standing) []cardItem {
	const group = "Your own cards (tftutor import FILE adds many at once)"
	items := []cardItem{{Group: group, Label: "Write a new card"}}
	for _, card := range standing.Own() {
		items = append(items, cardItem{Group: group, Label: study.CardLabel(card), Detail: "edit", Value: card})
	}
	return items
}

func suspendedItems(standing study.Standing) (items []cardItem) {
	for _, card := range standing.SuspendedCards() {
		items = append(items, cardItem{Group: "Suspended cards", Label: study.CardLabel(card), Detail: "bring back", Value: card})
	}
	return items
}

func (s *Screen) listKeys() (m keys.Map) {
	k := keys.All()
	switch s.browsing {
	case allDecks:
		m = s.decks.Keys("choose", menu.Call)
		m.On(k.Back, "back", s.env.App.Back)
		return m
	case suspendedCards:
		m = s.cards.Keys("choose", func(card *cards.Card) {
			s.env.Suspend(card.ID, false)
			s.Show(nil)
		})
	case ownCards:
		m = s.cards.Keys("choose", s.write)
		if s.cards.Current() != nil {
			m.On(k.Discard.Or(0), "delete", func() { s.deleting = true })
		}
	}
	m.On(k.Back, "back", func() { s.browsing = allDecks })
	return m
}

func (s *Screen) write(card *cards.Card) {
	if card == nil {
		s.edit(s.env.NewCard())
	} else {
		s.edit(s.env.EditCard(card))
	}
}

func (s *Screen) deleteKeys() keys.Map {
	return keys.Confirm("delete", func(yes bool) tea.Cmd {
		if yes {
			s.env.DeleteCard(s.cards.Current().NoteID())
		}
		return s.Show(nil)
	})
}
