package tools

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestChangesAreCorrectAndFewest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	someLines := func() []string {
		lines := make([]string, random.IntN(9))
		for i := range lines {
			lines[i] = string(rune('a' + random.IntN(3)))
		}
		return lines
	}
	for range 2000 {
		a, b := someLines(), someLines()
		var patched []string
		at, edits := 0, 0
		for _, c := range changes(t.Context(), a, b) {
			patched = slices.Concat(patched, a[at:c.fromA], b[c.fromB:c.toB])
			at, edits = c.toA, edits+c.toA-c.fromA+c.toB-c.fromB
		}
		if patched = append(patched, a[at:]...); !slices.Equal(patched, b) || edits != len(a)+len(b)-2*common(a, b) {
			t.Fatalf("%v to %v gave %v in %d edits", a, b, patched, edits)
		}
	}
}

// common returns the length of the longest common subsequence.
func common(a, b []string) int {
	switch {
	case len(a) == 0 || len(b) == 0:
		return 0
	case a[0] == b[0]:
		return 1 + common(a[1:], b[1:])
	}
	return max(common(a[1:], b), common(a, b[1:]))
}
