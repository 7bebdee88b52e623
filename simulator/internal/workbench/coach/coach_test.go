package coach_test

import (
	"slices"
	"strings"
	"testing"

	"tftutor/simulator"
	"tftutor/simulator/internal/workbench/coach"
	"tftutor/simulator/terminal"
	"tftutor/simulator/world"
)

func play(start *world.World, options simulator.Options, script string) (*simulator.Session, *terminal.Recorder) {
	session, screen := simulator.NewSessionWith(start, options), &terminal.Recorder{}
	session.Run(helpers+script, screen)
	return session, screen
}

func TestEachTrapFiresAndItsNearMissDoesNot(t *testing.T) {
	for _, c := range cases() {
		t.Run(c.id, func(t *testing.T) {
			t.Parallel()
			prepared, before := play(world.New(), simulator.Options{}, c.setup)
			if before.Err.Len() > 0 {
				t.Fatalf("the setup failed:\n%s", &before.Err)
			}
			remark := func(script string) (*simulator.Remark, string) {
				session, screen := play(prepared.Snapshot(), simulator.Options{}, script)
				remarks := session.Remarks()
				if at := slices.IndexFunc(remarks, func(r simulator.Remark) bool { return r.ID == c.id }); at >= 0 {
					return &remarks[at], screen.Notes.String()
				}
				return nil, screen.Err.String() + screen.Notes.String()
			}
			if r, _ := remark(c.miss); r != nil {
				t.Errorf("a near miss drew: %s", r.Text)
			}
			r, notes := remark(c.trap)
			if r == nil || r.Next == "" || !strings.Contains(notes, "Coach: "+r.Text+" "+r.Next) || !strings.Contains(r.Text+" "+r.Next, c.says) {
				t.Fatalf("want a remark with %q, got:\n%s", c.says, notes)
			}
			t.Log(r.Text, r.Next)
		})
	}
}

func TestEveryTrapHasACase(t *testing.T) {
	for _, id := range coach.IDs() {
		if !slices.ContainsFunc(cases(), func(c trapCase) bool { return c.id == id }) {
			t.Errorf("no case for %s", id)
		}
	}
}

func TestOrdinaryWorkDrawsNoRemark(t *testing.T) {
	session, screen := play(world.New(), simulator.Options{}, drifted+`terraform plan; terraform plan -out=p; terraform apply p
		echo "$A" >> main.tf; terraform apply -auto-approve; undo 3; terraform init -reconfigure; terraform destroy -auto-approve; reset`)
	if len(session.Remarks()) > 0 {
		t.Errorf("got:\n%s", &screen.Notes)
	}
}

func TestAdviceOnSigningInIsANote(t *testing.T) {
	for _, config := range []string{
		`"$AWS" "$VPC"`,
		`'resource "google_compute_network" "n" { name = "n" }'`,
		`'provider "azurerm" {' 'features {}' '}' 'data "azurerm_client_config" "me" {}'`,
		`'terraform {' 'backend "s3" {' 'bucket = "b"' 'key = "a"' 'region = "us-east-1"' '}' '}'`,
		`'terraform {' 'backend "gcs" { bucket = "b" }' '}'`,
	} {
		_, screen := play(world.New(), simulator.Options{}, "cloud logout; tf "+config+"; terraform init && terraform plan")
		if !strings.Contains(screen.Notes.String(), "made-up credentials") || strings.Contains(screen.Err.String(), "made-up") {
			t.Errorf("%s: got the errors\n%s\nand the notes\n%s", config, &screen.Err, &screen.Notes)
		}
	}
}

func TestWhereRemarksGo(t *testing.T) {
	const script = pair + `terraform plan -target=a.b; terraform plan -target=a.b; up; rm terraform.tfstate`
	session, screen := play(world.New(), simulator.Options{RemarksAside: true}, script)
	if len(session.Remarks()) != 2 || screen.Notes.Len() > 0 {
		t.Errorf("aside: %v, with the notes %q", session.Remarks(), &screen.Notes)
	}
	session.Run("ls", screen)
	if len(session.Remarks()) > 0 {
		t.Errorf("remarks outlived their command: %v", session.Remarks())
	}
	if session, screen = play(world.New(), simulator.Options{Exam: true}, script); len(session.Remarks())+screen.Notes.Len() > 0 {
		t.Errorf("in an exam: %v, with the notes %q", session.Remarks(), &screen.Notes)
	}
}
