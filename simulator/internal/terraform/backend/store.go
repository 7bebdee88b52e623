package backend

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"tftutor/simulator/internal/terraform/state"
)

// Store is one workspace's state, for the length of a command.
type Store struct {
	Backend   Backend
	Workspace string
	// LateOutputs says that an output changed after the last operation, which costs a local file another write.
	LateOutputs bool

	host     Host
	stored   *state.State
	loaded   bool
	backedUp bool
	lockID   string
}

// NewStore returns the store of a workspace. It touches nothing.
func NewStore(host Host, b Backend, workspace string) *Store {
	return &Store{Backend: b, Workspace: workspace, host: host}
}

// Local returns the backend if it keeps files, and nil otherwise.
func (s *Store) Local() *Local {
	local, _ := s.Backend.(*Local)
	return local
}

// Load returns the stored state, which is nil when there is none. It must not be changed.
func (s *Store) Load() (*state.State, error) {
	if s.loaded {
		return s.stored, nil
	}
	text, err := s.Backend.Read(s.Workspace)
	if err == nil {
		s.stored, err = state.Decode(text)
	}
	s.loaded = err == nil
	return s.stored, err
}

// Lock takes the lock for an operation. While someone else holds it, Lock calls wait and tries
// again, until the timeout.
func (s *Store) Lock(operation string, timeout time.Duration, wait func(time.Duration) bool) error {
	info := LockInfo{
		ID: s.host.World.UUID(), Operation: operation, Who: cmp.Or(s.host.Env["USER"], "learner") + "@tftutor",
		Version: s.host.Release.Version(), Created: s.host.World.Clock,
	}
	// Terraform reads a local file as it locks it, so damage to the file shows as a failure to lock.
	if s.Local() != nil {
		if _, err := s.Load(); err != nil {
			return err
		}
	}
	for delay := time.Second; ; delay = min(2*delay, 16*time.Second) {
		err := s.Backend.Lock(s.Workspace, info)
		if err == nil {
			s.lockID = info.ID
		}
		var locked *LockedError
		if !errors.As(err, &locked) || timeout <= 0 || !wait(min(delay, timeout)) {
			return err
		}
		timeout -= delay
	}
}

// Unlock releases the lock, if Lock took it.
func (s *Store) Unlock() error {
	if s.lockID == "" {
		return nil
	}
	id := s.lockID
	s.lockID = ""
	return s.Backend.Unlock(s.Workspace, id)
}

// Save stores next as the successor of the stored state. The serial rises only if the content
// changed. operations counts the objects changed on the way: Terraform rewrites a local file after
// each of them, so its serial rises by more than one.
func (s *Store) Save(next *state.State, operations int) error {
	previous, err := s.Load()
	if err != nil {
		return err
	}
	snapshot := *next
	snapshot.Lineage, snapshot.Serial = "", 0
	if previous != nil {
		snapshot.Lineage, snapshot.Serial = previous.Lineage, previous.Serial
	}
	if snapshot.Lineage == "" {
		snapshot.Lineage = s.host.World.UUID()
	}
	changed := !snapshot.SameContent(previous)
	if changed {
		snapshot.Serial++
		if s.Local() != nil && (previous != nil || operations > 1 || s.LateOutputs) {
			snapshot.Serial += uint64(operations)
		}
	}
	return s.put(&snapshot, changed)
}

// Adopt stores a state from elsewhere in place of whatever is stored now.
func (s *Store) Adopt(other *state.State) error {
	previous, err := s.Load()
	if err != nil {
		return err
	}
	snapshot := *other
	changed := !snapshot.SameContent(previous)
	switch _, hosted := s.Backend.(*Hosted); {
	case previous == nil && s.Local() == nil && !hosted:
		// The first state under a bucket's key starts a history of its own.
		snapshot.Lineage, snapshot.Serial = s.host.World.UUID(), 1
	case previous != nil && (changed || s.Local() == nil && (other.Serial != previous.Serial || other.Lineage != previous.Lineage)):
		snapshot.Serial++
	}
	return s.put(&snapshot, changed)
}

// CheckSuccessor says why a state must not replace the stored one, or returns nil.
func (s *Store) CheckSuccessor(next *state.State) error {
	current, err := s.Load()
	switch {
	case err != nil || current.Empty():
		return err
	case current.Lineage != next.Lineage && current.Lineage != "" && next.Lineage != "":
		return fmt.Errorf("cannot import state with lineage %q over unrelated state with lineage %q", next.Lineage, current.Lineage)
	case next.Serial < current.Serial:
		return fmt.Errorf("cannot import state with serial %d over newer state with serial %d", next.Serial, current.Serial)
	case next.Serial == current.Serial && !next.SameContent(current):
		return fmt.Errorf("cannot overwrite existing state with serial %d with a different state that has the same serial", next.Serial)
	}
	return nil
}

// Erase leaves an empty file in place of the state, after a backup.
func (s *Store) Erase() error { return s.write(nil, "", true) }

func (s *Store) put(snapshot *state.State, changed bool) error {
	snapshot.TerraformVersion = s.host.Release.Version()
	text, err := snapshot.Encode()
	if err != nil {
		return err
	}
	return s.write(snapshot, text, changed)
}

func (s *Store) write(snapshot *state.State, text string, changed bool) error {
	if local := s.Local(); local != nil && changed && !s.backedUp {
		if err := local.backUp(s.Workspace); err != nil {
			return err
		}
		s.backedUp = true
	}
	if err := s.Backend.Write(s.Workspace, text); err != nil {
		return err
	}
	s.stored, s.loaded = snapshot, true
	return nil
}
