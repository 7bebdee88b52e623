//go:build unix

package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func contentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func TestAnExportReplacesNothingUnasked(t *testing.T) {
	for _, kind := range []string{"progress", "anki"} {
		t.Run(kind, func(t *testing.T) {
			l, stranger, dir := learner{t, t.TempDir()}, learner{t, t.TempDir()}, t.TempDir()
			l.importCards("first", 2)
			notes := write(t, dir, "notes.txt", "my\tnotes\n")
			l.expect("it holds something else", "export", kind, notes)
			if got := contentOf(t, notes); got != "my\tnotes\n" {
				t.Fatalf("the file now holds %.50q", got)
			}
			l.expect("", "export", kind, notes, "--force")

			l.expect("tftutor keeps your progress", "export", kind, l.store(), "--force")

			l.importCards("second", 1)
			l.expect("", "export", kind, notes)
			stranger.expect("tftutor import", "export", kind, notes)
			if !strings.Contains(contentOf(t, notes), "second 0") {
				t.Error("the export was not refreshed, or an empty history replaced it")
			}
		})
	}
}

func TestRefreshingAnEditedCardExportKeepsTheEdit(t *testing.T) {
	l, file := learner{t, t.TempDir()}, filepath.Join(t.TempDir(), "cards.txt")
	l.importCards("front", 1)
	l.expect("", "export", "anki", file)
	must(t, os.WriteFile(file, []byte(strings.Replace(contentOf(t, file), "front 0", "edited by hand", 1)), 0o600))
	kept := regexp.MustCompile(`kept as (.*)\.\n`).FindStringSubmatch(l.try("export", "anki", file).out)
	if kept == nil || !strings.Contains(contentOf(t, kept[1]), "edited by hand") {
		t.Errorf("the edit is lost: %q", kept)
	}
}

func TestAWriteThatFailsHalfwayLeavesWhatWasThere(t *testing.T) {
	l, dir := learner{t, t.TempDir()}, t.TempDir()
	export := filepath.Join(dir, "cards.txt")
	l.expect("", "export", "anki", export)
	whole := contentOf(t, export)
	for _, args := range []string{"export anki cards.txt", "pack new fresh"} {
		full := exec.Command("sh", "-c", `trap "" XFSZ; ulimit -f 1; exec "$0" `+args, binary)
		full.Dir, full.Env = dir, []string{"TFTUTOR_HOME=" + l.home}
		if out, err := full.CombinedOutput(); err == nil {
			t.Errorf("%s did not fail: %s", args, out)
		}
	}
	if left, _ := os.ReadDir(dir); len(left) != 1 || contentOf(t, export) != whole {
		t.Errorf("the export was cut short, or parts were left: %v", left)
	}
}

func (l learner) newPack(dir, title string) string {
	l.expect("Wrote a pack", "pack", "new", dir)
	l.retitle(dir, title)
	return dir
}

func (l learner) retitle(dir, title string) {
	lesson := contentOf(l.T, filepath.Join(dir, "lessons", "naming.md"))
	write(l.T, dir, "lessons/naming.md", regexp.MustCompile(`(?m)^title: .*`).ReplaceAllString(lesson, "title: "+title))
}

func TestAPackIsNotReplacedByAnotherOfItsName(t *testing.T) {
	l := learner{t, t.TempDir()}
	first, second := l.newPack(filepath.Join(t.TempDir(), "pack"), "First"), l.newPack(filepath.Join(t.TempDir(), "pack"), "Second")
	l.expect("Added pack", "pack", "add", first)
	l.expect("already have a pack called pack", "pack", "add", second)
	l.expect("First", "learn", "pack/naming")

	l.retitle(first, "Revised")
	l.expect("Updated pack", "pack", "add", first)
	l.expect("Revised", "learn", "pack/naming")
	l.expect("Updated pack", "pack", "add", second, "--replace")
	l.expect("Second", "learn", "pack/naming")
}

func TestAPackThatLivesInTheDataFolderKeepsItsFiles(t *testing.T) {
	l := learner{t, t.TempDir()}
	home := l.newPack(filepath.Join(l.home, "packs", "mine"), "At home")
	others := []string{".git/HEAD", "NOTES.md", "lessons/.draft.md"}
	for _, name := range others {
		write(t, home, name, "mine")
	}
	holdsOthers := func(dir string) {
		t.Helper()
		for _, name := range others {
			contentOf(t, filepath.Join(dir, name))
		}
	}
	keptIn := func(args ...string) string {
		t.Helper()
		got := l.try(args...)
		_, rest, _ := strings.Cut(got.out, "kept in ")
		return strings.TrimSuffix(rest, ".\n")
	}
	l.expect("Added mine", "pack", "add", home)
	holdsOthers(home)

	outside := l.newPack(filepath.Join(t.TempDir(), "mine"), "From outside")
	l.expect("already have another pack", "pack", "add", outside)
	earlier := keptIn("pack", "add", outside, "--replace")
	holdsOthers(home)
	if !strings.Contains(contentOf(t, filepath.Join(earlier, "lessons", "naming.md")), "At home") {
		t.Error("the lesson that was written in the data folder is lost")
	}
	holdsOthers(keptIn("pack", "remove", "mine"))
}
