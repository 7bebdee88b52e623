package study

import (
	"cmp"
	"math"
	"slices"
	"sort"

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
	inCourse := make(map[string]bool, len(s.Library.Cards))
	for _, card := range s.Library.Cards {
		inCourse[card.ID] = true
	}
	all := slices.Grow(slices.Clip(s.Library.Cards), len(s.OwnInOrder))
	for _, card := range s.OwnInOrder {
		if !inCourse[card.NoteID()] {
			all = append(all, card)
		}
	}
	return all
}

func (s Standing) cardsOf(lesson string) []*cards.Card {
	if lesson == "" {
		return s.Cards()
	}
	return s.Library.CardsOf(lesson)
}

// Deck returns a lesson's deck, or the whole course's when lesson is empty. The whole course brings
// new cards only from lessons that have been read, once any has.
//
// It runs after every review, so it takes one pass over the cards, and sorts only today's.
func (s Standing) Deck(lesson string) Deck {
	var deck Deck
	var learning []*cards.Card
	var due, soon []ranked
	fresh, old := s.leftToday()
	onTrack, today, needsBrushingUp := s.lessonsOnTrack(), s.today(), s.brushingUp()
	for _, card := range s.cardsOf(lesson) {
		schedule := s.Schedules[card.ID]
		inReview := schedule.Phase == cards.Review
		switch {
		case s.Suspended[card.ID]:
		case schedule.InSteps() && schedule.IsDue(s.Now):
			learning = append(learning, card)
		case schedule.InSteps():
			soon = append(soon, ranked{card, schedule.Due.Sub(s.Now).Seconds()})
		case inReview && schedule.DueDay() <= today, s.fellInto(card), needsBrushingUp(schedule):
			due = keepLowest(due, ranked{card, s.known(card, schedule, today)}, old)
			deck.Backlog++
		case inReview && schedule.DueDay() == today+1:
			deck.Tomorrow++
		case inReview:
		case lesson != "", card.Lesson == "", s.Completed[card.Lesson], len(s.Completed) == 0 && onTrack[card.Lesson]:
			deck.New = append(deck.New, card)
		}
	}
	deck.Backlog -= len(due)
	if deck.Backlog > 0 {
		fresh = 0
	}
	deck.Held = max(len(deck.New)-fresh, 0)
	deck.Due, deck.Soon, deck.New = append(learning, lowestFirst(due)...), lowestFirst(soon), deck.New[:len(deck.New)-deck.Held]
	return deck
}

// The ids of a checklist's steps of cards.
const (
	DueCards = "due"
	NewCards = "new"
)

// DeckOf returns what today still asks of some cards.
func (s Standing) DeckOf(ids []string) Deck {
	var deck Deck
	var soon []ranked
	for _, id := range ids {
		card, schedule := cmp.Or(s.Library.Card(id), s.OwnCards[id]), s.Schedules[id]
		switch {
		case card == nil, s.Suspended[id]:
		case schedule.Phase == cards.New:
			deck.New = append(deck.New, card)
		case !s.gradedToday(card), schedule.InSteps() && schedule.IsDue(s.Now):
			deck.Due = append(deck.Due, card)
		case schedule.InSteps():
			soon = append(soon, ranked{card, schedule.Due.Sub(s.Now).Seconds()})
		}
	}
	deck.Soon = lowestFirst(soon)
	return deck
}

func (s Standing) gradedToday(card *cards.Card) bool {
	schedule := s.Schedules[card.ID]
	return schedule.Phase != cards.New && schedule.LastDay >= s.today()
}

// ranked is a card with the number that it is sorted by.
type ranked struct {
	card *cards.Card
	rank float64
}

// keepLowest adds a card to a sorted list of at most limit, after those of the same rank.
func keepLowest(list []ranked, next ranked, limit int) []ranked {
	if len(list) == limit && (limit == 0 || next.rank >= list[limit-1].rank) {
		return list
	}
	at := sort.Search(len(list), func(i int) bool { return list[i].rank > next.rank })
	list = slices.Insert(list, at, next)
	return list[:min(len(list), limit)]
}

func lowestFirst(list []ranked) (sorted []*cards.Card) {
	slices.SortStableFunc(list, func(a, b ranked) int { return cmp.Compare(a.rank, b.rank) })
	for _, each := range list {
		sorted = append(sorted, each.card)
	}
	return sorted
}

// fellInto reports whether the coach has seen a card's trap since the card was last reviewed.
func (s Standing) fellInto(card *cards.Card) bool {
	met, ok := s.Traps[card.ID]
	if !ok {
		return false
	}
	last := s.Schedules[card.ID].LastDay
	return last < s.today() && cards.DayOf(met.In(s.Now.Location())) >= last
}

// known ranks cards as the chance of recalling them does, without the cost of working it out.
// That chance is none for a new card, and after falling into a card's trap.
func (s Standing) known(card *cards.Card, schedule cards.Schedule, today cards.Day) float64 {
	if schedule.Phase == cards.New || s.fellInto(card) {
		return math.Inf(-1)
	}
	return -float64(max(today-schedule.LastDay, 0)) / schedule.Stability
}

// Cram returns every card of a lesson, or of the learner's track and their own, the least known first.
func (s Standing) Cram(lesson string) []*cards.Card {
	onTrack, today := s.lessonsOnTrack(), s.today()
	var pile []ranked
	for _, card := range s.cardsOf(lesson) {
		if !s.Suspended[card.ID] && (card.Lesson == lesson || onTrack[card.Lesson]) {
			pile = append(pile, ranked{card, s.known(card, s.Schedules[card.ID], today)})
		}
	}
	return lowestFirst(pile)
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
