package command

import (
	"errors"
	"fmt"
	"time"

	"tftutor/simulator/internal/terraform/backend"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/provider"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/internal/terraform/render"
	"tftutor/simulator/internal/terraform/state"
	"tftutor/simulator/world"
)

const damagedStateAdvice = "Do not delete a damaged state: it is the only record of what Terraform manages. Repair it, or restore " +
	"a copy, such as the .backup file beside a local state."

// connect does what every command that uses state does first: it checks that init has been run
// for the backend and the providers. The store is nil after an error.
func (r *run) connect() (*backend.Store, provider.Set) {
	store, diags := r.dir.Store()
	if r.failed(diags) {
		return nil, nil
	}
	return r.prepare(store)
}

func (r *run) prepare(store *backend.Store) (*backend.Store, provider.Set) {
	installed, diags := r.dir.Providers()
	if r.failed(diags) {
		return nil, nil
	}
	if local := store.Local(); local != nil {
		local.In, local.Out, local.Backup = r.args.Text("state"), r.args.Text("state-out"), r.args.Text("backup")
	}
	if r.args.Command.Name == "plan" || r.args.Command.Name == "apply" {
		r.noteLocalRuns(store.Backend)
	}
	r.logf(logTrace, "Meta.Backend: workspace %q is kept at %s", store.Workspace, store.Backend.Location(store.Workspace))
	return store, installed
}

// warnOfStateFlag is for the commands on which later releases deprecate -state.
func (r *run) warnOfStateFlag() {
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

// unreadable explains a state that cannot be loaded, for commands that say so in plain text.
func (r *run) unreadable(err error) int {
	return r.refuse("%s", render.Wrap(fmt.Sprintf("Failed to load state: %s\n\n%s", err, adviceOn(err))))
}

// failToLoad is unreadable for commands that give a diagnostic, whose title starts with lead.
func (r *run) failToLoad(lead string, err error) int {
	var format *state.FormatError
	switch {
	case !errors.As(err, &format):
		return r.fail(lead+err.Error(), "%s", adviceOn(err))
	case lead == "":
		return r.fail(format.Summary, "%s\n\n%s", format.Detail, damagedStateAdvice)
	}
	return r.fail(lead+format.Error(), damagedStateAdvice)
}

func adviceOn(err error) string {
	var format *state.FormatError
	if errors.As(err, &format) {
		return damagedStateAdvice
	}
	var refusal *backend.Refusal
	if errors.As(err, &refusal) {
		return refusal.Advice
	}
	return "Check the backend's settings, and that the place they name exists."
}

// lock takes the state lock, unless -lock=false. If it succeeds, the caller defers unlock.
func (r *run) lock(store *backend.Store, operation string) bool {
	if r.args.Text("lock") == "false" {
		return true
	}
	waited := false
	err := store.Lock(operation, r.args.Duration("lock-timeout"), func(delay time.Duration) bool {
		if !waited {
			r.say("Acquiring state lock. This may take a few moments...\n")
		}
		waited = true
		r.World.Clock = r.World.Clock.Add(delay)
		r.Terminal.Pause(delay)
		return r.Terminal.Interrupts() == 0 && r.Context.Err() == nil
	})
	if err == nil {
		r.logf(logTrace, "statemgr: locked %s for %s", store.Backend.Location(store.Workspace), operation)
		return true
	}
	advice := adviceOn(err)
	var locked *backend.LockedError
	if errors.As(err, &locked) {
		advice = "Another run is using this state. Wait for it, or let Terraform wait with -lock-timeout=5m."
		if store.Local() == nil {
			advice += " If you are sure that it has died, remove its lock:\n  terraform force-unlock " + locked.Holder.ID
		}
	}
	r.add(diag.Error("Error acquiring the state lock", "Error message: %s\n\n%s", err, advice))
	return false
}

func (r *run) unlock(store *backend.Store) {
	if err := store.Unlock(); err != nil {
		r.add(diag.Error("Error releasing the state lock", "Error message: %s\n\nIf the lock is still there, remove it with \"terraform force-unlock\".", err))
	}
}

// save stores a state. If the backend refuses it, it goes into errored.tfstate, so that nothing is lost.
func (r *run) save(store *backend.Store, next *state.State, operations int) bool {
	r.logf(logTrace, "statemgr: writing snapshot at %s", store.Backend.Location(store.Workspace))
	err := store.Save(next, operations)
	if err == nil {
		r.facts.Written = next
		return true
	}
	r.add(diag.Error("Failed to save state", "The state could not be stored: %s", err))
	if r.outOfRoom = errors.Is(err, world.ErrWorldTooLarge); r.outOfRoom {
		return false
	}
	rescued := next.Clone()
	rescued.TerraformVersion = r.dir.Release.Version()
	rescued.Serial++
	if text, err := rescued.Encode(); err == nil && r.dir.Write("errored.tfstate", text) == nil {
		r.add(diag.Error("Failed to persist state to backend", "The new state is in errored.tfstate instead. Do not apply again: that would "+
			"create duplicates. Fix the cause, then run:\n  terraform state push errored.tfstate"))
	}
	return false
}
