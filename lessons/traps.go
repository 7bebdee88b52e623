package lessons

import (
	"errors"
	"io/fs"
)

// TrapsFile ties the coach's traps to the course. A course need not have one.
const TrapsFile = "reference/traps.yaml"

// Trap holds the ids of the lesson that explains a trap, and of the card that falls due when a
// learner meets it. Card may be empty.
type Trap struct{ Lesson, Card string }

func loadTraps(files fs.FS, problems *Problems) map[string]Trap {
	var traps map[string]Trap
	if text, err := readText(files, TrapsFile); err == nil {
		(&sourceFile{name: TrapsFile, text: text, problems: problems}).decode(text, &traps)
	} else if !errors.Is(err, fs.ErrNotExist) {
		problems.Addf(TrapsFile, 0, "%v", err)
	}
	return traps
}
