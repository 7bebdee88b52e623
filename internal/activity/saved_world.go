package activity

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tftutor/progress"
	"tftutor/simulator"
	"tftutor/simulator/world"
)

// otherWindow ends the name of a file's other version, when two instances have changed it at once.
const otherWindow = ".other-window"

// savedWorld keeps a bench's world in the store, which other instances share. Like two terminals on
// one machine, each takes up the other's work before a command. Work done at the same time is merged.
// The Learner's lock guards it.
type savedWorld struct {
	key      string
	undoable bool
	// base and steps are what this bench last wrote or read.
	base  *world.World
	steps simulator.Steps
	// digest is that of the stored bytes, unless they hold work that the bench has not taken up.
	digest string
	// stepDigests spares encoding a step again.
	stepDigests map[*simulator.Step]string
	// copies names the files that a merge has made, until the learner has been told.
	copies []string
}

func digestOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

func decodeWorld(data []byte) (*world.World, error) {
	w, err := world.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("the saved work cannot be read: %w", err)
	}
	return w, nil
}

// loadWorld returns the world under a key, or nil when there is none.
func loadWorld(store *progress.Store, key string) (*world.World, error) {
	data, err := store.Get(key)
	if err != nil || len(data) == 0 {
		return nil, err
	}
	return decodeWorld(data)
}

// read returns the stored world and its steps, or nil if there is none that the bench lacks.
func (s *savedWorld) read(store *progress.Store) (w *world.World, steps simulator.Steps, err error) {
	err = store.View(func(work progress.Work) error {
		data, err := work.Get(s.key)
		if err != nil || len(data) == 0 || digestOf(data) == s.digest {
			return err
		}
		if w, err = decodeWorld(data); err != nil {
			return err
		}
		s.base, s.digest = w.Clone(), digestOf(data)
		steps = s.readSteps(work, s.digest)
		s.steps = steps
		return nil
	})
	return w, steps, err
}

func (s *savedWorld) write(store *progress.Store, w *world.World, steps simulator.Steps) error {
	if s.base != nil && sameWorld(s.base, w) && slices.Equal(s.steps.Done, steps.Done) && slices.Equal(s.steps.Undone, steps.Undone) {
		return nil
	}
	var digest string
	var copies []string
	err := store.Update(func(work progress.Work) error {
		stored, err := work.Get(s.key)
		if err != nil {
			return err
		}
		result, resultSteps, merging := w, steps, len(stored) > 0 && digestOf(stored) != s.digest
		if merging {
			if result, resultSteps, copies, err = s.merge(work, w, stored); err != nil {
				return err
			}
		}
		data, err := result.Encode()
		if err != nil {
			return err
		}
		if !merging {
			digest = digestOf(data)
		}
		return errors.Join(work.Put(s.key, data), s.writeSteps(work, digestOf(data), resultSteps))
	})
	if err == nil {
		s.base, s.steps, s.digest, s.copies = w, steps, digest, append(s.copies, copies...)
	}
	return err
}

func sameWorld(a, b *world.World) bool {
	return a.Dir == b.Dir && a.Terraform == b.Terraform && a.Clock.Equal(b.Clock) && maps.Equal(a.Vars, b.Vars) && a.Diff(b).Empty()
}

// merge puts the bench's work on top of another instance's, as one step that can be undone.
func (s *savedWorld) merge(work progress.Work, ours *world.World, stored []byte) (*world.World, simulator.Steps, []string, error) {
	theirs, err := decodeWorld(stored)
	if err != nil {
		return nil, simulator.Steps{}, nil, err
	}
	base := s.base
	if base == nil {
		base = ours // both have just started the project
	}
	merged, copies, err := world.Merge(base, ours, theirs, otherWindow)
	if err != nil {
		return nil, simulator.Steps{}, nil, fmt.Errorf("this work cannot be joined with another window's: %w", err)
	}
	session := simulator.NewSession(theirs)
	session.Resume(theirs, s.readSteps(work, digestOf(stored)))
	session.Restore(merged)
	return merged, session.Steps(), copies, nil
}

// resume returns the saved work, or nil. With drop, work that cannot be read gives way to the next save.
func (b *Bench) resume(drop bool) (w *world.World, steps simulator.Steps, err error) {
	if b.saved == nil {
		return nil, steps, nil
	}
	b.learner.whenSaved(b.ID, func(store *progress.Store) error {
		w, steps, err = b.saved.read(store)
		if err != nil && drop {
			var data []byte
			data, err = store.Get(b.ID)
			b.saved.digest = digestOf(data)
		}
		return nil
	})
	return w, steps, err
}

func (b *Bench) save() {
	if b.saved != nil {
		w, steps := b.session.Snapshot(), b.session.Steps()
		b.learner.save(b.ID, func(store *progress.Store) error { return b.saved.write(store, w, steps) })
	}
}

// catchUp takes up what another instance has saved. The shell keeps its own folder and variables.
func (b *Bench) catchUp(c Console) {
	if b.saved == nil {
		return
	}
	var w *world.World
	var steps simulator.Steps
	var copies []string
	own := b.session.Snapshot()
	b.learner.whenSaved(b.ID, func(store *progress.Store) (err error) {
		if w, steps, err = b.saved.read(store); w == nil {
			return err
		}
		w.Vars, w.Terraform = own.Vars, own.Terraform
		if info, _ := w.Files.Stat(own.Dir); info.IsDir() {
			w.Dir = own.Dir
		}
		copies, b.saved.copies, b.saved.base = b.saved.copies, nil, w.Clone()
		return nil
	})
	if w == nil {
		return
	}
	b.session.Resume(w, steps)
	if own.Diff(w).Empty() {
		return
	}
	b.othersSteps = len(steps.Done)
	note(c, "Another tftutor has worked here too, and its changes are now in this one.")
	for _, name := range copies {
		original, _, _ := strings.Cut(name, otherWindow)
		note(c, fmt.Sprintf("You both changed %s. Its version is in %s.", nameFrom(w.Dir, original), nameFrom(w.Dir, name)))
	}
	b.readBegun()
	b.grade()
	b.publish(c)
}

// nameFrom names a file as from a folder.
func nameFrom(dir, path string) string { return strings.TrimPrefix(path, dir+"/") }
