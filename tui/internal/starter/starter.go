// Package starter builds the projects that the shell opens on: the sandbox, the first run, proofs and drills.
package starter

import (
	"cmp"
	"path"

	"tftutor/progress/study"
	"tftutor/simulator/world"
	"tftutor/tui/internal/savedworld"
	"tftutor/tui/internal/screen"
)

// PressEsc is how the shell is left on a screen.
const PressEsc = "press Esc"

const folder = world.Home + "/hello"

const configuration = `variable "greeting" {
  type    = string
  default = "Hello"
}

resource "random_pet" "name" {
  length = 2
}

resource "local_file" "hello" {
  filename = "hello.txt"
  content  = "${var.greeting}, ${random_pet.name.id}!\n"
}

output "name" {
  value = random_pet.name.id
}
`

// World returns a world with the project in ~/hello. An empty release is the default one.
func World(release string) (*world.World, error) {
	w := world.New()
	w.Terraform, w.Dir = cmp.Or(release, w.Terraform), folder
	if err := w.Files.MkdirAll(w.Dir); err != nil {
		return nil, err
	}
	return w, w.Files.Write(path.Join(w.Dir, "main.tf"), configuration)
}

// Sandbox is the learner's own project. Unless a release is named, it starts on that of their exam.
func Sandbox(standing study.Standing, release string) screen.Project {
	exam, _ := standing.Exam()
	return screen.Project{
		ID: savedworld.SandboxKey, Title: "Sandbox",
		Start: func() (*world.World, error) { return World(cmp.Or(release, exam.Terraform)) },
		Notes: []string{"Your sandbox is simulated, and saved after every command. Try `ls`, `edit main.tf`, `terraform init` or `help`."},
	}
}
