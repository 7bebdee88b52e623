package coach

import (
	"fmt"
	"slices"
	"strings"
)

// Finding is a trap that a run or an edit has met, whether or not the coach speaks of it.
type Finding struct {
	Trap string
	// Objects holds the addresses that it is about, for a trap that is a mistake with some objects and not with others.
	Objects []string
	// Done tells a run that acted, or saved a plan to act, from one that only looked.
	Done bool
}

// Within reports whether earlier findings of the same trap went as far, with the same objects.
func (f Finding) Within(earlier []Finding) bool {
	met := false
	var objects []string
	for _, other := range earlier {
		if other.Trap == f.Trap && (other.Done || !f.Done) {
			met = true
			objects = append(objects, other.Objects...)
		}
	}
	return met && !slices.ContainsFunc(f.Objects, func(address string) bool { return !slices.Contains(objects, address) })
}

// MayFollow reports whether following written instructions may lead to the finding. Words can ask for
// any edit, so they rule out only a trap that takes a command or an option which they never name.
func (f Finding) MayFollow(instructions string) bool {
	all := traps()
	at := slices.IndexFunc(all, func(t trap) bool { return t.id == f.Trap })
	return at < 0 || strings.Contains(instructions, all[at].cue)
}

func (c *Coach) excuses(f Finding) bool { return c.Excuse != nil && c.Excuse(f) }

// about notes an object that the trap being noticed is about.
func (run *reviewedRun) about(address fmt.Stringer) {
	run.objects = append(run.objects, address.String())
}

func (run *reviewedRun) finding(t trap) Finding {
	return Finding{Trap: t.id, Objects: run.objects, Done: run.Applied || run.Args.Text("out") != ""}
}
