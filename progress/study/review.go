package study

import (
	"fmt"
	"math"
	"time"

	"tftutor/progress"
	"tftutor/quiz/cards"
)

// NextAfter is Next, except that the card just graded waits for another, if there is one.
func (d Deck) NextAfter(last *cards.Card) *cards.Card {
	next := d.Next()
	if len(d.Soon) > 1 && next == d.Soon[0] && last != nil && next.ID == last.ID {
		return d.Soon[1]
	}
	return next
}

// Types reports whether the learner types a card's answer before turning it.
func (s Standing) Types(card *cards.Card) bool {
	return s.TypesGaps() && len(card.Gaps()) == 1
}

// TypesGaps reports whether the learner has chosen to type the gaps of cloze cards.
func (s Standing) TypesGaps() bool { return s.Settings[progress.TypedAnswers] == "true" }

// Wait says how long it is until a card that has just been graded comes back.
func Wait(next cards.Schedule, now time.Time) string {
	const month = 30.4
	switch {
	case next.InSteps():
		return fmt.Sprintf("%d min", next.Due.Sub(now).Round(time.Minute)/time.Minute)
	case next.Days < 100:
		return Count(next.Days, "day")
	}
	return Count(int(math.Round(float64(next.Days)/month)), "month")
}

// Outlook says what is to come of a deck that is done for today.
func (s Standing) Outlook(deck Deck) string {
	text := fmt.Sprintf("Tomorrow has %s due.", Count(deck.Tomorrow+deck.Backlog, "card"))
	if deck.Backlog > 0 {
		text += "\nThe rest of your backlog is spread over the next days, and new cards wait until it is gone."
	} else if deck.Held > 0 {
		text += fmt.Sprintf("\nYour daily limit of %d holds back %s.", s.NewCardsPerDay(), Count(deck.Held, "new card"))
	}
	return text
}
