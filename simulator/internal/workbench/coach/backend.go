package coach

import (
	"fmt"
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tftutor/simulator/inspect"
	"tftutor/simulator/internal/cloud/services"
	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/workdir"
	"tftutor/simulator/result"
)

func (run *reviewedRun) migrationOverwrote() (text, next string) {
	for _, c := range run.Copies {
		copied := map[string]bool{}
		for at, object := range c.Source.Objects {
			copied[at.Type+" "+object.ID()] = true
		}
		lost := slices.DeleteFunc(c.Destination.Managed(), func(at addr.Object) bool { return copied[at.Type+" "+c.Destination.Objects[at].ID()] })
		if !c.Declined && len(lost) > 0 {
			return fmt.Sprintf("%s already had a state of its own, and the copy from %s overwrote it. Its %s (%s) %s now unmanaged, and both states claim the same objects.",
					c.To, c.From, count(len(lost), "resource"), list(lost), pick(len(lost), "is", "are")),
				"Type `undo`. To switch between environments, use `terraform init -reconfigure`."
		}
	}
	return "", ""
}

func (run *reviewedRun) copyDeclined() (text, next string) {
	for _, c := range run.Copies {
		if n := len(c.Source.Managed()); c.Declined && c.Destination.Empty() && n > 0 {
			return fmt.Sprintf("Answering no did not cancel the move. Terraform now uses %s, which is empty, so a plan would create your %s again.", c.To, count(n, "resource")),
				"Type `undo`, run the same init, and answer yes."
		}
	}
	return "", ""
}

func resourcesIn(f *inspect.Folder) int {
	objects, _ := f.Objects()
	return len(slices.DeleteFunc(objects, func(o inspect.Object) bool { return o.Data }))
}

func (run *reviewedRun) stateLeftBehind() (text, next string) {
	if run.Command() != "init" || !run.Args.Bool("reconfigure") || run.Status != 0 {
		return "", ""
	}
	old, now := run.look(run.before), run.look(run.after)
	if n := resourcesIn(old); n > 0 && resourcesIn(now) == 0 {
		from, _ := old.Backend()
		to, _ := now.Backend()
		return fmt.Sprintf("Your %s still recorded in %s. `-reconfigure` copied nothing, and %s is empty, so a plan would create everything again.",
				count(n, "resource")+pick(n, " is", " are"), from.Location, to.Location),
			"Unless you want a fresh start, type `undo`, then `terraform init -migrate-state`."
	}
	return "", ""
}

func (run *reviewedRun) variableInBackend() (text, next string) {
	d := run.failure(result.VariablesNotAllowed)
	if d == nil || d.Subject == nil {
		return "", ""
	}
	root, _ := workdir.Open(run.after, services.Cloud{}, run.Dir, nil).Root()
	if root == nil || root.Backend == nil {
		return "", ""
	}
	if body, ok := root.Backend.Body.(*hclsyntax.Body); ok {
		for name, argument := range body.Attributes {
			if argument.SrcRange.Overlaps(*d.Subject) {
				return fmt.Sprintf("The backend is set up before any variable or local has a value, so its %s cannot refer to one.", name),
					fmt.Sprintf("Leave %s out of the block, and run `terraform init -backend-config=%[1]s=VALUE`.", name)
			}
		}
	}
	return "", ""
}

func (run *reviewedRun) lockIgnored() (text, next string) {
	if run.Written == nil || run.Args.Text("lock") != "false" {
		return "", ""
	}
	if lock := run.look(run.before).Lock(); lock != nil {
		return fmt.Sprintf("%s holds the lock on %s, and `-lock=false` wrote there anyway. If that run is alive, one of you will overwrite the other's state.", lock.Who, run.Location),
			fmt.Sprintf("Type `undo`, and wait with `-lock-timeout`. Only if that run is dead: `terraform force-unlock %s`.", lock.ID)
	}
	return "", ""
}
