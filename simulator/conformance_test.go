package simulator_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"tftutor/simulator/scenario"
)

// TestScenarios replays each scenario and compares it with its recording of real Terraform.
// Run one with: go test ./simulator -run TestScenarios/FOLDER/NAME
func TestScenarios(t *testing.T) {
	paths, err := filepath.Glob("testdata/scenarios/*/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no scenarios found: %v", err)
	}
	known := knownDifferences(t)
	for _, path := range paths {
		base := strings.TrimSuffix(path, ".txtar")
		name := filepath.Base(filepath.Dir(base)) + "/" + filepath.Base(base)
		reason, differs := known[name]
		delete(known, name)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, err := scenario.Parse(read(t, path))
			if err != nil {
				t.Fatal(err)
			}
			switch got, want := s.Run(), read(t, base+".want"); {
			case differs && got == want:
				t.Errorf("matches its recording, but is listed as a known difference: %s", reason)
			case !differs && got != want:
				t.Errorf("differs from its recording:\n%s", diff.Diff("terraform", []byte(want), "tftutor", []byte(got)))
			}
		})
	}
	for name := range known {
		t.Errorf("the known difference %s names no scenario", name)
	}
}

func TestExactReleasesNamesScenarios(t *testing.T) {
	for line := range strings.Lines(read(t, "testdata/exact-releases.txt")) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		if _, err := os.Stat("testdata/scenarios/" + strings.TrimSpace(line) + ".want"); err != nil {
			t.Error(err)
		}
	}
}

func knownDifferences(t *testing.T) map[string]string {
	known := map[string]string{}
	for line := range strings.Lines(read(t, "testdata/known-differences.txt")) {
		name, reason, _ := strings.Cut(strings.TrimSpace(line), " ")
		if name == "" || strings.HasPrefix(name, "#") {
			continue
		}
		if known[name] = strings.TrimSpace(reason); known[name] == "" {
			t.Errorf("the known difference %s gives no reason", name)
		}
	}
	return known
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
