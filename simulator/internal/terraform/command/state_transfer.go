package command

import (
	"tftutor/simulator/internal/terraform/render"
	"tftutor/simulator/internal/terraform/state"
)

func runStatePull(r *run) int {
	store, _ := r.connect()
	if store == nil || !checkCoreVersion(r) {
		return exitError
	}
	stored, err := r.open(store)
	if err != nil {
		return r.refuse("%s", unreadableState(err))
	}
	if stored == nil && store.Local() != nil {
		return 0
	}
	pulled := stored.Clone()
	pulled.TerraformVersion = r.dir.Release.Version()
	text, err := pulled.Encode()
	if err != nil {
		return r.refuse("Failed to write state: %s", err)
	}
	r.Printf("%s\n", text)
	return 0
}

func runStatePush(r *run) int {
	if len(r.args.Operands) != 1 {
		return r.refuseUsage("Exactly one argument expected: a state file, or - for standard input.")
	}
	if !checkCoreVersion(r) {
		return exitError
	}
	name := r.args.Operands[0]
	text, err := r.dir.Read(name)
	if name == "-" {
		text, err = r.Stdin.ReadAll()
	}
	if err != nil {
		return r.refuse("%s", err)
	}
	pushed, err := state.Decode(text)
	if err != nil {
		return r.refuse("%s", render.Wrap("Error reading source state \""+name+"\": "+err.Error()))
	}
	if pushed == nil {
		return r.refuse("Error reading source state %q: it is empty.", name)
	}
	store, _ := r.connect()
	if store == nil || !r.lock(store, "state-push") {
		return exitError
	}
	defer r.unlock(store)
	if _, err := r.open(store); err != nil {
		return r.refuse("%s", unreadableState(err))
	}
	if err := store.CheckSuccessor(pushed); err != nil && !r.args.Bool("force") {
		return r.refuse("Failed to write state: %s\n\n%s", err, render.Wrap("A pushed state must have the stored one's lineage, and a higher serial. "+
			"After editing a pulled state, raise its serial by one. -force skips these checks, and can lose other people's work."))
	}
	if err := store.Adopt(pushed); err != nil {
		return r.refuse("Failed to write state: %s", err)
	}
	return 0
}
