package exam_test

import (
	"encoding/json"
	"os"
	"reflect"
	"testing"
	"time"

	"tftutor/quiz/exam"
)

// testdata/sitting-v1.json never changes: learners have sittings like it.
func TestASittingOfTheFirstFormatStillOpens(t *testing.T) {
	var got exam.Sitting
	data, err := os.ReadFile("testdata/sitting-v1.json")
	if err == nil {
		err = json.Unmarshal(data, &got)
	}
	want := exam.Sitting{Version: 1, Exam: "advanced", Seed: 7, At: 1, Left: 90 * time.Second, HandedIn: true, Items: []exam.Item{
		{Question: "q", Objective: "advanced/1a", Chosen: []int{2, 0}, Flagged: true, Score: 1},
		{Lab: "l", Objective: "advanced/1b", Opened: true, Score: 0.5},
	}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v (%v)", got, err)
	}
	if key := got.WorldKey(got.Items[1]); key != "exam/7/l" {
		t.Errorf("its lab would be looked for under %q", key)
	}
}
