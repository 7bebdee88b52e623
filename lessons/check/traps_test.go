package check_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"tftutor/lessons"
	"tftutor/lessons/check"
)

func TestATrapNamesOnlyWhatExists(t *testing.T) {
	for entry, want := range map[string]string{
		"stale-plan: {lesson: a}":          "",
		"stale-bread: {lesson: a}":         `the coach has no trap "stale-bread"`,
		"stale-plan: {lesson: b}":          `"stale-plan" names the lesson "b", which does not exist`,
		"stale-plan: {lesson: a, card: c}": `"stale-plan" names the card "c", which does not exist`,
	} {
		library, err := lessons.Load(fstest.MapFS{
			"lessons/a.md":    {Data: []byte("---\ntitle: A\n---\nText.\n")},
			lessons.TrapsFile: {Data: []byte(entry)},
		})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, problem := range check.Written(library) {
			if problem.File == lessons.TrapsFile {
				got = append(got, problem.Message)
			}
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s: got %q, want %q", entry, got, want)
		}
	}
}
