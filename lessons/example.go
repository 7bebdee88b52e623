package lessons

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"tftutor/internal/fences"
	"tftutor/simulator"
	"tftutor/simulator/terminal"
	"tftutor/simulator/world"
)

// Example is a project from a lesson that opens in the shell.
type Example struct {
	ID, Title string
	// Terraform is the release that it runs on.
	Terraform string
	// Dir is the project's folder under the home folder.
	Dir string
	// Files holds the files that the project starts with.
	Files map[string]string
	// Setup is a script that runs unseen before the learner takes over.
	Setup string
	// Try tells the learner what to do there, a step an item.
	Try []string
	// Steps holds the edits and console fences that the lesson goes on to show, in order. Their
	// lines, like Line, are those of the lesson's file.
	Steps []fences.Fence
	Line  int
	// MemoryLimit is that of simulator.Options.
	MemoryLimit int64
}

// World returns a new world with the example's files in ~/Dir, that folder current, and Setup run.
// It fails if the last command of Setup does.
func (e *Example) World() (*world.World, error) {
	w := world.New()
	w.Dir = path.Join(world.Home, e.Dir)
	if e.Terraform != "" {
		w.Terraform = e.Terraform
	}
	if err := w.Files.CreateTree(w.Dir, e.Files); err != nil {
		return nil, fmt.Errorf("example %s: %w", e.ID, err)
	}
	if strings.TrimSpace(e.Setup) == "" {
		return w, nil
	}
	session := simulator.NewSessionWith(w, simulator.Options{MemoryLimit: e.MemoryLimit})
	var unseen terminal.Recorder
	if status := session.Run(e.Setup, &unseen).Status; status != 0 {
		return nil, fmt.Errorf("example %s: its setup ended with status %d:\n%s%s", e.ID, status, &unseen.Err, &unseen.Notes)
	}
	return session.Snapshot(), nil
}

// Instructions returns all that the lesson tells the learner to do in the example, or shows being done.
func (e *Example) Instructions() string {
	texts := slices.Clone(e.Try)
	for _, fence := range e.Steps {
		texts = append(texts, fence.Text)
	}
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}

// Write puts a file into the example's folder in w.
func (e *Example) Write(w *world.World, name, text string) error {
	if err := w.Files.Create(path.Join(world.Home, e.Dir, name), text); err != nil {
		return fmt.Errorf("example %s: %w", e.ID, err)
	}
	return nil
}
