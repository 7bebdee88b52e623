// The expected values in these tables come from the scenarios in state-files, state-commands, backends
// and s3-backend, and from Terraform's documentation of each backend.
package backend_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/cloud/services"
	"tftutor/simulator/internal/terraform/backend"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/internal/terraform/state"
	"tftutor/simulator/world"
)

// place is a kind of backend, with its settings as JSON.
type place struct{ kind, settings string }

func local(settings string) place { return place{"local", settings} }

func s3(more string) place {
	return place{"s3", `"bucket": "states", "key": "app/state", "region": "us-east-1", "access_key": "a", "secret_key": "b"` + more}
}

// fixture is a world on 1.12 that has the bucket "states" and the lock table "locks".
type fixture struct {
	*testing.T
	host backend.Host
	place
}

func newFixture(t *testing.T, p place) fixture {
	w := world.New()
	w.Cloud.Put(world.Object{Type: "aws_s3_bucket", ID: "states"})
	w.Cloud.Put(world.Object{Type: "aws_dynamodb_table", ID: "locks"}.With(map[string]any{"hash_key": "LockID"}))
	r, _ := release.Parse("1.12")
	return fixture{t, backend.Host{World: w, Cloud: services.Cloud{}, Release: r, Dir: w.Dir}, p}
}

// store connects afresh, as each command does.
func (f fixture) store(workspace string) *backend.Store {
	b, diags := (&backend.Settings{Type: f.kind, Config: json.RawMessage("{" + f.settings + "}")}).Connect(f.host)
	if diags.HasErrors() {
		f.Fatal(diags)
	}
	return backend.NewStore(f.host, b, workspace)
}

func (f fixture) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

// holding stores a state as it is, unless it is nil.
func (f fixture) holding(s *state.State) fixture {
	if s != nil {
		text, err := s.Encode()
		f.must(errors.Join(err, f.store("default").Backend.Write("default", text)))
	}
	return f
}

// expect compares the stored state's lineage and serial. A lineage that was made up is "new".
func (f fixture) expect(want string) {
	f.Helper()
	stored, err := f.store("default").Load()
	f.must(err)
	lineage := stored.Lineage
	if strings.Count(lineage, "-") == 4 {
		lineage = "new"
	}
	if got := fmt.Sprint(lineage, " ", stored.Serial); got != want {
		f.Errorf("got %s, want %s", got, want)
	}
}

func snapshot(lineage string, serial uint64, content string) *state.State {
	s := state.New()
	s.TerraformVersion, s.Lineage, s.Serial = "1.12.2", lineage, serial
	s.Outputs["content"] = state.Output{Value: cty.StringVal(content)}
	return s
}

func TestSerialAndLineageAfterASave(t *testing.T) {
	for _, row := range []struct {
		name string
		place
		stored     *state.State
		operations int
		want       string
	}{
		{"a first state", local(""), nil, 1, "new 1"},
		{"a first state of two objects", local(""), nil, 2, "new 3"},
		{"no change", local(""), snapshot("old", 1, "next"), 0, "old 1"},
		{"an edit of the state alone", local(""), snapshot("old", 3, "before"), 0, "old 4"},
		{"a file is also written after each operation", local(""), snapshot("old", 1, "before"), 1, "old 3"},
		{"a first state in a bucket", s3(""), nil, 1, "new 1"},
		{"no change in a bucket", s3(""), snapshot("old", 1, "next"), 0, "old 1"},
		{"a bucket is written once", s3(""), snapshot("old", 1, "before"), 1, "old 2"},
	} {
		t.Run(row.name, func(t *testing.T) {
			f := newFixture(t, row.place).holding(row.stored)
			f.must(f.store("default").Save(snapshot("", 0, "next"), row.operations))
			f.expect(row.want)
		})
	}
}

func TestSerialAndLineageOfAStateFromElsewhere(t *testing.T) {
	for _, row := range []struct {
		name string
		place
		stored *state.State
		want   string
	}{
		{"into no file", local(""), nil, "other 10"},
		{"over a file", local(""), snapshot("old", 1, "before"), "other 11"},
		{"under a new key", s3(""), nil, "new 1"},
		{"over an object with the same content", s3(""), snapshot("other", 1, "next"), "other 11"},
	} {
		t.Run(row.name, func(t *testing.T) {
			f := newFixture(t, row.place).holding(row.stored)
			f.must(f.store("default").Adopt(snapshot("other", 10, "next")))
			f.expect(row.want)
		})
	}
}

func TestWhatMayBePushed(t *testing.T) {
	store := newFixture(t, local("")).holding(snapshot("ours", 5, "a")).store("default")
	for want, next := range map[string]*state.State{
		"cannot import state with serial 4 over newer state with serial 5":                              snapshot("ours", 4, "a"),
		"cannot overwrite existing state with serial 5 with a different state that has the same serial": snapshot("ours", 5, "b"),
		`cannot import state with lineage "theirs" over unrelated state with lineage "ours"`:            snapshot("theirs", 6, "a"),
	} {
		if err := store.CheckSuccessor(next); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if err := errors.Join(store.CheckSuccessor(snapshot("ours", 5, "a")), store.CheckSuccessor(snapshot("ours", 6, "b"))); err != nil {
		t.Errorf("the same state, or a later one: %v", err)
	}
}

func TestTheBackupIsTheStateBeforeTheLastCommandThatChangedIt(t *testing.T) {
	f := newFixture(t, local(""))
	for _, command := range []struct {
		saves  []string
		backup string
	}{{[]string{"a"}, ""}, {[]string{"a"}, ""}, {[]string{"b", "c"}, "a"}, {[]string{"c"}, "a"}, {[]string{"d"}, "c"}} {
		store := f.store("default")
		for _, content := range command.saves {
			f.must(store.Save(snapshot("", 0, content), 1))
		}
		got := ""
		text, _ := f.host.World.Files.Read(f.host.Dir + "/terraform.tfstate.backup")
		if backup, _ := state.Decode(text); backup != nil {
			got = backup.Outputs["content"].Value.AsString()
		}
		if got != command.backup {
			t.Errorf("after saving %v, the backup holds %q, want %q", command.saves, got, command.backup)
		}
	}
}

func TestWhereAWorkspaceIsKept(t *testing.T) {
	for _, row := range []struct {
		place
		workspace, want string
	}{
		{local(""), "default", "terraform.tfstate"},
		{local(""), "dev", "terraform.tfstate.d/dev/terraform.tfstate"},
		{local(`"path": "a.json"`), "default", "a.json"},
		{local(`"path": "a.json"`), "dev", "terraform.tfstate.d/dev/terraform.tfstate"},
		{local(`"workspace_dir": "all"`), "dev", "all/dev/terraform.tfstate"},
		{s3(`, "workspace_key_prefix": "all"`), "default", "s3://states/app/state"},
		{s3(""), "dev", "s3://states/env:/dev/app/state"},
		{s3(`, "workspace_key_prefix": "all"`), "dev", "s3://states/all/dev/app/state"},
	} {
		if got := newFixture(t, row.place).store(row.workspace).Backend.Location(row.workspace); got != row.want {
			t.Errorf("%s in %v: got %s, want %s", row.workspace, row.place, got, row.want)
		}
	}
}

func lock(s *backend.Store) error { return s.Lock("OperationTypeApply", 0, nil) }

func TestLocks(t *testing.T) {
	for _, row := range []struct {
		name string
		place
		excludes, canBeForced bool
	}{
		{"local", local(""), true, false},
		{"s3 alone", s3(""), false, false},
		{"s3 with a table", s3(`, "dynamodb_table": "locks"`), true, true},
		{"s3 with a lock file", s3(`, "use_lockfile": true`), true, true},
		{"s3 with both", s3(`, "dynamodb_table": "locks", "use_lockfile": true`), true, true},
	} {
		t.Run(row.name, func(t *testing.T) {
			f := newFixture(t, row.place)
			first := f.store("default")
			f.must(lock(first))
			f.must(first.Unlock())
			// The lock is free again, and each workspace has its own.
			f.must(lock(f.store("default")))
			f.must(lock(f.store("dev")))

			other := f.store("default")
			var locked *backend.LockedError
			if err := lock(other); errors.As(err, &locked) != row.excludes {
				t.Fatalf("a second lock gave %v", err)
			}
			if !row.excludes {
				return
			}
			if locked.Holder.Operation != "OperationTypeApply" {
				t.Errorf("the holder is %+v", locked.Holder)
			}
			if other.Backend.Unlock("default", "wrong-id") == nil || lock(other) == nil {
				t.Error("a wrong id released the lock")
			}
			forced := other.Backend.Unlock("default", locked.Holder.ID)
			if again := lock(other); (forced == nil) != row.canBeForced || (again == nil) != row.canBeForced {
				t.Errorf("forcing gave %v, and locking after it %v", forced, again)
			}
		})
	}
}

func TestLockTimeout(t *testing.T) {
	for _, row := range []struct {
		timeout, heldFor time.Duration
		locks            bool
	}{{0, time.Second, false}, {10 * time.Second, time.Hour, false}, {time.Minute, 5 * time.Second, true}} {
		f := newFixture(t, local(""))
		holder := f.store("default")
		f.must(lock(holder))
		var waited time.Duration
		err := f.store("default").Lock("OperationTypePlan", row.timeout, func(pause time.Duration) bool {
			waited += pause
			if waited >= row.heldFor {
				f.must(holder.Unlock())
			}
			return true
		})
		if (err == nil) != row.locks || (waited < row.timeout) != row.locks || waited > row.timeout {
			t.Errorf("%+v: got %v after %s", row, err, waited)
		}
	}
}
