package simulator_test

import (
	"cmp"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tftutor/simulator"
	"tftutor/simulator/result"
	"tftutor/simulator/terminal"
	"tftutor/simulator/world"
)

// sessionOn returns a session whose main.tf holds a configuration, after a script that has to succeed.
func sessionOn(t *testing.T, configuration, script string) *simulator.Session {
	t.Helper()
	session, screen := simulator.NewSession(worldWith(t, "main.tf", configuration)), &terminal.Recorder{}
	if session.Run(script, screen).Status != 0 {
		t.Fatalf("%s: %s", script, &screen.All)
	}
	return session
}

func lastRun(t *testing.T, session *simulator.Session, script string, answers ...string) result.Run {
	t.Helper()
	run, ok := session.Run(script, &terminal.Recorder{Answers: answers}).LastRun()
	if !ok {
		t.Fatalf("%s ran no Terraform", script)
	}
	return run
}

const twoServers = `variable "image" { default = "one" }
variable "password" {
  default   = "hunter2"
  sensitive = true
}
resource "terraform_data" "server" {
  triggers_replace = var.image
}
resource "terraform_data" "login" {
  input = var.password
}
output "image" { value = var.image }
output "password" {
  value     = var.password
  sensitive = true
}
`

func TestAResultHoldsThePlan(t *testing.T) {
	session := sessionOn(t, twoServers, "terraform init && terraform apply -auto-approve")
	if plan := lastRun(t, session, "terraform plan").Plan; plan.HasChanges || len(plan.Changes)+len(plan.Outputs) > 0 {
		t.Errorf("nothing was edited, and the plan is %+v", plan)
	}
	const options = " -var image=two -var password=hunter3"
	plan := lastRun(t, session, "terraform plan"+options).Plan
	one, two := result.Value{Text: `"one"`, JSON: []byte(`"one"`)}, result.Value{Text: `"two"`, JSON: []byte(`"two"`)}
	want := []result.Change{{
		Address: "terraform_data.server", Type: "terraform_data", Name: "server", Action: result.Replace, Reason: result.ReplaceCannotUpdate,
		ReplacePaths: []string{"triggers_replace"},
		Attributes:   []result.AttributeChange{{Name: "triggers_replace", Before: one, After: two, ForcesReplacement: true}},
	}}
	if got := plan.With(result.Replace); !reflect.DeepEqual(got, want) {
		t.Errorf("replaces %+v", got)
	}
	if plan.Counts != (result.Counts{Add: 1, Change: 1, Destroy: 1}) || !plan.HasChanges {
		t.Errorf("counts %v", plan.Counts)
	}
	if got := plan.Outputs[0]; !reflect.DeepEqual(got, result.OutputChange{Name: "image", Action: result.Update, Before: one, After: two}) {
		t.Errorf("the output is %+v", got)
	}
	if secret := plan.Outputs[1].After; !secret.Sensitive || secret.JSON != nil || strings.Contains(secret.Text, "hunter") {
		t.Errorf("the password is %+v", secret)
	}
	for _, script := range []string{"terraform plan -json" + options, "terraform plan" + options + " | head -n 1 >/dev/null"} {
		if other := lastRun(t, session, script).Plan; !reflect.DeepEqual(other, plan) {
			t.Errorf("%s gives another plan: %+v", script, other)
		}
	}
	moved := lastRun(t, session, `sed -i 's/"server"/"web"/' main.tf
		printf 'moved {\nfrom = terraform_data.server\nto = terraform_data.web\n}\n' >moved.tf; terraform plan`).Plan
	if got := moved.With(result.Move); len(got) != 1 || got[0].MovedFrom != "terraform_data.server" || !moved.HasChanges || moved.Counts != (result.Counts{}) {
		t.Errorf("after a move, the plan is %+v", moved)
	}
}

func TestAResultHoldsWhatWasAskedAndApplied(t *testing.T) {
	session := sessionOn(t, twoServers, "terraform init")
	approval := terminal.Prompt{Kind: terminal.Approval}
	declined := lastRun(t, session, "terraform apply", "y")
	if declined.Apply != nil || declined.Plan == nil || !slices.Equal(declined.Prompts, []result.Prompt{{Prompt: approval, Answered: true}}) {
		t.Errorf("declined: %+v", declined)
	}
	applied := lastRun(t, session, "echo yes | terraform apply")
	if !slices.Equal(applied.Prompts, []result.Prompt{{Prompt: approval, Answered: true, Approved: true}}) {
		t.Errorf("asked %+v", applied.Prompts)
	}
	if applied.Apply.Counts != (result.Counts{Add: 2}) || len(applied.Apply.Finished) != 2 || applied.Outputs["image"].Text != `"one"` {
		t.Errorf("applied %+v, with the outputs %+v", applied.Apply, applied.Outputs)
	}
	if secret := applied.Outputs["password"]; !secret.Sensitive || secret.JSON != nil || strings.Contains(secret.Text, "hunter") {
		t.Errorf("the password is %+v", secret)
	}
	values := lastRun(t, session, `printf '%s\n' '[var.image, 1.5]' -1e21 | terraform console`).Values
	if len(values) != 2 || string(values[0].JSON) != `["one",1.5]` || string(values[1].JSON) != "-1000000000000000000000" {
		t.Errorf("the console gave %+v", values)
	}

	failed := lastRun(t, simulator.NewSession(world.New()), network+"cloud fail aws_subnet; terraform apply -auto-approve")
	if errs := failed.Errors(); len(failed.Apply.Failed) == 0 || len(errs) == 0 || !slices.Contains(failed.Apply.Failed, errs[0].Address) {
		t.Errorf("failed: %+v, with the errors %+v", failed.Apply, errs)
	}
}

func TestAResultHoldsEachRunOfOneScript(t *testing.T) {
	session := sessionOn(t, `resource "random_pet" "a" {}`, "true")
	ran := session.Run("terraform init; whatif 'terraform plan'; terraform state list; touch f; exit 3", &terminal.Recorder{})
	if len(ran.Terraform) != 2 || ran.Terraform[1].Command != "state list" || ran.Status != 3 || !ran.Exited || !ran.Edited {
		t.Fatalf("got %+v", ran)
	}
	if locked := ran.Terraform[0].Providers; locked["registry.terraform.io/hashicorp/random"] == "" {
		t.Errorf("init locked %v", locked)
	}
	ran = session.Run("for i in {1..150}; do terraform version $i; done", &terminal.Recorder{})
	if last, _ := ran.LastRun(); len(ran.Terraform) != 100 || last.Args[1] != "150" || ran.Edited || ran.Exited {
		t.Errorf("kept %d runs, ending in %v", len(ran.Terraform), last.Args)
	}
}

func TestDiagnosticsHaveCodes(t *testing.T) {
	const data = `resource "terraform_data" "a" `
	output := func(value string) string { return `output "o" { value = ` + value + " }" }
	for _, c := range []struct {
		code                  result.Code
		configuration, script string
	}{
		{result.UnsupportedArgument, data + "{ size = 1 }", "terraform validate -json"},
		{result.UnsupportedBlock, "size {}", ""},
		{result.UnsupportedAttribute, output("{ a = 1 }.b"), ""},
		{result.MissingArgument, `output "o" {}`, ""},
		{result.WrongType, output(`"a" + 1`), ""},
		{result.VariablesNotAllowed, `variable "v" { default = var.v }`, ""},
		{result.FunctionsNotAllowed, `variable "v" { default = abs(1) }`, ""},
		{result.UnknownFunction, output("nonesuch()"), ""},
		{result.FunctionFailed, output(`tonumber("a")`), ""},
		{result.InvalidIndex, output("[1][2]"), ""},
		{result.DuplicateKey, output("{ for n in [1, 1] : n => n }"), ""},
		{result.NoConfiguration, "", "rm main.tf; terraform plan"},
		{result.UnsupportedVersion, `terraform { required_version = "< 1.0" }`, ""},
		{result.UndeclaredReference, output("var.v"), ""},
		{result.MissingInstanceKey, data + "{ count = 1 }\n" + output("terraform_data.a.id"), ""},
		{result.Cycle, "locals {\na = local.b\nb = local.a\n}", ""},
		{result.InvalidDefault, "variable \"v\" {\ntype = number\ndefault = \"a\"\n}", ""},
		{result.MissingVariable, `variable "v" {}`, ""},
		{result.InvalidVariable, `variable "v" { type = number }`, "terraform plan -var v=a"},
		{result.UndeclaredVariable, data + "{}", "terraform plan -var v=a"},
		{result.InvalidRepetition, data + `{ for_each = ["a"] }`, ""},
		{result.ConditionFailed, "variable \"v\" {\nvalidation {\ncondition = var.v == \"b\"\nerror_message = \"No.\"\n}\n}", "terraform plan -var v=a"},
		{result.SensitiveOutput, output("sensitive(1)"), ""},
		{result.PreventDestroy, data + "{\nlifecycle { prevent_destroy = true }\n}", "terraform apply -auto-approve; terraform destroy"},
		{result.InconsistentLockFile, `resource "random_pet" "a" {}`, ""},
		{result.ProvidersNotInstalled, `resource "random_pet" "a" {}`, "terraform init; rm -r .terraform; terraform plan"},
		{result.ModuleNotInstalled, `module "m" { source = "./m" }`, ""},
		{result.BackendNotInitialized, "terraform {\nbackend \"local\" {}\n}", ""},
		{result.DamagedState, data + "{}", "echo '{' >terraform.tfstate; terraform apply"},
		{result.StateLocked, "terraform {\nbackend \"gcs\" { bucket = \"acme-state\" }\n}",
			"cloud create google_storage_bucket name=acme-state location=EU; terraform init; cloud lock; terraform plan"},
		{result.NoApproval, data + "{}", "terraform apply"},
		{result.Targeting, data + "{}", "terraform plan -target=terraform_data.a"},
		{result.StalePlan, data + "{}", "terraform plan -out=p; terraform apply p; terraform apply p"},
		{result.VariablesWithSavedPlan, data + "{}", "terraform plan -out=p; terraform apply -var v=1 p"},
		{result.InvalidOptions, "", "terraform plan -nonesuch"},
		{result.InvalidOptions, "", "terraform fmt -nonesuch"},
		{result.Refused, "", "terraform nonesuch"},
		{result.NotSimulated, "", "terraform -install-autocomplete"},
		{result.OverLimit, data + "{ count = 30000 }", ""},
	} {
		script := cmp.Or(c.script, "terraform plan")
		if run := lastRun(t, sessionOn(t, c.configuration+"\n", "true"), script); !run.Has(c.code) {
			t.Errorf("want %s, got %+v", c.code, run.Diagnostics)
		}
	}
	got := lastRun(t, sessionOn(t, "\n"+output("var.v"), "true"), "terraform validate").Diagnostics[0]
	if got.Place != (result.Place{File: "main.tf", Line: 2, Column: 22}) || got.Severity != result.Error || got.Summary != "Reference to undeclared input variable" {
		t.Errorf("got %+v", got)
	}
}

// asking keeps the prompts that reach a terminal, and has no reply.
type asking struct {
	terminal.Recorder
	prompts []terminal.Prompt
}

func (a *asking) ReadLine(prompt terminal.Prompt) (string, error) {
	a.prompts = append(a.prompts, prompt)
	return "", io.EOF
}

const moveTheState = `terraform apply -auto-approve; printf 'terraform {\nbackend "local" { path = "new.tfstate" }\n}\n' >backend.tf`

func TestPromptsHaveKinds(t *testing.T) {
	for script, want := range map[string]terminal.Prompt{
		"read x":            {Kind: terminal.Input},
		"cat":               {Kind: terminal.Input},
		"terraform apply":   {Kind: terminal.Approval},
		"terraform login":   {Kind: terminal.Approval},
		"terraform console": {Kind: terminal.Console},
		`echo 'variable "v" {}' >v.tf; terraform plan`:                      {Kind: terminal.Variable, Name: "v"},
		moveTheState + "; terraform init":                                   {Kind: terminal.Migration},
		`printf 'terraform {\nbackend "gcs" {}\n}\n' >b.tf; terraform init`: {Kind: terminal.Setting, Name: "bucket"},
	} {
		var screen asking
		sessionOn(t, `resource "terraform_data" "a" {}`, "true").Run(script, &screen)
		if !slices.Equal(screen.prompts, []terminal.Prompt{want}) {
			t.Errorf("%s asked %v", script, screen.prompts)
		}
	}
}

func TestWhatIfGoesByWhatHappened(t *testing.T) {
	const data = "resource \"terraform_data\" \"a\" {}\n"
	for _, c := range []struct{ name, configuration, before, script, want, not string }{
		{"a variable that speaks of yes", data + `variable "v" { description = "Type 'yes' or \"yes\"." }`, "true",
			"terraform apply", "Says: Error: No value for required variable", "Apply complete!"},
		{"a read that speaks of yes", data, "true", `echo "'yes'?"; read x; echo "got [$x]"`, "Says: got []", "got [yes]\n"},
		{"an approval", data, "true", "terraform apply", "Says: Plan: 1 to add, 0 to change, 0 to destroy.\nSays: Apply complete! Resources: 1 added", "Error"},
		{"a migration", data, moveTheState, "terraform init", "objects in it: 1", "Error"},
		{"output that looks like a summary", data + "output \"o\" { value = \"a\\nError: none\\nNo changes.\" }", "true",
			"terraform apply", "Says: Apply complete!", "Says: Error: none"},
		{"output that is thrown away", data, "true", "terraform plan -json >/dev/null", "Says: Plan: 1 to add", "nothing"},
	} {
		session := simulator.NewSessionWith(sessionOn(t, c.configuration, c.before).Snapshot(), simulator.Options{Linear: true})
		var screen terminal.Recorder
		session.Run(simulator.Quote("whatif", c.script), &screen)
		if said := screen.All.String(); !strings.Contains(said, c.want) || strings.Contains(said, c.not) {
			t.Errorf("%s:\n%s", c.name, said)
		}
	}
}

func TestTheCoachStillExcusesAfterAReset(t *testing.T) {
	const line = "terraform apply -auto-approve -target=terraform_data.a"
	w := worldWith(t, "main.tf", "resource \"terraform_data\" \"a\" {}\nresource \"terraform_data\" \"b\" {}\n")
	if len(simulator.NewSession(w).Run(line, &terminal.Recorder{}).Remarks) == 0 {
		t.Fatal("the coach has no remark to leave out")
	}
	session := simulator.NewSessionWith(w, simulator.Options{Asked: simulator.Asked{Lines: []string{line}}})
	session.Run("reset", &terminal.Recorder{})
	if remarks := session.Run(line, &terminal.Recorder{}).Remarks; len(remarks) > 0 {
		t.Errorf("it said %v", remarks)
	}
}
