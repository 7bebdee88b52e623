package cli

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"strings"
	"time"

	"tftutor/internal/activity"
	"tftutor/lessons"
	"tftutor/progress"
	"tftutor/quiz/anki"
	"tftutor/quiz/cards"
)

// exportAnki writes a package if the file's name asks for one, and otherwise text.
func exportAnki(host Host, library *lessons.Library, out io.Writer, name string) error {
	name = strings.ToLower(filepath.Base(name))
	if name == "collection.apkg" || filepath.Ext(name) == ".colpkg" || strings.HasPrefix(name, "backup-") && filepath.Ext(name) == ".apkg" {
		return errors.New("a file of that name would replace everything that Anki holds; choose another, such as tftutor.apkg")
	}
	standing, err := readStanding(host, library)
	if err != nil {
		return err
	}
	deck := func(card *cards.Card) string {
		if lesson := library.Lesson(card.Lesson); lesson != nil {
			return cmp.Or(lesson.Chapter, lesson.Title)
		}
		return "My cards"
	}
	if filepath.Ext(name) == ".apkg" {
		return anki.WritePackage(out, standing.Cards(), deck, standing.Now)
	}
	return anki.Write(out, standing.Cards(), deck)
}

func importCards(host Host, library *lessons.Library, data []byte) error {
	file, err := anki.Read(data)
	if err != nil {
		return err
	}
	return withStore(host, func(store *progress.Store) error {
		changes, err := activity.NewLearner(library, store, time.Now, nil).ImportCards(file)
		if err != nil {
			return err
		}
		for _, remark := range file.Remarks {
			host.warn(errors.New(remark))
		}
		return host.sayf("Cards: %d added, %d updated, %d already here.", changes.Added, changes.Updated, changes.Unchanged)
	})
}
