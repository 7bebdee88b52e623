package plain

import (
	"fmt"
	"slices"
	"strings"

	"tftutor/internal/activity"
	"tftutor/internal/layout"
	"tftutor/progress"
	"tftutor/progress/study"
	"tftutor/quiz/cards"
	"tftutor/tui/internal/screen"
)

// mostCards bounds a list of cards, so that none is long to listen to.
const mostCards = 20

// decks offers all that there is to do with cards.
func (d *dialogue) decks() {
	d.menu("Cards", "go back", func() (items []item[func()]) {
		add := func(group, label, note string, do func()) {
			items = append(items, item[func()]{group, label, note, do})
		}
		standing := d.env.QuickStanding()
		add("Study", "Review today's cards", deckNote(standing, "", false), func() { d.follow(screen.Cards{}) })
		add("Study", "Review one lesson's cards", "", func() { d.pickDeck(false) })
		add("Study", "Cram a deck, and leave the schedule alone", "", func() { d.pickDeck(true) })

		const own = "Your own cards"
		add(own, "Write a new card", "", func() { d.writeCard(d.env.NewCard()) })
		add(own, "Edit or delete a card", layout.Count(len(standing.Own()), "card"), d.changeCard)

		const options = "Options"
		typed := standing.TypesGaps()
		add(options, "Type the gaps of cloze cards", map[bool]string{true: "on", false: "off"}[typed], func() { d.env.SetTypesGaps(!typed) })
		add(options, "Change the daily limit", layout.Count(standing.NewCardsPerDay(), "new card")+" a day", func() { d.askLimit(progress.NewCardsPerDay, "New cards") })
		add(options, "Change the limit on reviews", layout.Count(standing.ReviewsPerDay(), "review")+" a day", func() { d.askLimit(progress.ReviewsPerDay, "Reviews") })
		if n := len(standing.SuspendedCards()); n > 0 {
			add(options, "Bring back a suspended card", layout.Count(n, "card"), d.unsuspend)
		}
		for _, draft := range d.env.CardDrafts() {
			add("Half written", draft.Title(), "", func() { d.writeCard(draft) })
		}
		return items
	})
}

func deckNote(standing study.Standing, lesson string, cram bool) string {
	return strings.ReplaceAll(standing.DeckNote(lesson, cram), " ·", ",")
}

func (d *dialogue) pickDeck(cram bool) {
	standing := d.env.QuickStanding()
	begin := func(lesson string) *activity.CardSitting { return d.env.ReviewCards(lesson) }
	var items []item[func()]
	add := func(group, label, lesson string) {
		items = append(items, item[func()]{group, label, deckNote(standing, lesson, cram), func() { d.follow(d.review(begin(lesson))) }})
	}
	if cram {
		begin = d.env.CramCards
		add("The whole course", "Every card, the least known first", "")
	}
	for _, lesson := range standing.LessonsWithCards() {
		add(lesson.Chapter, lesson.Title, lesson.ID)
	}
	if start := browse(d, "Decks", items); start != nil {
		start()
	}
}

func (d *dialogue) askLimit(setting progress.Setting, what string) {
	d.askSetting(what+" a day, or Enter to leave it as it is", func(reply string) error { return d.env.SetDailyLimit(setting, reply) })
}

func (d *dialogue) unsuspend() {
	if card := d.pickCard("Suspended cards", d.env.QuickStanding().SuspendedCards()); card != nil {
		d.env.Suspend(card.ID, false)
		d.sayf("It is back in your reviews.")
	}
}

// pickCard returns one of some cards, or nil. Of many, it first asks for words to narrow them.
func (d *dialogue) pickCard(title string, all []*cards.Card) *cards.Card {
	if len(all) > mostCards {
		words, ok := d.ask(fmt.Sprintf("Words from the card, or Enter for the first %d", mostCards))
		if !ok {
			return nil
		}
		all = slices.DeleteFunc(slices.Clone(all), func(card *cards.Card) bool {
			return !strings.Contains(strings.ToLower(card.Front+"\n"+card.Back), strings.ToLower(words))
		})
	}
	if len(all) > mostCards {
		title, all = fmt.Sprintf("%s: the first %d of %d", title, mostCards, len(all)), all[:mostCards]
	}
	var items []item[*cards.Card]
	for _, card := range all {
		items = append(items, item[*cards.Card]{label: study.CardLabel(card), value: card})
	}
	return pick(d, title, items)
}
