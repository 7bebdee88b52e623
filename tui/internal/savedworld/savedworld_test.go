package savedworld

import (
	"reflect"
	"testing"
	"time"

	"tftutor/lessons/lab"
	"tftutor/progress"
	"tftutor/simulator/world"
)

func TestTheFirstFormatOfBegunLabsIsRead(t *testing.T) {
	// This text never changes: learners have stored it.
	got := decodeLabs([]byte(`{"first-apply":{"Met":[true,false],"Help":{"Hints":2,"Solution":true}}}`))
	if want := (Begun{[]bool{true, false}, lab.Help{Hints: 2, Solution: true}}); !reflect.DeepEqual(got["first-apply"], want) {
		t.Errorf("got %+v", got)
	}
}

func TestAWorldIsMissingSavedOrUnreadable(t *testing.T) {
	store, err := progress.Open(t.TempDir(), time.Now)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	if w, err := Load(store, SandboxKey); w != nil || err != nil {
		t.Errorf("before a save: %v, %v", w, err)
	}
	saved := world.New()
	saved.Terraform = "1.12"
	if err := Save(store, SandboxKey, saved); err != nil {
		t.Fatal(err)
	}
	if w, err := Load(store, SandboxKey); err != nil || w.Terraform != "1.12" {
		t.Errorf("after a save: %v, %v", w, err)
	}
	if err := store.Put(SandboxKey, []byte("{")); err != nil {
		t.Fatal(err)
	}
	if _, err := Load(store, SandboxKey); err == nil {
		t.Error("a damaged world was read")
	}
}
