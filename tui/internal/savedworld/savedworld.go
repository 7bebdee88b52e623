// Package savedworld keeps the worlds that outlast the app, and how far each lab has come.
package savedworld

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"tftutor/internal/activity"
	"tftutor/lessons"
	"tftutor/lessons/lab"
	"tftutor/progress"
	"tftutor/simulator"
	"tftutor/simulator/world"
)

// SandboxKey is where the sandbox is saved.
const SandboxKey = activity.SandboxKey

const labsKey = activity.BegunLabsKey

// LabKey is where a lab is saved, outside an exam.
func LabKey(id string) string { return activity.LabPrefix + id }

// Load returns the world saved under a key, or nil when there is none.
func Load(store *progress.Store, key string) (*world.World, error) {
	data, err := store.Get(key)
	if err != nil || len(data) == 0 {
		return nil, err
	}
	w, err := world.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("the saved work cannot be read: %w", err)
	}
	return w, nil
}

// Resume returns the world saved under a key or, without one, a new start. A release, if named, replaces its own.
func Resume(store *progress.Store, key, release string, start func() (*world.World, error)) (w *world.World, err error) {
	if key != "" {
		w, err = Load(store, key)
	}
	if w == nil && err == nil {
		w, err = start()
	}
	if err == nil && release != "" {
		w.Terraform = release
	}
	return w, err
}

// Save saves a world under a key.
func Save(store *progress.Store, key string, w *world.World) error {
	data, err := w.Encode()
	if err != nil {
		return err
	}
	return store.Put(key, data)
}

// Begun is how a lab stood after its last command.
type Begun struct {
	// Met says of each goal whether it held.
	Met  []bool
	Help lab.Help
}

// Labs returns every lab that has been begun, by id.
func Labs(store *progress.Store) (map[string]Begun, error) {
	data, err := store.Get(labsKey)
	return decodeLabs(data), err
}

// noteLab records how a lab stands.
func noteLab(store *progress.Store, id string, begun Begun) error {
	return store.Change(labsKey, func(old []byte) []byte {
		labs := decodeLabs(old)
		labs[id] = begun
		data, _ := json.Marshal(labs) // plain data always encodes
		return data
	})
}

// Update takes a lab's latest grading and help. It notes what has changed, and that the lab is finished when it is.
func (b *Begun) Update(store *progress.Store, id string, report lab.Report, help lab.Help) error {
	now := Begun{Help: help}
	for _, result := range report {
		now.Met = append(now.Met, result.Met)
	}
	if now.Help == b.Help && slices.Equal(now.Met, b.Met) {
		return nil
	}
	if report.Passed() && !slices.Equal(now.Met, b.Met) {
		if err := store.FinishLab(id); err != nil {
			return err
		}
	}
	*b = now
	return noteLab(store, id, now)
}

// NoteTraps records the traps that the coach has seen, which brings their cards forward.
func NoteTraps(store *progress.Store, library *lessons.Library, remarks []simulator.Remark) (err error) {
	for _, remark := range remarks {
		if library.Card(remark.Card) != nil {
			err = errors.Join(err, store.MeetTrap(remark.Card))
		}
	}
	return err
}

// decodeLabs takes what it cannot read for nothing, since the next command grades the lab again.
func decodeLabs(data []byte) map[string]Begun {
	var labs map[string]Begun
	if json.Unmarshal(data, &labs) != nil || labs == nil {
		return map[string]Begun{}
	}
	return labs
}
