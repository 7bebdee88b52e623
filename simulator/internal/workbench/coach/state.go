package coach

import (
	"fmt"
	"slices"

	"tftutor/simulator/inspect"
	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/plan"
)

func (s *scene) noRollback() (text, next string) {
	done := slices.DeleteFunc(slices.Clone(s.Finished), func(at addr.Object) bool { return at.Mode != addr.Managed })
	if !s.Applied || s.Status == 0 || s.Written == nil || len(done) == 0 {
		return "", ""
	}
	cause := "The apply stopped early"
	if len(s.Failed) > 0 {
		cause = list(s.Failed) + " failed"
	}
	done = slices.Compact(done)
	return fmt.Sprintf("%s, and Terraform rolls nothing back: what it did to %s stands, and is in the state.", cause, list(done)),
		"Fix the cause, then plan and apply again. Only the remaining work is left to do."
}

func (s *scene) leftTainted() (text, next string) {
	for _, at := range s.Failed {
		if s.Written != nil && s.Written.Objects[at] != nil && s.Written.Objects[at].Tainted {
			return fmt.Sprintf("%s was created but not finished, so it is marked as tainted. The next apply destroys it and makes another.", at),
				fmt.Sprintf("If you have checked that it is sound, keep it with `terraform untaint '%s'`.", at.Instance)
		}
	}
	return "", ""
}

func (s *scene) driftHidden() (text, next string) {
	if s.Plan == nil || s.PlanFile != "" || s.Args.Text("refresh") != "false" || s.Command() == "refresh" {
		return "", ""
	}
	var drifted []string
	for _, row := range s.look(s.before).XRay(nil).Rows {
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
func (s *scene) drift() []*plan.Change {
	if s.Plan == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.Plan.Drift), func(c *plan.Change) bool {
		return c.Action != plan.Delete && len(plan.Differing(c.Before, c.After)) == 0
	})
}

func (s *scene) driftOnlyShown() (text, next string) {
	if s.Command() != "plan" || s.Plan == nil || s.Plan.Mode != plan.RefreshOnly || s.Args.Text("out") != "" || len(s.drift()) == 0 {
		return "", ""
	}
	return fmt.Sprintf("That only showed the drift in %s. A plan never writes, so the state still has the old values.", list(addresses(s.drift()))),
		"To record it, run `terraform apply -refresh-only`."
}

func (s *scene) driftReverted() (text, next string) {
	drift := map[addr.Object]*plan.Change{}
	for _, c := range s.drift() {
		drift[c.Addr] = c
	}
	for _, c := range s.changes(func(c *plan.Change) bool { return drift[c.Addr] != nil && c.Action == plan.Update }) {
		byHand := plan.Differing(drift[c.Addr].Before, drift[c.Addr].After)
		undone := slices.DeleteFunc(plan.Differing(c.Before, c.After), func(name string) bool { return !slices.Contains(byHand, name) || name == "tags_all" })
		if len(undone) > 0 {
			s.about(c.Addr)
			return fmt.Sprintf("Someone changed %s of %s outside Terraform. A normal plan shows that as an ordinary update, and overwrites it.", list(undone), c.Addr),
				"To keep such a change, put it in the configuration, or name it in `ignore_changes`."
		}
	}
	return "", ""
}

func (s *scene) orphanLeft() (text, next string) {
	if s.Command() != "state rm" || s.Written == nil {
		return "", ""
	}
	forgotten := slices.DeleteFunc(s.Read.Managed(), func(at addr.Object) bool { return s.Written.Objects[at] != nil })
	if len(forgotten) == 0 {
		return "", ""
	}
	for _, at := range forgotten {
		s.about(at)
	}
	n, first := len(forgotten), forgotten[0]
	text = fmt.Sprintf("Terraform has forgotten %s, and destroyed nothing: what %s stood for lives on, unmanaged.", list(forgotten), pick(n, "it", "they"))
	for _, row := range s.look(s.after).XRay(nil).Rows {
		if row.Address == first.String() {
			return text, "The block is still there, so the next apply creates another. Delete the block, import the object, or type `undo`."
		}
	}
	return text, "If you wanted it destroyed, type `undo` and apply instead."
}

func (s *scene) tainting() (text, next string) {
	if s.Command() != "taint" || s.Written == nil {
		return "", ""
	}
	return "`taint` wrote to the state with no plan to review, and whoever applies next gets the replacement.",
		fmt.Sprintf("Its successor shows the plan first: `terraform apply -replace='%s'`.", s.Args.Operands[0])
}

func (s *scene) refreshing() (text, next string) {
	if s.Command() != "refresh" || s.Written == nil {
		return "", ""
	}
	return fmt.Sprintf("`refresh` rewrote the state without showing or asking anything (drift in %s).", count(len(s.drift()), "object")),
		"Its successor lets you look first: `terraform apply -refresh-only`."
}
