package inspect

import (
	"cmp"
	"context"
	"strings"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/internal/terraform/provider"
	"tftutor/simulator/internal/terraform/state"
	"tftutor/simulator/world"
)

// XRay sets a folder's configuration, its state and the cloud side by side.
type XRay struct {
	Dir, Workspace string
	// Terraform is the simulated version, such as 1.6.6.
	Terraform string
	// Backend has no Settings here, since they may hold secrets.
	Backend Backend
	Lock    *Lock
	// Notices says, a line each, what kept the picture from being whole.
	Notices []string
	// Rows is in Terraform's order. Cloud objects without an address come last.
	Rows []Row
}

// Row is one object.
type Row struct {
	// Address is empty for a cloud object that this folder knows nothing of.
	Address string
	// Block is the row's Node in the Graph.
	Block, Type, ID      string
	Config, State, Cloud Cell
	Mismatch             Mismatch
	// Detail adds a few words, such as the attributes that differ.
	Detail string

	values values
}

// Name returns the address, or else the type and id.
func (r Row) Name() string { return cmp.Or(r.Address, r.Type+" "+r.ID) }

// Changed reports whether the last command that changed anything changed this object.
func (r Row) Changed() bool { return r.Config.Changed || r.State.Changed || r.Cloud.Changed }

// Cell is an object in one of the three places.
type Cell struct {
	Presence Presence
	Changed  bool
}

// Presence says whether a place has an object.
type Presence uint8

// The presences.
const (
	Absent Presence = iota
	Present
	// Unknown is for a configuration or a state that cannot be read.
	Unknown
	// Never is the cloud of a type that has no object there, such as random_pet.
	Never
)

// Mismatch names how the three places disagree. It is empty when they do not.
type Mismatch string

// The mismatches.
const (
	ToCreate   Mismatch = "to create"
	ToUpdate   Mismatch = "to update"
	ToReplace  Mismatch = "to replace"
	ToDestroy  Mismatch = "to destroy"
	ToImport   Mismatch = "to import"
	ToMove     Mismatch = "to move"
	ToForget   Mismatch = "to forget"
	Drifted    Mismatch = "drifted"
	NotInState Mismatch = "not in state"
	Orphaned   Mismatch = "orphaned"
	Gone       Mismatch = "gone from the cloud"
	Tainted    Mismatch = "tainted"
	Deposed    Mismatch = "deposed"
	// Elsewhere is no fault: another folder's or workspace's state manages the object.
	Elsewhere Mismatch = "in another state"
)

// survey is an x-ray being taken.
type survey struct {
	*Folder
	xray      *XRay
	tree      *config.Config
	stored    *state.State
	unread    bool
	providers provider.Set
	// plan may be partial or nil. guessed says that it was made without some variables.
	plan    *plan.Plan
	guessed bool
	changes map[addr.Object]*plan.Change
	drift   map[addr.Object]*plan.Change
	// dependedOn holds the blocks that some object in the state depends on.
	dependedOn map[string]bool
}

// XRay takes the x-ray. It marks what differs from previous, which may be nil.
func (f *Folder) XRay(previous *world.World) *XRay {
	x := &XRay{Dir: f.place.Dir, Workspace: f.Workspace(), Terraform: f.dir.Release.Version()}
	s := &survey{Folder: f, xray: x, changes: map[addr.Object]*plan.Change{}, drift: map[addr.Object]*plan.Change{}}
	s.notice("", guarded(func(ctx context.Context) error {
		x.Backend, _ = f.Backend() // reading the state fails for the same reason
		x.Backend.Settings, x.Lock = nil, f.Lock()
		var err error
		s.stored, err = f.state()
		s.unread = err != nil
		s.notice("No state to show: ", err)
		s.makePlan(ctx)
		s.addRows()
		s.addUnmanaged()
		if previous != nil {
			s.markChanges(Open(previous, f.place))
		}
		return nil
	}))
	return x
}

func (s *survey) notice(lead string, err error) {
	if err != nil {
		s.xray.Notices = append(s.xray.Notices, lead+err.Error())
	}
}

func (s *survey) makePlan(ctx context.Context) {
	tree, diags := s.dir.Config()
	if diags.HasErrors() {
		tree = nil
		s.notice("The configuration cannot be read: ", firstError(diags))
	}
	s.tree, s.providers = tree, s.simulations(tree)
	if tree == nil || s.unread || len(tree.FileNames)+len(s.stored.Objects) == 0 {
		return
	}
	if s.dir.CheckLocks(tree).HasErrors() {
		s.xray.Notices = append(s.xray.Notices, "This folder needs terraform init, for its providers")
	} else if ready, err := s.connect(ctx); err != nil {
		s.notice("Not ready to plan: ", err)
	} else {
		s.notice("Not ready to plan: ", firstError(s.dir.CheckRequirements(tree, ready.Providers)))
	}
	if s.dir.CheckRequirements(tree, s.providers).HasErrors() {
		return
	}
	op := s.withoutInit(ctx, tree, s.providers)
	op.State = s.stored
	op.Given, _ = s.dir.Variables(s.options()) // a file that cannot be read has had its notice
	p, unset, diags := op.Preview()
	s.plan, s.guessed = p, len(unset) > 0
	if s.guessed {
		s.xray.Notices = append(s.xray.Notices, "No value for var."+strings.Join(unset, ", var.")+", so updates are not shown")
	} else {
		s.notice("A plan would fail: ", firstError(diags))
	}
	if s.plan == nil {
		return
	}
	for _, c := range s.plan.Changes {
		s.changes[c.Addr] = c
	}
	for _, c := range s.plan.Drift {
		s.drift[c.Addr] = c
	}
}
