package command

import (
	"fmt"
	"time"

	"tftutor/simulator/internal/terraform/backend"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/operation"
	"tftutor/simulator/internal/terraform/provider"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/internal/terraform/render"
	"tftutor/simulator/internal/terraform/state"
)

// warnOfStateFlag is for the commands on which later releases deprecate -state.
func warnOfStateFlag(r *run) {
	if r.args.Text("state") != "" && r.dir.Release.Has(release.StateFlagDeprecated) {
		r.add(diag.Warning("Deprecated flag: -state", "To keep the state in another file, set path in a backend \"local\" block."))
	}
}

// open makes sure that the store's workspace exists, as Terraform does on first use, and reads its state.
func (r *run) open(store *backend.Store) (*state.State, error) {
	if err := store.Backend.CreateWorkspace(store.Workspace); err != nil {
		return nil, err
	}
	stored, err := store.Load()
	r.facts.Read, r.facts.Location = stored, store.Backend.Location(store.Workspace)
	return stored, err
}

// connect does what every command that uses state does first: it checks that init has been run
// for the backend and the providers. The store is nil after an error.
func (r *run) connect() (*backend.Store, provider.Set) {
	store, diags := r.dir.Store()
	if r.failed(diags) {
		return nil, nil
	}
	installed, diags := r.dir.Providers()
	if r.failed(diags) {
		return nil, nil
	}
	r.applyStateOptions(store)
	return store, installed
}

func (r *run) applyStateOptions(store *backend.Store) {
	if local := store.Local(); local != nil {
		local.In, local.Out, local.Backup = r.args.Text("state"), r.args.Text("state-out"), r.args.Text("backup")
	}
	if r.args.Command.Name == "plan" || r.args.Command.Name == "apply" {
		noteLocalRuns(r, store.Backend)
	}
	r.log.printf(logTrace, "Meta.Backend: workspace %q is kept at %s", store.Workspace, store.Backend.Location(store.Workspace))
}

// locking reads -lock and -lock-timeout.
func (r *run) locking(reason string) operation.Locking {
	waited := false
	wait := func(delay time.Duration) bool {
		if !waited {
			r.say("Acquiring state lock. This may take a few moments...\n")
		}
		waited = true
		r.World.Clock = r.World.Clock.Add(delay)
		r.Terminal.Pause(delay)
		return r.Terminal.Interrupts() == 0 && r.Context.Err() == nil
	}
	return operation.Locking{Skip: r.args.Text("lock") == "false", Reason: reason, Timeout: r.args.Duration("lock-timeout"), Wait: wait}
}

// lock takes the state lock, unless -lock=false. If it succeeds, the caller defers unlock.
func (r *run) lock(store *backend.Store, reason string) bool {
	if r.failed(operation.Lock(store, r.locking(reason))) {
		return false
	}
	r.logLock(store, reason)
	return true
}

func (r *run) logLock(store *backend.Store, reason string) {
	if r.args.Text("lock") != "false" {
		r.log.printf(logTrace, "statemgr: locked %s for %s", store.Backend.Location(store.Workspace), reason)
	}
}

func (r *run) unlock(store *backend.Store) { r.add(operation.Unlock(store)...) }

// save stores a state that no apply made.
func (r *run) save(store *backend.Store, next *state.State) bool {
	r.logSave(store)
	if r.failed(operation.Rescue(r.dir, next, store.Save(next, 0))) {
		return false
	}
	r.facts.Written = next
	return true
}

func (r *run) logSave(store *backend.Store) {
	r.log.printf(logTrace, "statemgr: writing snapshot at %s", store.Backend.Location(store.Workspace))
}

// unreadableState explains a state that cannot be loaded, for commands that say so in plain text.
func unreadableState(err error) string {
	return render.Wrap(fmt.Sprintf("Failed to load state: %s\n\n%s", err, operation.Advice(err)))
}
