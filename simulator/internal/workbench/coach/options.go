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

func (s *scene) optionsIgnored() (text, next string) {
	if !s.Applied || len(s.Ignored) == 0 {
		return "", ""
	}
	var options []string
	for _, name := range s.Ignored {
		options = append(options, "`-"+name+"`")
	}
	return fmt.Sprintf("A saved plan has made its decisions, so Terraform ignored %s without a word, and carried out %s as it stood (%s).",
			list(options), s.PlanFile, count(len(s.Finished), "operation")),
		fmt.Sprintf("Planning options go on `terraform plan -out=%s`. If that was not what you wanted, type `undo`.", s.PlanFile)
}

func (s *scene) variablesWithSavedPlan() (text, next string) {
	if s.failure(result.VariablesWithSavedPlan) == nil {
		return "", ""
	}
	return fmt.Sprintf("The variables' values were fixed when %s was made.", s.PlanFile),
		fmt.Sprintf("Give them to `terraform plan -out=%s`, then run `terraform apply %[1]s` alone.", s.PlanFile)
}

func (s *scene) stalePlan() (text, next string) {
	if s.failure(result.StalePlan) == nil {
		return "", ""
	}
	return fmt.Sprintf("%s was made from an earlier state than the one now in %s. Any write spends a saved plan, even applying that plan itself.", s.PlanFile, s.Location),
		fmt.Sprintf("Run `terraform plan -out=%s` again, and read it: it may differ.", s.PlanFile)
}

func (s *scene) speculativePlan() (text, next string) {
	if !s.NoPlan || !s.coach.unsaved[s.Dir] || strings.Contains(s.PlanFile, "_") {
		return "", ""
	}
	return fmt.Sprintf("Your last plan had no `-out`, so it was only a preview, and %s is no saved plan.", s.PlanFile),
		"Run `terraform plan -out=tfplan`, then `terraform apply tfplan`."
}

func (s *scene) needlessApproval() (text, next string) {
	if !s.Applied || s.PlanFile == "" || !s.Args.Bool("auto-approve") {
		return "", ""
	}
	return "`-auto-approve` did nothing here: naming a saved plan is the approval, and Terraform never asks.",
		fmt.Sprintf("So read a plan before you apply it, with `terraform show %s`.", s.PlanFile)
}

func (s *scene) inputFalse() (text, next string) {
	if !s.Asked || s.Args.Text("input") != "false" {
		return "", ""
	}
	text = "`-input=false` does not approve anything: Terraform still asked, and in a pipeline nobody would answer."
	if s.Unanswered {
		text = "`-input=false` does not approve anything: Terraform still asked, got no answer, and changed nothing."
	}
	return text, "For an unattended run, use `-auto-approve` or apply a saved plan."
}

func (s *scene) quotesEaten() (text, next string) {
	if s.Status == 0 {
		return "", ""
	}
	if d := s.failure(result.VariablesNotAllowed); d != nil && d.Subject != nil {
		if name, ok := strings.CutPrefix(d.Subject.Filename, "<value for var."); ok {
			name = strings.TrimSuffix(name, ">")
			return fmt.Sprintf("The value of var.%s reached Terraform with bare words where strings belong. The shell removes double quotes that are not inside single ones.", name),
				fmt.Sprintf("Put single quotes around it all, as in `-var '%s=[\"a\"]'`, or use a tfvars file.", name)
		}
	}
	received := slices.Concat(s.Args.List("target"), s.Args.List("replace"))
	if command := s.Command(); command == "import" {
		received = s.Args.Operands[:min(1, len(s.Args.Operands))]
	} else if strings.HasPrefix(command, "state ") || strings.HasSuffix(command, "taint") {
		received = s.Args.Operands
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
func (s *scene) nearest(typed string) string {
	known := s.Read.Managed()
	for r := range s.Config.Blocks() {
		known = append(known, r.Instance(addr.NoKey).Current())
	}
	slices.SortStableFunc(known[len(s.Read.Managed()):], addr.Object.Compare)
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

func (s *scene) targetMissed() (text, next string) {
	if s.Plan == nil || s.PlanFile != "" {
		return "", ""
	}
	for _, target := range s.Plan.Targets {
		covered := func(at addr.Object) bool { return target.Contains(at.Instance) }
		declared := target.IsModule() && target.Module == target.Module.Config() && s.Config.Descendant(target.Module) != nil ||
			target.Key == addr.NoKey && target.Module == target.Module.Config() && s.Config.Resource(target.Resource) != nil
		if !declared && !slices.ContainsFunc(addresses(s.Plan.Changes), covered) && !slices.ContainsFunc(s.Read.Clone().Addresses(), covered) {
			s.about(target)
			return fmt.Sprintf("Nothing has the address %s. Terraform does not check a `-target`, so it planned nothing for it, and that looks like success.", target),
				s.nearest(target.String())
		}
	}
	return "", ""
}

func (s *scene) replaceMissed() (text, next string) {
	if s.Plan == nil || s.PlanFile != "" {
		return "", ""
	}
	for _, at := range s.Plan.Replace {
		if !slices.Contains(addresses(s.Plan.Changes), at.Current()) && s.Read.Clone().Objects[at.Current()] == nil {
			return fmt.Sprintf("No instance has the address %s, so `-replace` replaced nothing. Terraform does not count that as an error.", at), s.nearest(at.String())
		}
	}
	return "", ""
}

func (s *scene) dependentsDestroyed() (text, next string) {
	if s.Plan == nil || s.Plan.Mode != plan.Destroy || len(s.Plan.Targets) == 0 {
		return "", ""
	}
	var others []addr.Object
	for _, c := range s.Plan.Changes {
		named := slices.ContainsFunc(s.Plan.Targets, func(t addr.Target) bool { return t.Contains(c.Addr.Instance) })
		if c.Action == plan.Delete && c.Addr.Mode == addr.Managed && !named {
			others = append(others, c.Addr)
			s.about(c.Addr)
		}
	}
	if len(others) == 0 {
		return "", ""
	}
	return fmt.Sprintf("You targeted %s, and the plan destroys %s too. On a destroy, `-target` takes in everything that depends on the target.", list(s.Plan.Targets), list(others)),
		"Read the whole list before you approve one. If it has taken more than you meant, type `undo`."
}

func (s *scene) workLeft() (text, next string) {
	if !s.Applied || s.Status != 0 || len(s.Plan.Targets) == 0 || s.Plan.Mode != plan.Normal || s.PlanFile != "" {
		return "", ""
	}
	changes, _ := s.look(s.after).Plan()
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
