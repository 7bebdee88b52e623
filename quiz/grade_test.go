package quiz_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tftutor/quiz"
)

func question(kind quiz.Kind, correct ...bool) *quiz.Question {
	q := &quiz.Question{Kind: kind}
	for _, each := range correct {
		q.Options = append(q.Options, quiz.Option{Correct: each})
	}
	return q
}

func TestGradeChoices(t *testing.T) {
	single, multiple := question(quiz.Single, false, true), question(quiz.Multiple, true, false, true)
	order := question(quiz.Order, true, true, true)
	for _, test := range []struct {
		question *quiz.Question
		chosen   []int
		want     bool
	}{
		{single, []int{1}, true}, {single, []int{0}, false}, {single, nil, false}, {single, []int{0, 1}, false}, {single, []int{7}, false},
		{question(quiz.Boolean, true, false), []int{0}, true}, {question(quiz.Plan, true, false), []int{1}, false},
		{multiple, []int{2, 0}, true}, {multiple, []int{0}, false}, {multiple, []int{0, 1, 2}, false},
		{order, []int{0, 1, 2}, true}, {order, []int{0, 2, 1}, false}, {order, []int{0, 1}, false},
	} {
		if got := test.question.Grade(quiz.Answer{Chosen: test.chosen}).Correct; got != test.want {
			t.Errorf("%s, choosing %v: got %v", test.question.Kind, test.chosen, got)
		}
	}
}

func TestGradeTypedCommand(t *testing.T) {
	q := &quiz.Question{Kind: quiz.Command, Options: []quiz.Option{
		{Text: "terraform plan -var-file=f -var a=1", Correct: true},
		{Text: "terraform plan -var a=1 -var-file=f"},
	}}
	for typed, want := range map[string]quiz.Result{
		"terraform plan -var-file f -var 'a=1'": {Correct: true, Chosen: []int{0}},
		"terraform plan -var=a=1 -var-file f":   {Chosen: []int{1}},
		"terraform plan":                        {},
		"":                                      {},
	} {
		if got := q.Grade(quiz.Answer{Typed: typed}); got.Correct != want.Correct || !slices.Equal(got.Chosen, want.Chosen) {
			t.Errorf("%q: got %+v, want %+v", typed, got, want)
		}
	}
}

func TestSameCommand(t *testing.T) {
	for _, test := range []struct {
		a, b string
		want bool
	}{
		{"terraform plan -out=x -destroy", "  terraform   plan --destroy -out x ", true},
		{"terraform plan -out=x", `$ terraform plan -out="x"`, true},
		{"terraform init", "`terraform init`", true},
		{"terraform apply -auto-approve x", "terraform apply -auto-approve=true x", true},
		{"terraform plan -var a=1 -var b=2", "terraform plan -var='b=2' -var a=1", true},
		{"terraform plan -var a=1 -var-file=f -out=x", "terraform plan -out=x -var-file=f -var a=1", true},
		{"terraform plan", "terraform plan -refresh=true", true},
		{"terraform plan -target=a.b -target=c.d", "terraform plan -target c.d -target a.b", true},
		{"terraform state mv -dry-run -lock=false a b", "terraform state mv -lock=0 -dry-run a b", true},
		{`terraform state show 'a.b["k"]'`, `terraform state show "a.b[\"k\"]"`, true},
		{`terraform state show 'a.b["k"]'`, `terraform state show a.b[\"k\"]`, true},
		{"terraform state pull > b", "terraform state pull 1>b", true},
		{"terraform show -json | jq .", "terraform show --json|jq '.'", true},
		{"export TF_LOG=debug", `export TF_LOG="debug"`, true},
		{"TF_LOG=debug terraform -chdir=a plan", "TF_LOG='debug' terraform -chdir='a' plan", true},
		{"terraform -chdir=a plan", "terraform -chdir=./a/ plan -parallelism=10", true},
		{"terraform validate", "terraform -chdir=. validate -json .", true},
		{"terraform fmt modules", "terraform fmt ./modules/", true},
		{"terraform test", "terraform test -verbose -test-directory=./tests/", true},
		{"terraform destroy -target=a.b", "terraform apply -target a.b -destroy", true},
		{"terraform init -force-copy", "terraform init -migrate-state -force-copy -input=false", true},
		{"terraform init -backend=false", "terraform init -cloud=false", true},
		{"terraform state pull > b", "terraform state pull > ./b", true},
		{"TF_LOG=DEBUG terraform plan", "TF_IN_AUTOMATION=1 TF_LOG=debug terraform plan", true},

		{`terraform state show 'a.b["k"]'`, `terraform state show a.b["k"]`, false},
		{"terraform apply -auto-approve x", "terraform apply x -auto-approve", false},
		{"terraform plan -refresh=false", "terraform plan -refresh false", false},
		{"terraform plan -refresh=false", "terraform plan -refresh", false},
		{"terraform plan -var a=1 -var a=2", "terraform plan -var a=2 -var a=1", false},
		{"terraform plan -var-file=a -var-file=b", "terraform plan -var-file=b -var-file=a", false},
		{"terraform state mv a b", "terraform state mv b a", false},
		{"terraform -chdir=a plan", "terraform plan -chdir=a", false},
		{"terraform state pull > b", "terraform state pull >> b", false},
		{"terraform init", "terraform init; terraform destroy", false},
		{"terraform init", "terraform init '", false},
		{"terraform init", strings.Repeat("$(", 1<<20), false},
	} {
		if got := quiz.SameCommand(test.a, test.b); got != test.want {
			t.Errorf("%s and %.60s: got %v", test.a, test.b, got)
		}
	}
}

func TestShuffled(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	firsts := map[int]bool{}
	for range 100 {
		if slices.IsSorted(question(quiz.Order, true, true, true).Shuffled(random)) {
			t.Fatal("an order question starts out solved")
		}
		if !slices.IsSorted(question(quiz.Boolean, true, false).Shuffled(random)) {
			t.Fatal("False comes before True")
		}
		firsts[question(quiz.Single, true, false, false).Shuffled(random)[0]] = true
	}
	if len(firsts) != 3 {
		t.Errorf("only the options %v ever come first", firsts)
	}
}

func TestAWrongCommandIsToldWhatDiffers(t *testing.T) {
	for _, test := range []struct{ key, typed, want string }{
		{"terraform fmt -check -recursive", "terraform fmt -diff -check", "Missing: -recursive"},
		{"terraform plan", "terraform plan -no-color -destroy", "Extra: -destroy"},
		{"terraform plan -out=tfplan", "terraform plan -out ./plan", "Another value: it needs -out=tfplan, not -out=plan"},
		{"terraform plan -out=tfplan", "terraform plan > tfplan", "Missing: -out=tfplan\nExtra: > tfplan"},
		{"terraform plan -out=tfplan", "terraform apply -out=tfplan", "The subcommand is plan, not apply."},
		{"terraform plan -out=tfplan", "plan -out=tfplan", "The command starts with terraform."},
		{"terraform plan", "terraform", "Missing: plan"},
		{"terraform plan", "terraform plan -outt=x", "Terraform refuses this line: flag provided but not defined: -outt"},
		{"terraform plan", "terraform plna", "Terraform refuses this line: Terraform has no command named"},
		{"terraform plan", "terraform plan '", "The shell cannot read this line"},
		{"terraform plan -input=false", "terraform plan", "Missing: -input=false"},
		{"terraform plan -lock-timeout=30s", "terraform plan -lock-timeout=9s", "Another value"},
		{"terraform init -migrate-state", "terraform init -migrate-state -input=false", "Extra: -input=false"},
		{"terraform apply", "terraform apply -json", "Extra: -json"},
		{"terraform output a", "terraform output -json a", "Extra: -json"},
		{"terraform state mv a b", "terraform state mv b a", "The order matters: a goes before b."},
		{"terraform output -raw a", "terraform output a -raw", "Options go first"},
		{`terraform state show 'a.b["k"]'`, `terraform state show a.b["k"]`, `The command needs a.b["k"], and gets a.b[k].`},
	} {
		q := &quiz.Question{Kind: quiz.Command, Options: []quiz.Option{{Text: test.key, Correct: true}}}
		if got := q.Grade(quiz.Answer{Typed: test.typed}); got.Correct || !strings.HasPrefix(strings.Join(got.Differences, "\n"), test.want) {
			t.Errorf("%s for %s: got %+v", test.typed, test.key, got)
		}
	}
}

func TestAQuestionMayBeAboutACosmeticOption(t *testing.T) {
	q := &quiz.Question{Kind: quiz.Command, Options: []quiz.Option{{Text: "terraform plan", Correct: true}, {Text: "terraform plan -input=false"}}}
	if got := q.Grade(quiz.Answer{Typed: "terraform plan -no-color -input=false"}); got.Correct || !slices.Equal(got.Chosen, []int{1}) {
		t.Errorf("got %+v", got)
	}
}
