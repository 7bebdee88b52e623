package command

import (
	"maps"
	"slices"
	"strings"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/backend"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/state"
)

func runStateMove(r *run) int {
	if len(r.args.Operands) != 2 {
		return r.refuseUsage("Exactly two arguments expected: the old address and the new one.")
	}
	if !checkCoreVersion(r) {
		return exitError
	}
	store := storeToEdit(r, r.args.Text("state"), r.args.Text("backup"))
	if store == nil || !r.lock(store, "state-mv") {
		return exitError
	}
	defer r.unlock(store)
	if store.Local() == nil && (r.args.Given("backup") || r.args.Given("backup-out")) {
		return r.fail(diag.Error("Invalid command line options: -backup", "A backup is a copy of a local file, and this state is in a remote backend. Leave the option out."))
	}
	stored := readState(r, store)
	if stored == nil {
		return exitError
	}
	m := &mover{run: r, from: stored.Clone()}
	m.into = m.from
	var other *backend.Store
	if out := r.args.Text("state-out"); out != "" {
		if other = storeToEdit(r, out, r.args.Text("backup-out")); !r.lock(other, "state-mv") {
			return exitError
		}
		defer r.unlock(other)
		existing, err := other.Load()
		if err != nil {
			return r.refuse("%s", unreadableState(err))
		}
		m.into = existing.Clone()
	}
	source, sourceDiags := parseTarget(r.args.Operands[0])
	destination, destinationDiags := parseTarget(r.args.Operands[1])
	if r.failed(append(sourceDiags, destinationDiags...)) {
		return exitError
	}
	if status := m.move(source, destination); status != 0 || r.args.Bool("dry-run") {
		return status
	}
	// The destination is written first, so that a failure in between duplicates a record and loses none.
	if other != nil && !r.save(other, m.into) || !r.save(store, m.from) {
		return exitError
	}
	r.Printf("Successfully moved %d object(s).\n", m.moved)
	return 0
}

// mover moves records from one state into another, which may be the same. Its methods return an exit status.
type mover struct {
	*run
	from, into *state.State
	moved      int
}

const badDestination = "Invalid target address"

func (m *mover) move(source, destination addr.Target) int {
	found := within(instances(m.from), source)
	switch {
	case len(found) == 0:
		return m.fail(diag.Error("Invalid source address", "The state has nothing at %s. %s", source, listHint))
	case source.IsModule() && !destination.IsModule():
		return m.fail(diag.Error(badDestination, "%s is a module, so it can only move to a module's address.", source))
	case source.IsModule():
		return m.moveModule(source.Module, destination.Module, found)
	case destination.IsModule():
		return m.fail(diag.Error(badDestination, "To move a resource into a module, give its whole new address: %s.", source.In(destination.Module).Instance(source.Key)))
	}
	whole := source.Key == addr.NoKey && found[0].Key != addr.NoKey
	occupied := within(instances(m.into), destination)
	switch {
	case whole && destination.Key != addr.NoKey:
		return m.fail(diag.Error(badDestination, "%s has count or for_each, so it moves as a whole, to an address without a key. To move one instance, name it: %s.", source, found[0]))
	case source.Mode != destination.Mode:
		return m.fail(diag.Error("Invalid state move request", "A resource cannot become a data source, nor the other way round."))
	case source.Type != destination.Type:
		return m.fail(diag.Error("Invalid state move request", "A move cannot turn %s into %s. To change the type, remove the record and import the object again.", source.Type, destination.Type))
	case whole && len(occupied) > 0 || slices.Contains(occupied, destination.Instance):
		return m.fail(diag.Error(badDestination, "The state already has something at %s. Move or remove that first.", destination))
	}
	m.announceMove(source.String(), destination.String())
	m.transfer(func(i addr.Instance) (addr.Instance, bool) {
		if whole {
			return destination.Resource.Instance(i.Key), i.Resource == source.Resource
		}
		return destination.Instance, i == source.Instance
	})
	return 0
}

// moveModule moves a module instance and those inside it. Terraform counts each of them as one object.
func (m *mover) moveModule(source, destination addr.Module, found []addr.Instance) int {
	var modules []addr.Module
	for _, i := range found {
		modules = append(modules, i.Module)
	}
	taken := map[addr.Module]bool{}
	for at := range m.into.Objects {
		taken[at.Module] = true
	}
	renamed := map[addr.Module]addr.Module{}
	for _, module := range slices.Compact(modules) {
		if !source.Contains(module) {
			continue
		}
		renamed[module] = destination + addr.Module(strings.TrimPrefix(string(module), string(source)))
		if taken[renamed[module]] {
			return m.refuse("Error moving state: destination module already exists.\n\n%s has resources of its own. Move resources into it one by one.", renamed[module])
		}
		m.announceMove(string(module), string(renamed[module]))
	}
	if len(renamed) == 0 {
		return m.fail(diag.Error("Invalid source address", "%s has count or for_each. Move its instances one by one, starting with %s.", source, found[0].Module))
	}
	m.transfer(func(i addr.Instance) (addr.Instance, bool) {
		module, moves := renamed[i.Module]
		return i.In(module).Instance(i.Key), moves
	})
	return 0
}

func (m *mover) announceMove(from, to string) {
	m.moved++
	if m.args.Bool("dry-run") {
		m.Printf("Would move %q to %q\n", from, to)
	} else {
		m.Printf("Move %q to %q\n", from, to)
	}
}

// transfer moves each object for which rename gives a new address.
func (m *mover) transfer(rename func(addr.Instance) (addr.Instance, bool)) {
	moved := map[addr.Object]*state.Object{}
	left := map[string]bool{}
	for at, object := range m.from.Objects {
		if to, moves := rename(at.Instance); moves {
			moved[addr.Object{Instance: to, Deposed: at.Deposed}] = object
			left[at.Resource.Config().String()] = true
			delete(m.from.Objects, at)
		}
	}
	maps.Copy(m.into.Objects, moved)
	// A list that names an old address is dropped. The next apply records it afresh.
	for at, object := range m.into.Objects {
		if slices.ContainsFunc(object.Dependencies, func(dependency string) bool { return left[dependency] }) {
			changed := *object
			changed.Dependencies = nil
			m.into.Objects[at] = &changed
		}
	}
}
