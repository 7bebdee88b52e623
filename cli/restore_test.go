//go:build unix

package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (l learner) store() string { return filepath.Join(l.home, "progress.db") }

func (l learner) backups() []string {
	found, _ := filepath.Glob(filepath.Join(l.home, "backups", "*"))
	return found
}

func (l learner) importCards(prefix string, count int) {
	var rows strings.Builder
	for i := range count {
		fmt.Fprintf(&rows, "%s %d\tback\n", prefix, i)
	}
	l.expect(fmt.Sprint(count, " added"), "import", write(l.T, l.TempDir(), "cards.tsv", rows.String()))
}

// redate gives the latest backup another day's name.
func (l learner) redate(date string) {
	all := l.backups()
	must(l.T, os.Rename(all[len(all)-1], filepath.Join(l.home, "backups", "progress-"+date+".db")))
}

func TestRestoreBringsBackTheMostThatTheBackupsHold(t *testing.T) {
	for name, date := range map[string]string{"yesterday": "2020-01-01", "the future": "2999-01-01", "today": ""} {
		t.Run(name, func(t *testing.T) {
			l := learner{t, t.TempDir()}
			l.importCards("early", 200)
			if date != "" {
				l.redate(date)
			}
			must(t, os.Truncate(l.store(), 0))
			l.importCards("late", 201)
			l.expect("your own cards: 200", "restore")
			if got := len(recorded(t, l.home).OwnCards); got != 401 {
				t.Errorf("%d cards, want 401", got)
			}
			l.expect("Nothing to restore", "restore")
		})
	}
}

func TestAWeekOnANewStoreDoesNotPushOutTheOldBackup(t *testing.T) {
	l := learner{t, t.TempDir()}
	l.importCards("early", 5)
	l.redate("2020-01-01")
	must(t, os.Remove(l.store()))
	l.expect("run: tftutor restore", "export", "progress")
	for day := range 9 {
		l.importCards(fmt.Sprint("day", day), 1)
		l.redate(fmt.Sprint("2020-02-0", day+1))
	}
	if got := len(l.backups()); got != 8 {
		t.Errorf("%d backups, want seven and the old one", got)
	}
	l.expect("your own cards: 5", "restore")
}

func TestRestoreLeavesASoundStoreBesideAnOrphanedLog(t *testing.T) {
	l := learner{t, t.TempDir()}
	l.importCards("card", 50)
	x := launch(t, l.home, "sh")
	x.See("Sandbox")
	x.Type("seq 20000 > numbers; echo done-$?\r")
	x.See("done-0")
	x.Settle()
	x.Signal(os.Kill)
	x.Wait()
	must(t, os.Rename(l.store(), filepath.Join(t.TempDir(), "moved.db")))
	l.expect("your own cards: 50", "restore")
	if got := len(recorded(t, l.home).OwnCards); got != 50 {
		t.Errorf("%d cards, want 50", got)
	}
	if kept, _ := filepath.Glob(l.store() + ".damaged-*-wal"); len(kept) != 1 {
		t.Errorf("the log was not kept: %v", kept)
	}
}

// useShell types a line into the shell on a real terminal, and quits.
func (l learner) useShell(line, want string, args ...string) {
	l.Helper()
	x := launch(l.T, l.home, append([]string{"sh"}, args...)...)
	x.See("$")
	x.Type(line + "; echo status-$?\r")
	x.See("status-0", want)
	x.Type("exit\r")
	x.Wait()
}

func TestTheSandboxIsBackedUpAndRestored(t *testing.T) {
	l := learner{t, t.TempDir()}
	l.useShell("seq 1000 1100 > mine.txt", "")
	if len(l.backups()) != 1 {
		t.Fatalf("backups: %v", l.backups())
	}
	must(t, os.Remove(l.store()))
	l.useShell("echo newer | tr n N > later.txt", "")
	l.expect("the sandbox", "restore")
	l.useShell("tail -1 mine.txt; cat ~/before-restore/hello/later.txt", "1100 Newer")

	// The store has now outgrown those backups, so they bring back nothing that was deleted on purpose.
	l.useShell("rm mine.txt", "")
	l.expect("Nothing to restore", "restore")
}

// holders lists the files of the data folder that hold a text.
func (l learner) holders(text string) (found []string) {
	must(l.T, filepath.Walk(l.home, func(path string, info os.FileInfo, err error) error {
		if data, _ := os.ReadFile(path); strings.Contains(string(data), text) {
			found = append(found, path)
		}
		if err == nil && !info.IsDir() && info.Mode().Perm()&0o077 != 0 {
			l.Errorf("others can read %s", path)
		}
		return err
	}))
	return found
}

func TestSecretsStayOutOfTheStore(t *testing.T) {
	l, project := learner{t, t.TempDir()}, t.TempDir()
	write(t, project, "main.tf", "variable \"token\" {}\n")
	l.useShell("true remembered", "")
	must(t, os.Chmod(l.store(), 0o644))
	l.useShell("export TF_VAR_token=s3cr3t; history", "2 exit 3 export TF_VAR_token", "--from", project)
	l.useShell(" true s3cr3t", "")
	if found := l.holders("s3cr3t"); len(found) > 0 {
		t.Errorf("the secret is in %v", found)
	}
	if found := l.holders("remembered"); len(found) != 2 {
		t.Errorf("an ordinary line is in %v, want the store and its backup", found)
	}
	l.redate("2020-01-01")
	l.useShell("history -c", "")
	if found := l.holders("remembered"); len(found) > 0 {
		t.Errorf("after history -c the line is in %v", found)
	}
}
