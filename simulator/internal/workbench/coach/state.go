package coach

import (
	"fmt"
	"slices"

	"tftutor/simulator/inspect"
	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/plan"
)

func (run *reviewedRun) noRollback() (text, next string) {
	done := slices.DeleteFunc(slices.Clone(run.Finished), func(at addr.Object) bool { return at.Mode != addr.Managed })
	if !run.Applied || run.Status == 0 || run.Written == nil || len(done) == 0 {
		return "", ""
	}
	cause := "The apply stopped early"
	if len(run.Failed) > 0 {
		cause = list(run.Failed) + " failed"
	}
	done = slices.Compact(done)
	return fmt.Sprintf("%s, and Terraform rolls nothing back: what it did to %s stands, and is in the state.", cause, list(done)),
		"Fix the cause, then plan and apply again. Only the remaining work is left to do."
}

func (run *reviewedRun) leftTainted() (text, next string) {
	for _, at := range run.Failed {
		if run.Written != nil && run.Written.Objects[at] != nil && run.Written.Objects[at].Tainted {
			return fmt.Sprintf("%s was created but not finished, so it is marked as tainted. The next apply destroys it and makes another.", at),
				fmt.Sprintf("If you have checked that it is sound, keep it with `terraform untaint '%s'`.", at.Instance)
		}
	}
	return "", ""
}

func (run *reviewedRun) driftHidden() (text, next string) {
	if run.Plan == nil || run.PlanFile != "" || run.Args.Text("refresh") != "false" || run.Command() == "refresh" {
		return "", ""
	}
	var drifted []string
	for _, row := range run.look(run.before).XRay(nil).Rows {
		if row.Mismatch == inspect.Drifted || row.Mismatch == inspect.Gone {
			drifted = append(drifted, row.Address)
		}
	}
	if len(drifted) == 0 {
		return "", ""
	}
	return fmt.Sprintf("%s changed outside Terraform, and this plan does not know: `-refresh=false` trusts the state without looking.", list(drifted)),
		"Plan again without it."
}

// drift returns the objects that refreshing found really changed.
func (run *reviewedRun) drift() []*plan.Change {
	if run.Plan == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(run.Plan.Drift), func(c *plan.Change) bool {
		return c.Action != plan.Delete && len(plan.Differing(c.Before, c.After)) == 0
	})
}

func (run *reviewedRun) driftOnlyShown() (text, next string) {
	if run.Command() != "plan" || run.Plan == nil || run.Plan.Mode != plan.RefreshOnly || run.Args.Text("out") != "" || len(run.drift()) == 0 {
		return "", ""
	}
	return fmt.Sprintf("That only showed the drift in %s. A plan never writes, so the state still has the old values.", list(addresses(run.drift()))),
		"To record it, run `terraform apply -refresh-only`."
}

func (run *reviewedRun) driftReverted() (text, next string) {
	drift := map[addr.Object]*plan.Change{}
	for _, c := range run.drift() {
		drift[c.Addr] = c
	}
	for _, c := range run.changes(func(c *plan.Change) bool { return drift[c.Addr] != nil && c.Action == plan.Update }) {
		byHand := plan.Differing(drift[c.Addr].Before, drift[c.Addr].After)
		undone := slices.DeleteFunc(plan.Differing(c.Before, c.After), func(name string) bool { return !slices.Contains(byHand, name) || name == "tags_all" })
		if len(undone) > 0 {
			run.about(c.Addr)
			return fmt.Sprintf("Someone changed %s of %s outside Terraform. A normal plan shows that as an ordinary update, and overwrites it.", list(undone), c.Addr),
				"To keep such a change, put it in the configuration, or name it in `ignore_changes`."
		}
	}
	return "", ""
}

func (run *reviewedRun) orphanLeft() (text, next string) {
	if run.Command() != "state rm" || run.Written == nil {
		return "", ""
	}
	forgotten := slices.DeleteFunc(run.Read.Managed(), func(at addr.Object) bool { return run.Written.Objects[at] != nil })
	if len(forgotten) == 0 {
		return "", ""
	}
	for _, at := range forgotten {
		run.about(at)
	}
	n, first := len(forgotten), forgotten[0]
	text = fmt.Sprintf("Terraform has forgotten %s, and destroyed nothing: what %s stood for lives on, unmanaged.", list(forgotten), pick(n, "it", "they"))
	for _, row := range run.look(run.after).XRay(nil).Rows {
		if row.Address == first.String() {
			return text, "The block is still there, so the next apply creates another. Delete the block, import the object, or type `undo`."
		}
	}
	return text, "If you wanted it destroyed, type `undo` and apply instead."
}

func (run *reviewedRun) tainting() (text, next string) {
	if run.Command() != "taint" || run.Written == nil {
		return "", ""
	}
	return "`taint` wrote to the state with no plan to review, and whoever applies next gets the replacement.",
		fmt.Sprintf("Its successor shows the plan first: `terraform apply -replace='%s'`.", run.Args.Operands[0])
}

func (run *reviewedRun) refreshing() (text, next string) {
	if run.Command() != "refresh" || run.Written == nil {
		return "", ""
	}
	return fmt.Sprintf("`refresh` rewrote the state without showing or asking anything (drift in %s).", count(len(run.drift()), "object")),
		"Its successor lets you look first: `terraform apply -refresh-only`."
}
