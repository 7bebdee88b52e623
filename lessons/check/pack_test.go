package check_test

import (
	"os"
	"testing"

	"tftutor/lessons"
	"tftutor/lessons/check"
)

// testdata/pack-v1 never changes: people have packs like it.
func TestAPackOfTheFirstFormatStillPasses(t *testing.T) {
	pack, err := lessons.Load(os.DirFS("testdata/pack-v1"))
	if err != nil {
		t.Fatal(err)
	}
	got := [...]int{len(pack.Lessons), len(pack.Questions), len(pack.Cards), len(pack.Labs), len(pack.ProofNames())}
	if want := [...]int{1, 2, 2, 1, 1}; got != want {
		t.Errorf("lessons, questions, cards, labs and proofs: got %v, want %v", got, want)
	}
	if problems := check.All(pack); len(problems) > 0 {
		t.Error(problems)
	}
}
