package examtext

import (
	"testing"

	"tftutor/quiz/exam"
)

func TestMarksAreWholeNumbers(t *testing.T) {
	sitting := &exam.Sitting{Items: []exam.Item{{Lab: "a", Score: 1.0 / 3}, {Lab: "b", Score: 1}, {Lab: "c"}}}
	if got, want := Marks(Parts(sitting)[0].Score), "1 of 3 (and 1 in part)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
