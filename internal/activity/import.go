package activity

import "tftutor/quiz/anki"

// ImportCards adds and updates the cards of a file, all or none. A failure is not tried again, since the file keeps them.
func (l *Learner) ImportCards(file *anki.File) (anki.Changes, error) {
	summary, err := l.store.Summary()
	if err != nil {
		return anki.Changes{}, err
	}
	changes := file.Merge(summary.OwnInOrder, l.Library.Cards)
	return changes, l.store.WriteCards(changes.Notes...)
}

// ImportProgress is ImportCards for an export of progress. It counts the events that were new.
func (l *Learner) ImportProgress(data []byte) (added int, err error) { return l.store.Import(data) }
