package cli

import (
	"cmp"
	"io"
	"slices"

	"tftutor/lessons"
	"tftutor/progress"
	"tftutor/quiz/anki"
	"tftutor/quiz/cards"
)

func exportAnki(host Host, library *lessons.Library, out io.Writer) error {
	standing, err := readStanding(host, library)
	if err != nil {
		return err
	}
	return anki.Write(out, standing.Cards(), func(card *cards.Card) string {
		if lesson := library.Lesson(card.Lesson); lesson != nil {
			return cmp.Or(lesson.Chapter, lesson.Title)
		}
		return "My cards"
	})
}

func importCards(host Host, library *lessons.Library, data []byte) error {
	found, err := anki.Read(data)
	if err != nil {
		return err
	}
	return withStore(host, func(store *progress.Store) error {
		summary, err := store.Summary()
		if err != nil {
			return err
		}
		total, updated := len(found), 0
		found = slices.DeleteFunc(found, func(card *cards.Card) bool {
			had := summary.OwnCards[card.ID]
			if library.Card(card.ID) != nil || had != nil && anki.Same(had, card) {
				return true
			}
			if had != nil {
				updated++
			}
			return false
		})
		if err := store.WriteCards(found...); err != nil {
			return err
		}
		return host.sayf("Cards: %d added, %d updated, %d already here.", len(found)-updated, updated, total-len(found))
	})
}
