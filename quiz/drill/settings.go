package drill

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"tftutor/simulator/result"

	"github.com/hashicorp/go-version"
)

// source is a place that can give a variable its value.
type source struct{ file, option, environment, described string }

func variableWins(b *builder) {
	sizes := some(b, 5, "nano", "micro", "small", "medium", "large", "xlarge")
	sources := some(b, 3,
		source{environment: "TF_VAR_size", described: "An environment variable beats only the default."},
		source{file: "terraform.tfvars", described: "terraform.tfvars loads by itself, after the environment and before any .auto.tfvars file."},
		source{file: "app.auto.tfvars", described: "The .auto.tfvars files load by themselves, in name order, after terraform.tfvars."},
		source{file: "team.auto.tfvars", described: "The .auto.tfvars files load by themselves, in name order, after terraform.tfvars."},
		source{file: "prod.tfvars", described: "A file with another name is read only when -var-file names it."},
		source{file: "dev.tfvars", option: "-var-file=dev.tfvars", described: "-var and -var-file come last, in the order typed."},
		source{option: "-var size=", described: "-var and -var-file come last, in the order typed."},
	)
	b.write("main.tf", fmt.Sprintf("variable \"size\" {\n  default = %q\n}\n\noutput \"size\" {\n  value = var.size\n}\n", sizes[0]))
	described := map[string]string{sizes[0]: "A default counts only when nothing else gives a value."}
	facts, command := []string{"- `variable \"size\"` has the default `\"" + sizes[0] + "\"`"}, "terraform plan"
	for i, s := range sources {
		size := sizes[i+1]
		described[size] = s.described
		switch {
		case s.environment != "":
			command = s.environment + "=" + size + " " + command
		case s.file == "":
			command += " " + s.option + size
		default:
			line := fmt.Sprintf("size = %q", size)
			b.write(s.file, line+"\n")
			facts, command = append(facts, "- "+code(s.file)+" holds "+code(line)), strings.TrimSpace(command+" "+s.option)
		}
	}
	b.ask("What is `var.size` in this run?\n\n%s\n\n%s", strings.Join(facts, "\n"), fence("sh", command))
	b.settleWith(command)
	var won string
	if outputs := b.plan(command).Outputs; len(outputs) != 1 || json.Unmarshal(outputs[0].After.JSON, &won) != nil || described[won] == "" {
		b.unexpected("%s planned the outputs %v", command, outputs)
	}
	b.right(code(won), described[won]+" The last value read wins.")
	for _, size := range sizes[:len(sources)+1] {
		b.wrong(code(size), described[size])
	}
}

func requirement(constraint string) string {
	return fmt.Sprintf("terraform {\n  required_providers {\n    aws = {\n      source  = \"hashicorp/aws\"\n      version = %q\n    }\n  }\n}\n", constraint)
}

// locked runs an init, and returns the version that it selects, or "" when there is none to select.
func (b *builder) locked(command string) string {
	run := b.terraform(command, result.NoProviderVersion)
	selected := run.Providers["registry.terraform.io/hashicorp/aws"]
	if run.Status == 0 && selected == "" {
		b.unexpected("%s selected %v", command, run.Providers)
	}
	return selected
}

func versionSelected(b *builder) {
	constraint := pick(b, "~> 4.0", "~> 4.16", "~> 3.58", "~> 3.58.0", "~> 5.0", "~> 5.31.0", "~> 5.31", ">= 3.0, < 5.0", ">= 4.0, <= 5.31.0", "< 4.0", "~> 4.0, != 4.67.0")
	command, lock, situation := "terraform init", "", "There is no lock file yet."
	if b.random.IntN(2) == 0 {
		b.write("main.tf", requirement(pick(b, "3.58.0", "<= 4.20.0", "5.31.0")))
		lock, command = b.locked("terraform init"), pick(b, "terraform init", "terraform init -upgrade")
		situation = "The lock file records " + lock + "."
	}
	b.write("main.tf", requirement(constraint))
	b.settleWith(command)
	const fails = "None: init fails"
	selected, allowed := b.locked(command), version.MustConstraints(version.NewConstraint(constraint))
	fits := func(v string) bool { return allowed.Check(version.Must(version.NewVersion(v))) }
	holds := lock != "" && !strings.HasSuffix(command, "-upgrade")
	if selected == "" && !holds {
		b.unexpected("%s found no version for %s", command, constraint)
	}
	if b.err != nil {
		return
	}
	switch {
	case selected == "":
		b.right(fails, "Plain init never leaves the locked version, and that no longer fits. It takes `init -upgrade`.")
	case holds:
		b.right(selected, "The locked version still fits, so plain init keeps it, however many newer ones there are.")
	default:
		b.right(selected, "It is the newest release that fits. With `~>`, only the last number written may rise.")
	}
	others := slices.Concat([]string{cmp.Or(lock, "3.58.0")}, some(b, 6, "3.58.0", "3.76.1", "4.67.0", "5.31.0", "5.100.0", "6.0.0"))
	if lock != "" {
		b.wrong(fails, "Init fails only when the locked version no longer fits and -upgrade is not given.")
	}
	for _, other := range others {
		switch {
		case !fits(other):
			b.wrong(other, "It is outside `"+constraint+"`.")
		case holds:
			b.wrong(other, "It fits, but without -upgrade init never leaves the locked version.")
		case version.Must(version.NewVersion(other)).LessThan(version.Must(version.NewVersion(selected))):
			b.wrong(other, "It fits, but so does a newer release.")
		}
	}
	b.ask("The aws provider is required with `version = %q`. %s Of these releases, which does %s select?", constraint, situation, code(command))
}

func backendChange(b *builder) {
	const servers = "resource \"terraform_data\" \"server\" {\n  count = 2\n}\n"
	backend := func(path string) string {
		if path == "" {
			return "# no backend block\n"
		}
		return fmt.Sprintf("terraform {\n  backend \"local\" {\n    path = %q\n  }\n}\n", path)
	}
	move := pick(b, [2]string{"old.tfstate", "new.tfstate"}, [2]string{"old.tfstate", "new.tfstate"}, [2]string{"", "new.tfstate"}, [2]string{"old.tfstate", ""})
	flag, answer := pick(b, "", " -reconfigure", " -migrate-state", " -force-copy", " -migrate-state -reconfigure", " -upgrade"), pick(b, "yes", "yes", "no")
	b.write("main.tf", servers)
	b.write("backend.tf", backend(move[0]))
	b.prepare("terraform init && terraform apply -auto-approve")
	b.write("backend.tf", backend(move[1]))
	command := "echo " + answer + " | terraform init" + flag
	b.settleWith(command, "terraform plan")

	story := "The state of two servers is in a backend with the path `old.tfstate`. You change the path to `new.tfstate`"
	if move[0] == "" {
		story = "The state of two servers is in `terraform.tfstate`, with no backend block. You add a first one"
	} else if move[1] == "" {
		story = "The state of two servers is in a declared backend. You delete the backend block"
	}
	b.ask("%s, and run %s, answering `%s` if it asks. What happens?", story, code("terraform init"+flag), answer)

	rules := "A first backend block makes init offer a copy. Any later change needs one flag: -migrate-state offers a copy, -force-copy makes one, and -reconfigure makes none."
	outcomes := []struct{ text, whyNot string }{
		{"Init fails, and nothing has changed", "Init fails for a changed backend without one of its three flags, or for -migrate-state with -reconfigure. Neither holds here."},
		{"Init succeeds, and plan shows no changes", "That takes a copy of the state into the new backend, and none is made here."},
		{"Init succeeds, and plan would create both servers", "That happens when init goes through without copying the state, which is not so here."},
		{"Init succeeds, but plan fails and asks for init again", "That happens only when -reconfigure follows the deletion of the block."},
		{"Init succeeds, and plan would destroy both servers", "The configuration still declares them. A backend change can only make Terraform forget."},
	}
	happened := 0
	if b.terraform(command, result.BackendChanged, result.BackendNotInitialized, result.InvalidOptions).Status == 0 {
		switch plan := b.terraform("terraform plan", result.BackendNotInitialized).Plan; {
		case plan == nil:
			happened, rules = 3, "With the block gone, -reconfigure has no new settings to save, so the old ones stay in .terraform. Use -migrate-state."
		case !plan.HasChanges:
			happened = 1
		case plan.Counts == result.Counts{Add: 2}:
			happened = 2
		default:
			b.unexpected("the plan after %s has %v", command, plan.Counts)
		}
	}
	b.right(outcomes[happened].text, rules)
	for _, outcome := range some(b, len(outcomes), outcomes...) {
		b.wrong(outcome.text, outcome.whyNot)
	}
}
