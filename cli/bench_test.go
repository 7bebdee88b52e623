//go:build unix

package cli

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"

	"tftutor/content"
	"tftutor/lessons"
)

// BenchmarkFirstScreen runs from starting the program to Today's arrival on a terminal.
func BenchmarkFirstScreen(b *testing.B) {
	for _, reviews := range []int{0, 100_000} {
		b.Run(fmt.Sprint(reviews, " reviews"), func(b *testing.B) {
			env := []string{"TFTUTOR_HOME=" + b.TempDir(), "TERM=xterm-256color"}
			importer := exec.Command(binary, "import", historyFile(b, reviews))
			importer.Env = env
			if output, err := importer.CombinedOutput(); err != nil {
				b.Fatalf("%v: %s", err, output)
			}
			for b.Loop() {
				app := exec.Command(binary)
				app.Env = env
				screen, err := pty.StartWithSize(app, &pty.Winsize{Cols: 80, Rows: 24})
				if err != nil {
					b.Fatal(err)
				}
				for seen, buffer := []byte{}, make([]byte, 4096); !bytes.Contains(seen, []byte("Mastery")); {
					n, err := screen.Read(buffer)
					if seen = append(seen, buffer[:n]...); err != nil {
						b.Fatalf("%v after %q", err, seen)
					}
				}
				b.StopTimer()
				_, _, _ = app.Process.Kill(), app.Wait(), screen.Close()
				b.StartTimer()
			}
		})
	}
}

// historyFile writes a progress export with an exam chosen, and a review every ten minutes until now.
func historyFile(b *testing.B, reviews int) string {
	library, err := lessons.Load(content.FS)
	if err != nil {
		b.Fatal(err)
	}
	var export strings.Builder
	export.WriteString(`{"format":"tftutor-progress","version":1,"events":[{"id":"exam","kind":"setting","subject":"exam","value":"associate"}`)
	for i := range reviews {
		at := time.Now().Add(time.Duration(i-reviews) * 10 * time.Minute).UnixMilli()
		fmt.Fprintf(&export, `,{"id":"%d","kind":"review","subject":%q,"value":"3","at":%d,"ordinal":%[3]d}`, i, library.Cards[i%len(library.Cards)].ID, at)
	}
	path := filepath.Join(b.TempDir(), "history.json")
	if err := os.WriteFile(path, []byte(export.String()+"]}"), 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}
