package coach

import (
	"fmt"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/inspect"
	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/result"
	"tftutor/simulator/world"
)

// mostCompared bounds the deletions that are each held against every creation.
const mostCompared = 8

// becomes reports whether what is planned has an old object's values, in the named attributes or
// else in all that are known and set.
func becomes(old, planned cty.Value, names ...string) bool {
	if old.IsNull() || planned.IsNull() || !planned.IsKnown() {
		return false
	}
	planned, _ = planned.UnmarkDeep()
	for _, name := range plan.Differing(old, planned) {
		if value := planned.GetAttr(name); value.IsWhollyKnown() && !value.IsNull() && (names == nil || slices.Contains(names, name)) {
			return false
		}
	}
	return true
}

func (run *reviewedRun) indexShift() (text, next string) {
	counted, resized := map[addr.Instance]*plan.Change{}, map[addr.Resource]bool{}
	for _, c := range run.changes(func(c *plan.Change) bool { return c.Addr.Key.Kind == addr.KindInt }) {
		counted[c.Addr.Instance] = c
		resized[c.Addr.Resource] = resized[c.Addr.Resource] || c.Action == plan.Create || c.Action == plan.Delete
	}
	changed := run.changes(func(c *plan.Change) bool {
		return resized[c.Addr.Resource] && (c.Action == plan.Update || c.Reason == result.ReplaceCannotUpdate)
	})
	for _, c := range changed[:min(len(changed), mostCompared)] {
		after, _ := c.After.UnmarkDeep()
		names := slices.DeleteFunc(plan.Differing(c.Before, after), func(name string) bool {
			return !after.GetAttr(name).IsWhollyKnown() || after.GetAttr(name).IsNull()
		})
		for _, offset := range []int{1, -1, 2, -2, 3, -3} {
			other := counted[c.Addr.Resource.Instance(addr.IntKey(c.Addr.Key.Int+offset))]
			// One attribute is enough, since another may be worked out from the index itself.
			shifted := func(name string) bool { return becomes(other.Before, after, name) }
			if other == nil || other.Action == plan.NoOp || !slices.ContainsFunc(names, shifted) {
				continue
			}
			n := len(slices.DeleteFunc(slices.Clone(changed), func(each *plan.Change) bool { return each.Addr.Resource != c.Addr.Resource }))
			return fmt.Sprintf("%s takes on the values that %s had. `count` knows instances only by position, so a change early in the list disturbs %s that you did not touch.",
					c.Addr, other.Addr, count(n, "instance")),
				run.remedy("key them by name with `for_each`, and add a `moved` block for each one.")
		}
	}
	return "", ""
}

// twins finds an object that the plan destroys for one of these reasons, and creates again elsewhere.
func (run *reviewedRun) twins(sameBlock bool, reasons ...result.Reason) (old, created *plan.Change) {
	doomed := run.changes(func(c *plan.Change) bool { return c.Action == plan.Delete && slices.Contains(reasons, c.Reason) })
	for _, old := range doomed[:min(len(doomed), mostCompared)] {
		for _, c := range run.changes(func(c *plan.Change) bool { return c.Action == plan.Create && c.Addr.Type == old.Addr.Type }) {
			if (c.Addr.Config() == old.Addr.Config()) == sameBlock && becomes(old.Before, c.After) {
				return old, c
			}
		}
	}
	return nil, nil
}

func (run *reviewedRun) rekeyed() (text, next string) {
	old, created := run.twins(true, result.DeleteWrongRepetition, result.DeleteNoModule)
	if old == nil {
		return "", ""
	}
	return fmt.Sprintf("The plan destroys %s and creates %s, which looks the same. A new key is a new object to Terraform.", old.Addr, created.Addr),
		run.remedy("add `moved` with `from = %s` and `to = %s`, and likewise for each instance.", old.Addr, created.Addr)
}

func (run *reviewedRun) renamed() (text, next string) {
	old, created := run.twins(false, result.DeleteNoResourceConfig, result.DeleteNoModule)
	if old == nil {
		return "", ""
	}
	from, to := old.Addr.String(), created.Addr.String()
	if old.Addr.Key == created.Addr.Key {
		from, to = old.Addr.Resource.String(), created.Addr.Resource.String()
	}
	return fmt.Sprintf("The plan destroys %s and creates %s, which looks the same. Terraform knows an object only by its address, so it cannot see a rename.", old.Addr, created.Addr),
		run.remedy("add a `moved` block with `from = %s` and `to = %s`.", from, to)
}

// undeclared returns what the plan destroys because its block is gone.
func (run *reviewedRun) undeclared() []*plan.Change {
	return run.changes(func(c *plan.Change) bool {
		return c.Action == plan.Delete && run.Config.Resource(c.Addr.Resource) == nil
	})
}

// remover says whether a removed block covers an object, and whether its destruction is plainly meant.
func (run *reviewedRun) remover(at addr.Object) (covered, meant bool) {
	block, module := run.Config.RemovedBlock(at.Resource)
	if block == nil {
		return false, false
	}
	written, _ := inspect.Open(run.after, inspect.Place{Dir: world.Resolve(run.Dir, module.Dir)}).Find("removed")
	return true, len(block.Provisioners) > 0 || slices.ContainsFunc(written, func(source inspect.Source) bool {
		fields, _ := source.Value.(map[string]any)
		return fields["from"] == block.From.String() && fields["lifecycle"] != nil
	})
}

func (run *reviewedRun) removedDestroys() (text, next string) {
	for _, c := range slices.CompactFunc(run.undeclared(), func(a, b *plan.Change) bool { return a.Addr.Config() == b.Addr.Config() }) {
		if covered, meant := run.remover(c.Addr); covered && !meant {
			return fmt.Sprintf("Your `removed` block destroys %s. By default it does just what deleting the resource block does.", c.Addr),
				run.remedy("add `lifecycle { destroy = false }` to it, if the object is to live on unmanaged.")
		}
	}
	return "", ""
}

func (run *reviewedRun) guardBypassed() (text, next string) {
	for _, c := range run.undeclared() {
		if run.coach.unguarded[block{run.Dir, c.Addr.Config()}] {
			return fmt.Sprintf("%s had `prevent_destroy`, and the plan destroys it all the same. The guard is in the block, not in the state, so it went when the block did.", c.Addr),
				run.remedy("put the block back if the object matters.")
		}
	}
	return "", ""
}

func (run *reviewedRun) blockDeleted() (text, next string) {
	doomed := run.undeclared()
	if len(doomed) == 0 {
		return "", ""
	}
	if covered, _ := run.remover(doomed[0].Addr); covered {
		return "", ""
	}
	for _, c := range doomed {
		run.about(c.Addr)
	}
	return fmt.Sprintf("Deleting a block destroys its object, here %s. `terraform state rm` is the opposite: it forgets the object and leaves it running.", list(addresses(doomed))),
		"If destroying is what you meant, all is well."
}

func (run *reviewedRun) importReplaces() (text, next string) {
	for _, c := range run.changes(func(c *plan.Change) bool { return c.ImportID != "" && c.Reason == result.ReplaceCannotUpdate }) {
		return fmt.Sprintf("The plan imports %s and then destroys it, because your block disagrees with the real object on %s.", c.Addr, list(c.Causes())),
			run.remedy("change the block until the plan shows the import and nothing else.")
	}
	return "", ""
}

func (run *reviewedRun) createsWhatExists() (text, next string) {
	// Counting first spares most runs a second plan.
	recorded, spare := map[string]int{}, false
	for _, at := range run.Read.Managed() {
		recorded[at.Type]++
	}
	creations := run.changes(func(c *plan.Change) bool { return c.Action == plan.Create })
	for _, c := range slices.CompactFunc(slices.Clone(creations), func(a, b *plan.Change) bool { return a.Addr.Type == b.Addr.Type }) {
		spare = spare || len(run.before.Cloud.List(c.Addr.Type)) > recorded[c.Addr.Type]
	}
	if !spare || run.PlanFile != "" {
		return "", ""
	}
	for _, row := range run.look(run.before).XRay(nil).Rows {
		if row.Mismatch == inspect.NotInState && slices.ContainsFunc(creations, func(c *plan.Change) bool { return c.Addr.String() == row.Address }) {
			return fmt.Sprintf("The plan creates %s, though the cloud already has one like it: %s. Terraform sees only what its state records, and never adopts an object by itself.", row.Address, row.ID),
				run.remedy("check the backend and workspace with `xray`. If they are right and the object is yours, import it.")
		}
	}
	return "", ""
}

// tooNew reports whether an error about a word comes from the simulated release being too old for it.
func (run *reviewedRun) tooNew(word string) bool {
	for _, d := range run.Diagnostics {
		if d.Subject == nil || diag.InfoOf(d).Note == "" {
			continue
		}
		source, _ := run.before.Files.Read(world.Resolve(run.Dir, d.Subject.Filename))
		if string(d.Subject.SliceBytes([]byte(source))) == word {
			return true
		}
	}
	return false
}

func (run *reviewedRun) removedTooNew() (text, next string) {
	if !run.tooNew("removed") {
		return "", ""
	}
	return "The Advanced exam tests Terraform 1.6, which has no `removed` block.",
		"To forget an object there, run `terraform state rm ADDRESS` and delete its block."
}

func (run *reviewedRun) importLoopTooNew() (text, next string) {
	if !run.tooNew("for_each") {
		return "", ""
	}
	return "The Advanced exam tests Terraform 1.6, where an `import` block takes no `for_each`.", "Write one `import` block for each instance."
}
