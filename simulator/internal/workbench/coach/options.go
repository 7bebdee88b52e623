package coach

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/agext/levenshtein"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/result"
)

func (run *reviewedRun) optionsIgnored() (text, next string) {
	if !run.Applied || len(run.Ignored) == 0 {
		return "", ""
	}
	var options []string
	for _, name := range run.Ignored {
		options = append(options, "`-"+name+"`")
	}
	return fmt.Sprintf("A saved plan has made its decisions, so Terraform ignored %s without a word, and carried out %s as it stood (%s).",
			list(options), run.PlanFile, count(len(run.Finished), "operation")),
		fmt.Sprintf("Planning options go on `terraform plan -out=%s`. If that was not what you wanted, type `undo`.", run.PlanFile)
}

func (run *reviewedRun) variablesWithSavedPlan() (text, next string) {
	if run.failure(result.VariablesWithSavedPlan) == nil {
		return "", ""
	}
	return fmt.Sprintf("The variables' values were fixed when %s was made.", run.PlanFile),
		fmt.Sprintf("Give them to `terraform plan -out=%s`, then run `terraform apply %[1]s` alone.", run.PlanFile)
}

func (run *reviewedRun) stalePlan() (text, next string) {
	if run.failure(result.StalePlan) == nil {
		return "", ""
	}
	return fmt.Sprintf("%s was made from an earlier state than the one now in %s. Any write spends a saved plan, even applying that plan itself.", run.PlanFile, run.Location),
		fmt.Sprintf("Run `terraform plan -out=%s` again, and read it: it may differ.", run.PlanFile)
}

func (run *reviewedRun) speculativePlan() (text, next string) {
	if !run.NoPlan || !run.coach.unsaved[run.Dir] || strings.Contains(run.PlanFile, "_") {
		return "", ""
	}
	return fmt.Sprintf("Your last plan had no `-out`, so it was only a preview, and %s is no saved plan.", run.PlanFile),
		"Run `terraform plan -out=tfplan`, then `terraform apply tfplan`."
}

func (run *reviewedRun) needlessApproval() (text, next string) {
	if !run.Applied || run.PlanFile == "" || !run.Args.Bool("auto-approve") {
		return "", ""
	}
	return "`-auto-approve` did nothing here: naming a saved plan is the approval, and Terraform never asks.",
		fmt.Sprintf("So read a plan before you apply it, with `terraform show %s`.", run.PlanFile)
}

func (run *reviewedRun) inputFalse() (text, next string) {
	if !run.Asked || run.Args.Text("input") != "false" {
		return "", ""
	}
	text = "`-input=false` does not approve anything: Terraform still asked, and in a pipeline nobody would answer."
	if run.Unanswered {
		text = "`-input=false` does not approve anything: Terraform still asked, got no answer, and changed nothing."
	}
	return text, "For an unattended run, use `-auto-approve` or apply a saved plan."
}

func (run *reviewedRun) quotesEaten() (text, next string) {
	if run.Status == 0 {
		return "", ""
	}
	if d := run.failure(result.VariablesNotAllowed); d != nil && d.Subject != nil {
		if name, ok := strings.CutPrefix(d.Subject.Filename, "<value for var."); ok {
			name = strings.TrimSuffix(name, ">")
			return fmt.Sprintf("The value of var.%s reached Terraform with bare words where strings belong. The shell removes double quotes that are not inside single ones.", name),
				fmt.Sprintf("Put single quotes around it all, as in `-var '%s=[\"a\"]'`, or use a tfvars file.", name)
		}
	}
	received := slices.Concat(run.Args.List("target"), run.Args.List("replace"))
	if command := run.Command(); command == "import" {
		received = run.Args.Operands[:min(1, len(run.Args.Operands))]
	} else if strings.HasPrefix(command, "state ") || strings.HasSuffix(command, "taint") {
		received = run.Args.Operands
	}
	bareKey := regexp.MustCompile(`\[([^\]"'*]*[^\]"'*\d][^\]"'*]*)\]`)
	for _, address := range received {
		if _, diags := addr.ParseTargetString(address); diags.HasErrors() && bareKey.MatchString(address) {
			return fmt.Sprintf("Terraform received %s. A key needs double quotes, and the shell removes those unless they are inside single ones.", address),
				fmt.Sprintf("Write it as `'%s'`.", bareKey.ReplaceAllString(address, `["$1"]`))
		}
	}
	return "", ""
}

// nearest suggests the known address that a mistyped one is closest to.
func (run *reviewedRun) nearest(typed string) string {
	known := run.Read.Managed()
	for r := range run.Config.Blocks() {
		known = append(known, r.Instance(addr.NoKey).Current())
	}
	slices.SortStableFunc(known[len(run.Read.Managed()):], addr.Object.Compare)
	best, least := "", 6
	for _, at := range known {
		if distance := levenshtein.Distance(typed, at.String(), nil); distance < least && distance > 0 {
			best, least = at.String(), distance
		}
	}
	if best == "" {
		return "`terraform state list` shows the addresses."
	}
	return fmt.Sprintf("Did you mean `%s`?", best)
}

func (run *reviewedRun) targetMissed() (text, next string) {
	if run.Plan == nil || run.PlanFile != "" {
		return "", ""
	}
	for _, target := range run.Plan.Targets {
		covered := func(at addr.Object) bool { return target.Contains(at.Instance) }
		declared := target.IsModule() && target.Module == target.Module.Config() && run.Config.Descendant(target.Module) != nil ||
			target.Key == addr.NoKey && target.Module == target.Module.Config() && run.Config.Resource(target.Resource) != nil
		if !declared && !slices.ContainsFunc(addresses(run.Plan.Changes), covered) && !slices.ContainsFunc(run.Read.Clone().Addresses(), covered) {
			run.about(target)
			return fmt.Sprintf("Nothing has the address %s. Terraform does not check a `-target`, so it planned nothing for it, and that looks like success.", target),
				run.nearest(target.String())
		}
	}
	return "", ""
}

func (run *reviewedRun) replaceMissed() (text, next string) {
	if run.Plan == nil || run.PlanFile != "" {
		return "", ""
	}
	for _, at := range run.Plan.Replace {
		if !slices.Contains(addresses(run.Plan.Changes), at.Current()) && run.Read.Clone().Objects[at.Current()] == nil {
			return fmt.Sprintf("No instance has the address %s, so `-replace` replaced nothing. Terraform does not count that as an error.", at), run.nearest(at.String())
		}
	}
	return "", ""
}

func (run *reviewedRun) dependentsDestroyed() (text, next string) {
	if run.Plan == nil || run.Plan.Mode != plan.Destroy || len(run.Plan.Targets) == 0 {
		return "", ""
	}
	var others []addr.Object
	for _, c := range run.Plan.Changes {
		named := slices.ContainsFunc(run.Plan.Targets, func(t addr.Target) bool { return t.Contains(c.Addr.Instance) })
		if c.Action == plan.Delete && c.Addr.Mode == addr.Managed && !named {
			others = append(others, c.Addr)
			run.about(c.Addr)
		}
	}
	if len(others) == 0 {
		return "", ""
	}
	return fmt.Sprintf("You targeted %s, and the plan destroys %s too. On a destroy, `-target` takes in everything that depends on the target.", list(run.Plan.Targets), list(others)),
		"Read the whole list before you approve one. If it has taken more than you meant, type `undo`."
}

func (run *reviewedRun) workLeft() (text, next string) {
	if !run.Applied || run.Status != 0 || len(run.Plan.Targets) == 0 || run.Plan.Mode != plan.Normal || run.PlanFile != "" {
		return "", ""
	}
	changes, _ := run.look(run.after).Plan()
	var waiting []string
	for _, c := range changes {
		waiting = append(waiting, c.Address)
	}
	if len(waiting) == 0 {
		return "", ""
	}
	return fmt.Sprintf("The targeted apply left %s waiting: %s.", count(len(waiting), "change"), list(waiting)),
		"Finish every task with a full `terraform plan`, and expect No changes unless you mean to leave some."
}
