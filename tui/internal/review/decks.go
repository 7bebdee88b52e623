package review

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tftutor/internal/layout"
	"tftutor/progress"
	"tftutor/progress/study"
	"tftutor/quiz/cards"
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
		if s.cramming {
			return item{Group: group, Label: label, Detail: "cram " + layout.Count(len(standing.Cram(lesson)), "card"), Value: func() { s.start(lesson, true) }}
		}
		return item{Group: group, Label: label, Detail: describe(standing.Deck(lesson)), Value: func() { s.start(lesson, true) }}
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
	choose := func(setting progress.Setting, value string) func() {
		return func() { s.env.App.Report(s.env.Store.Choose(setting, value)) }
	}
	fresh, old, typed := standing.NewCardsPerDay(), standing.ReviewsPerDay(), standing.Settings[progress.TypedAnswers] == "true"
	option("Cram: go through any deck, and leave the schedule alone", onOff(s.cramming), func() { s.cramming = !s.cramming })
	option("Type the gaps of cloze cards", onOff(typed), choose(progress.TypedAnswers, strconv.FormatBool(!typed)))
	option("Change the daily limit", layout.Count(fresh, "new card")+" a day", choose(progress.NewCardsPerDay, after(fresh, 0, 5, 10, 20, 30, 50, 100)))
	option("Change the limit on reviews", layout.Count(old, "review")+" a day", choose(progress.ReviewsPerDay, after(old, 20, 50, 100, 200, 500)))
	option("Your own cards", strconv.Itoa(len(own(standing))), func() { s.browsing = ownCards })
	if n := len(suspended(standing)); n > 0 {
		option("Suspended cards", strconv.Itoa(n), func() { s.browsing = suspendedCards })
	}
	for _, lesson := range s.env.Library.Lessons {
		if len(s.env.Library.CardsOf(lesson.ID)) > 0 {
			items = append(items, deck(lesson.Chapter, lesson.Title, lesson.ID))
		}
	}
	return items
}

func describe(deck study.Deck) string {
	if deck.Size() == 0 {
		return "done for today"
	}
	return fmt.Sprintf("%d due · %d new", len(deck.Due)+len(deck.Soon), len(deck.New))
}

// after steps through the limits on offer, and round to the first.
func after(limit int, steps ...int) string {
	return strconv.Itoa(steps[max(slices.IndexFunc(steps, func(step int) bool { return step > limit }), 0)])
}

func own(standing study.Standing) []*cards.Card {
	return standing.Cards()[len(standing.Library.Cards):]
}

func suspended(standing study.Standing) []*cards.Card {
	return slices.DeleteFunc(slices.Clone(standing.Cards()), func(card *cards.Card) bool { return !standing.Suspended[card.ID] })
}

func summary(card *cards.Card) string {
	if card.Format == cards.Text {
		return cards.OneLine(card.Prompt())
	}
	return cards.OneLine(strings.NewReplacer("`", "", "**", "").Replace(card.Prompt()))
}

func (s *Screen) ownItems(standing study.Standing) []item {
	const group = "Your own cards (tftutor import FILE adds many at once)"
	items := []item{{Group: group, Label: "Write a new card", Value: func() { s.form = newForm(s.env, nil) }}}
	for _, card := range own(standing) {
		items = append(items, item{Group: group, Label: summary(card), Detail: "edit", Value: func() { s.form = newForm(s.env, card) }})
	}
	return items
}

func (s *Screen) suspendedItems(standing study.Standing) []item {
	var items []item
	for _, card := range suspended(standing) {
		items = append(items, item{Group: "Suspended cards", Label: summary(card), Detail: "bring back", Value: func() {
			s.env.App.Report(s.env.Store.Suspend(card.ID, false))
			s.Show(nil)
		}})
	}
	return items
}
