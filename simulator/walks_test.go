package simulator_test

import (
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"tftutor/simulator"
	"tftutor/simulator/terminal"
	"tftutor/simulator/world"
)

// TestWalks covers what cannot be recorded from real Terraform: other clouds, and the cloud command.
// A walk is a txtar file whose comment holds commands. "$ " starts one that must succeed, and "! " one that
// must fail. Below it, "> " types an answer, "- " gives text that it must not print, and any
// other line text that it must, whatever the spacing.
func TestWalks(t *testing.T) {
	paths, err := filepath.Glob("testdata/walks/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no walks found: %v", err)
	}
	for _, name := range paths {
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			archive, w := txtar.Parse([]byte(read(t, name))), world.New()
			for _, file := range archive.Files {
				target := world.Resolve(w.Dir, file.Name)
				if w.Files.Create(target, string(file.Data)) != nil {
					t.Fatalf("cannot write %s", file.Name)
				}
			}
			session := simulator.NewSession(w)
			for _, step := range walkSteps(string(archive.Comment)) {
				takeStep(t, session, step)
			}
		})
	}
}

func walkSteps(text string) (steps [][]string) {
	for line := range strings.Lines(text) {
		switch line = strings.TrimRight(line, "\n"); {
		case line == "" || strings.HasPrefix(line, "#"):
		case strings.HasPrefix(line, "$ ") || strings.HasPrefix(line, "! "):
			steps = append(steps, []string{line})
		default:
			steps[len(steps)-1] = append(steps[len(steps)-1], line)
		}
	}
	return steps
}

// typist is a Recorder whose answers count as typed by a person.
type typist struct{ terminal.Recorder }

func (*typist) Interactive() bool { return true }

func takeStep(t *testing.T, session *simulator.Session, step []string) {
	t.Helper()
	screen := &typist{}
	for _, line := range step[1:] {
		if answer, ok := strings.CutPrefix(line, "> "); ok {
			screen.Answers = append(screen.Answers, answer)
		}
	}
	status := session.Run(step[0][2:], screen).Status
	printed := screen.All.String() + screen.Notes.String()
	if (status == 0) != (step[0][0] == '$') {
		t.Fatalf("%s\nended with status %d:\n%s", step[0], status, printed)
	}
	squeeze := func(text string) string {
		return strings.Join(strings.Fields(strings.ReplaceAll(text, "│", "")), " ")
	}
	for _, line := range step[1:] {
		text, unwanted := strings.CutPrefix(line, "- ")
		if !strings.HasPrefix(line, "> ") && strings.Contains(squeeze(printed), squeeze(text)) == unwanted {
			t.Errorf("%s\nfails the check %q:\n%s", step[0], line, printed)
		}
	}
}
