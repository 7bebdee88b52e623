package study

import (
	"cmp"
	"maps"
	"slices"

	"tftutor/quiz/cards"
)

// Deck is the cards of one lesson, or of the whole course, sorted by what today asks of them.
type Deck struct {
	// Due starts with the card most likely to be forgotten, and keeps within the daily limit.
	Due []*cards.Card
	// New holds those that today's limit allows. It is empty while there is a backlog.
	New []*cards.Card
	// Soon holds those in a learning step that has not ended, the earliest first.
	Soon []*cards.Card
	// Held counts the new cards that wait for another day, and Backlog the due ones.
	Held, Backlog int
	// Tomorrow counts the cards that fall due then.
	Tomorrow int
}

// Size counts the cards that are left for today.
func (d Deck) Size() int { return len(d.Due) + len(d.New) + len(d.Soon) }

// Next returns the card to show, or nil. When nothing else is left, a learning step ends early.
func (d Deck) Next() *cards.Card {
	for _, pile := range [][]*cards.Card{d.Due, d.New, d.Soon} {
		if len(pile) > 0 {
			return pile[0]
		}
	}
	return nil
}

// Cards returns the course's cards, and then the learner's own, which have no lesson.
func (s Standing) Cards() []*cards.Card {
	all := slices.Clip(s.Library.Cards)
	for _, id := range slices.Sorted(maps.Keys(s.OwnCards)) {
		if card := s.OwnCards[id]; card != nil && s.Library.Card(id) == nil {
			all = append(all, card)
		}
	}
	return all
}

// Deck returns a lesson's deck, or the whole course's when lesson is empty. The whole course brings
// new cards only from lessons that have been read, once any has.
func (s Standing) Deck(lesson string) Deck {
	var deck Deck
	var learning []*cards.Card
	onTrack, tomorrow := s.lessonsOnTrack(), s.Now.AddDate(0, 0, 1)
	for _, card := range s.Cards() {
		switch schedule := s.Schedules[card.ID]; {
		case lesson != "" && card.Lesson != lesson, s.Suspended[card.ID]:
		case schedule.InSteps() && schedule.IsDue(s.Now):
			learning = append(learning, card)
		case schedule.InSteps():
			deck.Soon = append(deck.Soon, card)
		case schedule.IsDue(s.Now), s.fellInto(card), s.needsBrushingUp(schedule):
			deck.Due = append(deck.Due, card)
		case schedule.IsDue(tomorrow):
			deck.Tomorrow++
		case schedule.Phase != cards.New:
		case lesson != "", card.Lesson == "", s.Completed[card.Lesson], len(s.Completed) == 0 && onTrack[card.Lesson]:
			deck.New = append(deck.New, card)
		}
	}
	slices.SortStableFunc(deck.Due, func(a, b *cards.Card) int { return cmp.Compare(s.urgency(b), s.urgency(a)) })
	slices.SortStableFunc(deck.Soon, func(a, b *cards.Card) int { return s.Schedules[a.ID].Due.Compare(s.Schedules[b.ID].Due) })
	fresh, old := s.leftToday()
	if deck.Backlog = max(len(deck.Due)-old, 0); deck.Backlog > 0 {
		fresh = 0
	}
	deck.Held = max(len(deck.New)-fresh, 0)
	deck.Due, deck.New = append(learning, deck.Due[:len(deck.Due)-deck.Backlog]...), deck.New[:len(deck.New)-deck.Held]
	return deck
}

// fellInto reports whether the coach has seen a card's trap since the card was last reviewed.
func (s Standing) fellInto(card *cards.Card) bool {
	met, ok := s.Traps[card.ID]
	last := s.Schedules[card.ID].LastDay
	return ok && last < s.today() && cards.DayOf(met.In(s.Now.Location())) >= last
}

func (s Standing) urgency(card *cards.Card) float64 {
	if s.fellInto(card) {
		return 1
	}
	return 1 - s.Schedules[card.ID].Recall(s.Now)
}

// Cram returns every card of a lesson, or of the learner's track, the least known first.
func (s Standing) Cram(lesson string) []*cards.Card {
	onTrack := s.lessonsOnTrack()
	all := slices.DeleteFunc(slices.Clone(s.Cards()), func(card *cards.Card) bool {
		return s.Suspended[card.ID] || card.Lesson != lesson && (lesson != "" || !onTrack[card.Lesson])
	})
	slices.SortStableFunc(all, func(a, b *cards.Card) int { return cmp.Compare(s.urgency(b), s.urgency(a)) })
	return all
}

// Forecast counts the cards that fall due on each of the next days, from tomorrow.
func (s Standing) Forecast(days int) []int {
	counts := make([]int, days)
	for id, schedule := range s.Schedules {
		ahead := int(schedule.LastDay-s.today()) + schedule.Days
		if schedule.Phase == cards.Review && ahead >= 1 && ahead <= days && !s.Suspended[id] && (s.OwnCards[id] != nil || s.Library.Card(id) != nil) {
			counts[ahead-1]++
		}
	}
	return counts
}
