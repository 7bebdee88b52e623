package plain

import (
	"strconv"

	"tftutor/progress"
	"tftutor/progress/study"
	"tftutor/quiz/cards"
	"tftutor/tui/internal/screen"
)

type review struct {
	card *cards.Card
	id   progress.EventID
}

// cards reads the deck afresh after each card, so that learning steps come round on time.
func (d *dialogue) cards(lesson string) screen.Request {
	var done []review
	var last, undone *cards.Card
	follower := d.env.Store.Follow()
	for {
		summary, err := follower.Summary()
		d.report(err)
		standing := study.Standing{Summary: summary, Library: d.env.Library, Now: d.env.Now()}
		deck := standing.Deck(lesson)
		card := deck.NextAfter(last)
		if undone != nil {
			card, undone = undone, nil
		}
		if card == nil {
			d.sayf("\nThe cards are done for today. %s", standing.Outlook(deck))
			next := standing.NextStep()
			return pick(d, "What next", []item[screen.Request]{{label: next.Title, value: screen.Step(next)}})
		}
		d.sayf("\nCard (%d due, %d new, %d learning)", len(deck.Due), len(deck.New), len(deck.Soon))
		d.showSide(card, card.PromptWith("blank")) // punctuation alone may not be spoken
		reply, ok := d.ask(turnPrompt(standing, card, len(done) > 0))
		// The right answer is never taken for a command.
		right := reply != "" && standing.Types(card) && card.Fills(reply)
		if !ok && !right {
			return nil
		}
		if n := len(done) - 1; n >= 0 && !right && is(reply, "u") {
			if !d.report(d.env.Store.Undo(done[n].card.ID, done[n].id)) {
				undone, done = done[n].card, done[:n]
			}
			continue
		}
		grade, ok := d.grade(standing, card, d.turn(standing, card, reply))
		if !ok {
			return nil
		}
		if id, err := d.env.Store.Review(card.ID, grade); !d.report(err) {
			last, done = card, append(done, review{card, id})
		}
	}
}

func (d *dialogue) showSide(card *cards.Card, side string) {
	d.print(d.markdown.Side(side, card.Format, d.Width))
}

func turnPrompt(standing study.Standing, card *cards.Card, canUndo bool) string {
	prompt := "Enter shows the answer"
	if standing.Types(card) {
		prompt = "Fill the gap"
	} else if card.Kind == cards.Interview {
		prompt = "Answer aloud, then press Enter"
	}
	if canUndo {
		return prompt + " (u undoes the last grade, q leaves)"
	}
	return prompt + " (q leaves)"
}

// turn shows the answer, and returns the grade to suggest.
func (d *dialogue) turn(standing study.Standing, card *cards.Card, typed string) cards.Grade {
	if card.Kind == cards.Cloze {
		d.showSide(card, card.Revealed())
	}
	d.showSide(card, card.Back)
	switch {
	case !standing.Types(card):
	case card.Fills(typed):
		d.sayf("What you typed is right.")
	default:
		d.sayf("What you typed does not match.")
		return cards.Again
	}
	return cards.Good
}

func (d *dialogue) grade(standing study.Standing, card *cards.Card, usual cards.Grade) (cards.Grade, bool) {
	d.sayf("")
	now := d.env.Now()
	for grade := cards.Again; grade <= cards.Easy; grade++ {
		d.sayf("%d. %s: back in %s", grade, grade, study.Wait(d.env.Store.Scheduler().Next(standing.Schedules[card.ID], grade, now), now))
	}
	for {
		reply, ok := d.ask("Grade from 1 to 4, such as " + strconv.Itoa(int(usual)) + " for " + usual.String())
		if !ok {
			return usual, ok
		}
		if number, _ := strconv.Atoi(reply); number >= int(cards.Again) && number <= int(cards.Easy) {
			return cards.Grade(number), true
		}
	}
}
