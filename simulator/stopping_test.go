package simulator_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tftutor/simulator"
	"tftutor/simulator/terminal"
	"tftutor/simulator/world"
)

const queues = `provider "aws" { region = "us-east-1" }
	resource "aws_sqs_queue" "q" {
		count = 30
		name = "q${count.index}"
	}
	`

// watcher does something whenever a cue is written.
type watcher struct {
	terminal.Recorder
	cue     string
	then    func()
	presses int
}

func (w *watcher) Interrupts() int { return w.presses }

func (w *watcher) Write(stream terminal.Stream, text string) {
	w.Recorder.Write(stream, text)
	if strings.Contains(text, w.cue) {
		w.then()
	}
}

// agree checks that the state lists exactly the queues that the cloud has, and that no lock is left.
func agree(t *testing.T, session *simulator.Session) {
	t.Helper()
	screen := &terminal.Recorder{}
	session.Run("terraform state list", screen)
	w := session.Snapshot()
	if recorded, exist := strings.Count(screen.Out.String(), "aws_sqs_queue"), len(w.Cloud.List("aws_sqs_queue")); recorded != exist {
		t.Errorf("the state has %d queues and the cloud %d", recorded, exist)
	}
	if _, locked := w.Files.Stat(world.Home + "/.terraform.tfstate.lock.info"); locked {
		t.Error("the lock is left")
	}
}

func TestASuspendedApplyCarriesOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		screen := &watcher{cue: "Creating...", then: func() { time.Sleep(11 * time.Second) }}
		if simulator.NewSession(worldWith(t, "main.tf", queues)).Run("terraform init && terraform apply -auto-approve", screen).Status != 0 {
			t.Errorf("it said %s", screen.Notes.String())
		}
	})
}

func TestAStoppedApplyLeavesNoOrphan(t *testing.T) {
	// Searching this text is counted as a large part of the allowance, but takes no time.
	const exhausting = `resource "terraform_data" "a" {}
		resource "terraform_data" "b" {
			input = [for n in range(100) : regexall("^x(.?){200}", format("%s%1000000s", terraform_data.a.id, ""))]
		}`
	for _, command := range []string{"apply -auto-approve", "test"} {
		t.Run("the limit on "+command, func(t *testing.T) {
			session, screen := simulator.NewSession(worldWith(t, "main.tf", strings.Replace(queues, "30", "5", 1)+exhausting)), &terminal.Recorder{}
			session.Run(`echo 'run "a" {}' >a.tftest.hcl; terraform init; terraform `+command, screen)
			if !strings.Contains(screen.Notes.String(), "limit of 10 s of computing") {
				t.Errorf("it said %s%s", screen.Notes.String(), screen.Err.String())
			}
			agree(t, session)
		})
	}
	for presses := 1; presses <= 2; presses++ {
		t.Run(fmt.Sprint("Ctrl-C times ", presses), func(t *testing.T) {
			session, screen := simulator.NewSession(worldWith(t, "main.tf", queues)), &watcher{cue: "q[15]: Creating..."}
			screen.then = func() { screen.presses = presses }
			session.Run("terraform init && terraform apply -auto-approve", screen)
			agree(t, session)
		})
	}
	t.Run("no room for the state", func(t *testing.T) {
		session := simulator.NewSession(worldWith(t, "main.tf", queues))
		session.Run("terraform init", &terminal.Recorder{})
		w := session.Snapshot()
		if err := w.Files.WriteLarge("/tmp/full", strings.Repeat("a", world.MaxWorldSize-w.Size()-35_000)); err != nil {
			t.Fatal(err)
		}
		session, screen := simulator.NewSession(w), &terminal.Recorder{}
		if session.Run("terraform apply -auto-approve", screen).Status == 0 || !strings.Contains(screen.Notes.String(), "64 MiB a world") {
			t.Errorf("it said %s%s", screen.Notes.String(), screen.Err.String())
		}
		agree(t, session)
	})
}

func TestOneCtrlCStopsALongEvaluation(t *testing.T) {
	loop := strings.Repeat("length([for a in range(1000) : ", 4) + "1" + strings.Repeat("])", 4)
	asked := &restlessOnce{patience: 5000}
	if status := simulator.NewSession(worldWith(t, "main.tf", "locals { x = "+loop+" }")).Run("terraform console </dev/null", asked).Status; status != 130 {
		t.Errorf("status %d, notes %s", status, asked.Notes.String())
	}
}

// restlessOnce presses Ctrl-C a single time, after it has been asked so often.
type restlessOnce restless

func (r *restlessOnce) Interrupts() int { return min(1, (*restless)(r).Interrupts()) }
