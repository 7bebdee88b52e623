package owneditor

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestAnEditorsLineKeepsItsBackslashesAndQuotes(t *testing.T) {
	spaced := filepath.Join(t.TempDir(), "Program Files (x86) ed.exe")
	if err := os.WriteFile(spaced, nil, 0o755); err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string][]string{
		`C:\Tools\npp.exe -multiInst`:             {`C:\Tools\npp.exe`, "-multiInst"},
		`"C:\Program Files\ed.exe" -u C:\my\rc`:   {`C:\Program Files\ed.exe`, "-u", `C:\my\rc`},
		`'C:\Program Files\ed.exe' --wait`:        {`C:\Program Files\ed.exe`, "--wait"},
		`"\\server\share\ed.exe"`:                 {`\\server\share\ed.exe`},
		`/opt/my\ editor/ed -c "say \"hi\""`:      {"/opt/my editor/ed", "-c", `say "hi"`},
		spaced + ` -multiInst "-title=two words"`: {spaced, "-multiInst", "-title=two words"},
	} {
		if got, err := command(func(string) string { return line }); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s gives %q, %v", line, got, err)
		}
	}
}
