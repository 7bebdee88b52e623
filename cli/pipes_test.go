//go:build unix

package cli

import (
	"path/filepath"
	"syscall"
	"testing"
)

func TestANamedPipeIsNotWaitedFor(t *testing.T) {
	l := learner{t, t.TempDir()}
	for name, want := range map[string]string{
		"lessons/pipe.md": "not an ordinary file", "labs/pipe.txtar": "not an ordinary file", "proofs/pipe.txtar": "not added",
	} {
		dir := t.TempDir()
		l.expect("Wrote a pack", "pack", "new", dir)
		write(t, dir, "proofs/.keep", "")
		if err := syscall.Mkfifo(filepath.Join(dir, name), 0o600); err != nil {
			t.Fatal(err)
		}
		l.expect(want, "pack", "add", dir, "--name", "team")
	}
	project := t.TempDir()
	write(t, project, "main.tf", "")
	if err := syscall.Mkfifo(filepath.Join(project, "pipe.tf"), 0o600); err != nil {
		t.Fatal(err)
	}
	l.expect("main.tf", "sh", "--from", project, "-c", "ls")
}
