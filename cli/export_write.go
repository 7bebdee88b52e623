package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"tftutor/lessons"
	"tftutor/progress"
	"tftutor/quiz/anki"
)

var errOtherContent = errors.New("it holds something else")

// writeExport writes a file whole or not at all. If it already has content, mayReplace must allow that to go.
func writeExport(name string, data []byte, mayReplace func(old []byte) error) error {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	info, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return os.WriteFile(name, data, 0o600) // a pipe or a device has nothing to lose
	case info.Size() > 0 && mayReplace != nil:
		old, err := readInput(Host{}, name)
		if err == nil {
			err = mayReplace(old)
		}
		if err != nil {
			return fmt.Errorf("%w. Name another file, or add --force to replace it", err)
		}
	}
	return atomic.WriteFile(name, bytes.NewReader(data))
}

// mayReplaceProgress allows an earlier export whose every event is in the new one.
func mayReplaceProgress(old, export []byte) error {
	if !progress.IsExport(old) {
		return errOtherContent
	}
	only, err := progress.EventsOnlyIn(old, export)
	if err == nil && only > 0 {
		return fmt.Errorf("it holds progress that is not here (events: %d), which tftutor import would merge", only)
	}
	return err
}

// mayReplaceCards allows an earlier export that has only cards which are known here. One in which a
// card reads differently may have been edited, so a copy of it is kept.
func mayReplaceCards(host Host, library *lessons.Library, name string, old []byte) error {
	if !anki.IsExport(old) {
		return errOtherContent
	}
	found, err := anki.Read(old)
	if err != nil {
		return errOtherContent
	}
	standing, err := readStanding(host, library)
	if err != nil {
		return err
	}
	unknown, different := 0, 0
	for _, card := range found.Notes() {
		here, known := standing.OwnCards[card.ID]
		if builtIn := library.Card(card.ID); builtIn != nil {
			here, known = builtIn, true
		}
		if !known {
			unknown++
		} else if here == nil || !anki.Same(here, card) {
			different++
		}
	}
	if unknown > 0 {
		return fmt.Errorf("it holds cards that are not here (%d), which tftutor import would add", unknown)
	}
	if different == 0 {
		return nil
	}
	kept, err := keptFolder(host).Place(filepath.Base(name))
	if err == nil {
		err = atomic.WriteFile(kept, bytes.NewReader(old))
	}
	if err != nil {
		return err
	}
	return host.sayf("Cards that read differently in the earlier file: %d. A copy of it is kept as %s.", different, kept)
}
