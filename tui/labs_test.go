package tui

import (
	"strings"
	"testing"
	"time"

	"tftutor/progress"
	"tftutor/tui/internal/savedworld"
	"tftutor/tui/internal/screen"
)

const migrate = "terraform init -migrate-state -force-copy"

func onWorkbench(t testing.TB, width, height int, start Request) *driver {
	d := newcomer(t)
	d.course = "workbench"
	d.must(d.store.Choose(progress.Exam, "none"))
	d.start(width, height, start, nil)
	return d
}

func TestGoldenViewsOfALab(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {160, 50}} {
		d := onWorkbench(t, size[0], size[1], Lab{})
		d.golden("labs")
		d.press("<enter>")
		d.golden("brief")
		d.press("<enter>")
		d.ready()
		d.press("<ctrl+n>")
		d.golden("lab")
		d.run("terraform init -reconfigure")
		d.golden("coach")
		d.run("undo")
		d.run(migrate)
		d.press("<enter>")
		d.golden("debrief")
		d.press("<esc>")
		d.run("cloud set $(terraform state show aws_vpc.main | grep -o 'vpc-[0-9a-f]*' | head -1) tags.Team=web; clear")
		d.press("<ctrl+x>")
		d.golden("xray")
		d.press("<enter>")
		d.golden("attributes")
		d.press("<esc>", "<esc>")
		d.run("cloud fail create aws_subnet; terraform apply -auto-approve -replace=aws_subnet.app > /dev/null 2>&1")
		d.press("<ctrl+x>", "<right>")
		d.golden("graph")
	}
}

func TestALabIsKeptSolvedAndLeadsOn(t *testing.T) {
	d := onWorkbench(t, 80, 24, Lesson{ID: "terraform-init"})
	d.press("l", "<enter>")
	d.run("terraform init -reconfigure")
	d.run("hint")
	if d.summary().Traps["init-reconfigure"].IsZero() || len(d.summary().Labs) > 0 {
		t.Errorf("traps %v, labs %v", d.summary().Traps, d.summary().Labs)
	}
	d.press("<ctrl+y>")
	d.see("A backend is where")

	d.start(80, 24, Lab{ID: "move"}, nil)
	d.see("begun, 1 of 2 goals", "Continue")
	d.press("<enter>")
	d.ready()
	d.press("<ctrl+n>")
	d.see("✓○ 1 of 2", "Hint 2 of 2")
	d.press("<ctrl+n>")
	d.lacks("-force-copy")
	d.press("y")
	d.see("-force-copy")
	d.press("reset", "<enter>", "<esc>")
	d.see("✓○ 1 of 2")
	d.press("reset", "<enter>", "y")
	d.see("○○ 0 of 2")
	d.run(migrate)
	d.see("Lab solved")
	finished := d.summary().Labs["move"]
	if finished.IsZero() {
		t.Error("the lab was not recorded")
	}
	d.press("<enter>", "<enter>")
	d.see("Leave a note", "not begun")

	d.now = d.now.Add(time.Hour)
	d.start(80, 24, LabShell{ID: "move"}, nil)
	if d.ready(); !d.summary().Labs["move"].Equal(finished) {
		t.Error("opening a solved lab recorded it again")
	}
	d.start(80, 24, Lab{ID: "move"}, nil)
	d.pick("Start afresh")
	d.press("1")
	d.ready()
	d.see("○○ 0 of 2", "ctrl+n hint")
}

func TestAnExamLabGivesNoHelpAndIsSavedApart(t *testing.T) {
	d := onWorkbench(t, 160, 50, nil)
	d.start(160, 50, screen.ExamLab{ID: "move", Key: "exam/1", Deadline: d.now.Add(time.Minute)}, nil)
	d.run("terraform init -reconfigure")
	d.run("undo")
	d.run("hint")
	d.press("<ctrl+n>", "<ctrl+x>")
	d.run("cp old.tfstate new.tfstate")
	d.see("undo is turned off", "hint is turned off", "0:01:00 left")
	for _, help := range []string{"Coach", "X-ray", "Hint 1", "✓", "solved"} {
		d.lacks(help)
	}
	d.now = d.now.Add(time.Minute)
	d.run("rm new.tfstate")
	d.see("Time is up")

	w, err := savedworld.Load(d.store, "exam/1")
	d.must(err)
	attempt, err := d.model.config.Library.Lab("move").Begin()
	d.must(err)
	if report := attempt.Grade(w); !report.Passed() {
		t.Errorf("the saved world fails:\n%s", report)
	}
	if own, _ := SavedWorld(d.store, "move"); own != nil || len(d.summary().Labs)+len(d.summary().Traps) > 0 {
		t.Error("the exam left a mark on the lab or on progress")
	}
}

func thousandObjects(t testing.TB) *driver {
	d := onWorkbench(t, 160, 50, Sandbox{})
	d.run(`echo 'resource "terraform_data" "n" { count = 1000 }' > main.tf; terraform apply -auto-approve > /dev/null`)
	d.run(`terraform taint 'terraform_data.n[777]'`)
	return d
}

func TestAThousandObjectsFoldBehindTheMismatch(t *testing.T) {
	d := thousandObjects(t)
	if view := d.view(); !strings.Contains(view, "tainted") || strings.Index(view, "tainted  ") > strings.Index(view, "terraform_data.n ×999") {
		t.Errorf("the mismatch is not above one fold:\n%s", view)
	}
	d.press("<ctrl+x>", "<down>", "<enter>", "<end>")
	d.see("▸   terraform_data.n[999]")
	d.press("<ctrl+x>")
	d.lacks("X-ray")
}

func BenchmarkKeyInAnXRayOfAThousand(b *testing.B) {
	d := thousandObjects(b)
	d.press("<ctrl+x>", "<down>", "<enter>")
	for b.Loop() {
		d.press("<pgdown>", "<pgup>")
		d.model.View()
	}
}
