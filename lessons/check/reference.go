package check

import (
	"errors"
	"maps"
	"slices"

	"tftutor/lessons"
	"tftutor/simulator"
)

func checkReference(library *lessons.Library, found *lessons.Problems) {
	for _, file := range []string{lessons.GlossaryFile, lessons.CommandsFile} {
		entries, err := library.Reference(file)
		problems, _ := errors.AsType[lessons.Problems](err)
		*found = append(*found, problems...)
		seen := map[string]bool{}
		for _, entry := range entries {
			switch {
			case entry.Name == "" || entry.Text == "":
				found.Addf(file, 0, "the entry %q needs a name and a text", entry.Name)
			case seen[entry.Name]:
				found.Addf(file, 0, "%q is there twice", entry.Name)
			case library.Lesson(entry.Lesson) == nil:
				found.Addf(file, 0, "%q names the lesson %q, which does not exist", entry.Name, entry.Lesson)
			}
			seen[entry.Name] = true
		}
	}
}

func checkTraps(library *lessons.Library, found *lessons.Problems) {
	known := simulator.Traps()
	for _, id := range slices.Sorted(maps.Keys(library.Traps)) {
		switch trap := library.Traps[id]; {
		case !slices.Contains(known, id):
			found.Addf(lessons.TrapsFile, 0, "the coach has no trap %q", id)
		case library.Lesson(trap.Lesson) == nil:
			found.Addf(lessons.TrapsFile, 0, "%q names the lesson %q, which does not exist", id, trap.Lesson)
		case trap.Card != "" && library.Card(trap.Card) == nil:
			found.Addf(lessons.TrapsFile, 0, "%q names the card %q, which does not exist", id, trap.Card)
		}
	}
}
