package content_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"tftutor/quiz"
)

func TestTypedAnswers(t *testing.T) {
	t.Parallel()
	library := load(t)
	for _, test := range []struct {
		id, typed string
		want      bool
	}{
		{"apply-save-a-plan", "terraform plan -out=./tfplan", true},
		{"apply-save-a-plan", "terraform plan -input=false -out tfplan", true},
		{"apply-save-a-plan", "terraform plan -out=../tfplan", false},
		{"variables-use-the-file", "terraform plan -var-file ./prod.tfvars", true},
		{"fmt-fail-the-pipeline", "terraform fmt -check -recursive .", true},
		{"fmt-fail-the-pipeline", "terraform fmt -recursive -diff -write=false -check ./", true},
		{"fmt-fail-the-pipeline", "terraform fmt . -check -recursive", false},
		{"backend-partial-command", "terraform init -backend-config=./prod.s3.tfbackend", true},
		{"backend-partial-command", "terraform init -reconfigure -backend-config=prod.s3.tfbackend", true},
		{"destroy-run-a-saved-plan", "terraform apply -auto-approve ./destroy.tfplan", true},
		{"destroy-run-a-saved-plan", "terraform apply -destroy destroy.tfplan", true},
		{"destroy-run-a-saved-plan", "terraform apply -destroy", false},
		{"policy-json-command", "terraform show -json ./tfplan | jq .", true},
		{"outputs-for-a-script", "terraform output zones | jq", false},
		{"sensitive-script-needs-it", "terraform output -raw ./password", false},
		{"hcp-run-login", "terraform login app.terraform.io", true},
		{"hcp-run-login", "terraform login example.com", false},
		{"provisioner-run-it-again", "terraform apply -replace terraform_data.web -auto-approve", true},
		{"options-replace-one-object", "terraform apply -replace terraform_data.web -auto-approve", false},
		{"lifecycle-rehearse-replacement", "TF_VAR_release=2 terraform plan", true},
		{"debug-plugins-missing", "terraform init -lockfile=readonly", true},
		{"workflow-first-command", "terraform init -upgrade", true},
		{"source-changed-now-what", "terraform init -upgrade", true},
		// The scenario spellings-of-a-command shows that these two do not work.
		{"workflow-first-command", "terraform init .", false},
		{"test-one-file", "terraform test -filter=./tests/app.tftest.hcl", false},
	} {
		if got := library.Question(test.id).Grade(quiz.Answer{Typed: test.typed}); got.Correct != test.want {
			t.Errorf("%s, answered with %s: got %+v", test.id, test.typed, got)
		}
	}
}

func TestEveryTypedAnswerIsJudgedByItsMeaning(t *testing.T) {
	t.Parallel()
	subcommand := regexp.MustCompile(`terraform (?:(?:state|workspace) )?[a-z-]+`)
	for _, q := range load(t).Questions {
		if q.Kind != quiz.Command {
			continue
		}
		for _, option := range q.Options {
			head := subcommand.FindString(option.Text)
			with := func(flags string) quiz.Result {
				return q.Grade(quiz.Answer{Typed: strings.Replace(option.Text, head, head+flags, 1)})
			}
			harmless, harmful := []string{"", " -no-color"}, []string{" -help", " -no-such-flag", " extra"}
			if slices.Contains([]string{"terraform init", "terraform plan", "terraform apply", "terraform import"}, head) {
				harmless = append(harmless, " -input=false", " -lock=true", " -compact-warnings -lock-timeout=1m")
				harmful = append(harmful, " -lock=false")
			}
			for _, flags := range harmless {
				if got := with(flags); got.Correct != option.Correct || got.Correct != (len(got.Differences) == 0) {
					t.Errorf("%s: %s with%s gives %+v", q.ID, option.Text, flags, got)
				}
			}
			for _, flags := range harmful {
				if got := with(flags); got.Correct || len(got.Differences) == 0 {
					t.Errorf("%s: %s with%s gives %+v", q.ID, option.Text, flags, got)
				}
			}
		}
	}
}
