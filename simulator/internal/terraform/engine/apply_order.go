package engine

import (
	"slices"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/plan"
)

// blockTasks joins the tasks of one resource block, so that ordering two blocks takes one edge
// instead of one for each pair of instances.
type blockTasks struct {
	// mayChange comes before the block's objects are made or updated, and changed after.
	mayChange, changed *task
	// mayDestroy comes before any of its objects is destroyed.
	mayDestroy *task
	// destroyed follows the destroying of its objects, except the create_before_destroy ones.
	// Those wait for mayDestroyLast instead.
	destroyed, mayDestroyLast *task
}

// ordering builds an apply's tasks and what each waits for.
type ordering struct {
	*applier
	// begins is a node's first task, and ends its last. They differ only for a resource.
	begins, ends map[*node]*task
	blocks       map[string]*blockTasks
	// byKey holds the tasks of a block's instances with one key, in any module instance.
	byKey   map[*node]map[addr.Key][]*task
	changes map[*node][]*plan.Change
}

func (a *applier) schedule() {
	o := ordering{
		applier: a, begins: map[*node]*task{}, ends: map[*node]*task{}, blocks: map[string]*blockTasks{},
		byKey: map[*node]map[addr.Key][]*task{}, changes: map[*node][]*plan.Change{},
	}
	for _, change := range a.plan.Changes {
		if n := a.graph.resource(change.Addr.Resource); n != nil && change.Action != plan.Delete && change.Action != plan.Forget {
			o.changes[n] = append(o.changes[n], change)
		}
	}
	selected, makers := o.selectNodes(), map[*plan.Change]*task{}
	for _, n := range a.graph.nodes {
		if selected == nil || selected[n] {
			o.addNode(n, makers)
		}
	}
	for _, change := range a.plan.Changes {
		if change.Action == plan.Delete || change.Action == plan.Forget || change.Action.IsReplace() {
			o.addDestroy(change, makers[change])
		}
	}
	o.checksLast()
}

// selectNodes returns the nodes to evaluate, or nil for all. A destroy needs only its providers.
func (o *ordering) selectNodes() map[*node]bool {
	if o.plan.Mode != plan.Destroy {
		return o.targeted(o.plan.Targets)
	}
	var providers []*node
	for _, change := range o.plan.Changes {
		providers = append(providers, o.providerOf(change.Addr, o.state.Objects[change.Addr].Provider))
	}
	return upstream(providers...)
}

func (o *ordering) block(address string) *blockTasks {
	if o.blocks[address] == nil {
		join := func() *task { return o.add(&task{yields: true}) }
		o.blocks[address] = &blockTasks{mayChange: join(), changed: o.add(&task{}), mayDestroy: join(), destroyed: join(), mayDestroyLast: join()}
	}
	return o.blocks[address]
}

func instantly(work func() hcl.Diagnostics) *task {
	return &task{start: func() (*operation, hcl.Diagnostics) { return nil, work() }}
}

func (o *ordering) addNode(n *node, makers map[*plan.Change]*task) {
	first := o.add(instantly(func() hcl.Diagnostics { return o.evaluateNode(n) }))
	o.begins[n], o.ends[n] = first, first
	o.waitForNeeds(n, first)
	if n.kind != resourceNode {
		return
	}
	block := o.block(n.String())
	o.ends[n], o.byKey[n] = block.changed, map[addr.Key][]*task{}
	block.changed.after(first)
	conditions, _ := conditionsOf(n)
	for _, change := range o.changes[n] {
		if change.Action == plan.NoOp && len(conditions) == 0 {
			continue
		}
		t := o.add(&task{takesSlot: true, start: func() (*operation, hcl.Diagnostics) { return o.carryOut(n, change) }})
		makers[change], o.byKey[n][change.Addr.Key] = t, append(o.byKey[n][change.Addr.Key], t)
		t.after(first, block.mayChange)
		block.changed.after(t)
		if object := o.state.Objects[change.Addr]; object != nil && change.Action != plan.NoOp {
			// An object lets go of what it depended on after that is destroyed or, with create_before_destroy, before.
			for _, dependency := range object.Dependencies {
				t.after(o.block(dependency).destroyed)
				o.block(dependency).mayDestroyLast.after(t)
			}
		}
	}
}

// waitForNeeds orders a task after what its node needs. Where every reference to a resource has a
// literal key, it waits for those instances alone.
func (o *ordering) waitForNeeds(n *node, t *task) {
	keyed, whole := map[*node][]addr.Key{}, map[*node]bool{}
	for _, u := range n.uses {
		keyed[u.node], whole[u.node] = append(keyed[u.node], u.Key), whole[u.node] || u.Key == addr.NoKey || u.Kind != addr.RefResource
	}
	for _, need := range n.needs {
		if len(keyed[need]) == 0 || whole[need] {
			t.after(o.ends[need])
			continue
		}
		t.after(o.begins[need])
		for _, key := range keyed[need] {
			t.after(o.byKey[need][key]...)
		}
	}
}

// addDestroy orders the end of an object by the dependencies that its state recorded.
// maker makes its replacement, if it has one.
func (o *ordering) addDestroy(change *plan.Change, maker *task) {
	object := o.state.Objects[change.Addr]
	if object == nil {
		return
	}
	through := o.providerOf(change.Addr, object.Provider)
	t := o.add(&task{takesSlot: true, start: func() (*operation, hcl.Diagnostics) { return o.destroy(change, through) }})
	block := o.block(change.Addr.Config().String())
	t.after(o.ends[through], block.mayDestroy)
	createFirst := object.CreateBeforeDestroy
	if n := o.graph.resource(change.Addr.Resource); n != nil {
		createFirst = n.createFirst
	}
	t.standsAlone = !change.Action.IsReplace()
	last := change.Action == plan.CreateThenDelete || t.standsAlone && (createFirst || change.Addr.Deposed != "")
	switch {
	case last:
		t.after(block.mayDestroyLast, block.changed)
	case maker != nil:
		maker.after(t)
		fallthrough
	default:
		block.destroyed.after(t)
	}
	for _, dependency := range object.Dependencies {
		needed := o.block(dependency)
		needed.mayDestroy.after(t)
		if last {
			t.after(needed.changed)
		} else {
			needed.mayChange.after(t)
		}
	}
}

// checksLast has the data sources of check blocks read after everything else is done.
func (o *ordering) checksLast() {
	isCheckData := func(n *node) bool { return n.kind == resourceNode && n.resource.Check != nil }
	if !slices.ContainsFunc(o.graph.nodes, isCheckData) {
		return
	}
	everything := o.add(&task{})
	for _, n := range o.graph.nodes {
		if begin := o.begins[n]; begin != nil && isCheckData(n) {
			begin.after(everything)
		} else if n.isManaged() {
			everything.after(o.ends[n])
		}
	}
}
