package labsheet

import (
	"strings"
	"testing"

	"tftutor/internal/markdown"
	"tftutor/internal/theme"
	"tftutor/lessons/lab"
)

func TestASolutionIsShownAsEditsAndCommands(t *testing.T) {
	l := &lab.Lab{
		Dir: "a", Terraform: "1.6", Goals: func() ([]lab.Goal, error) { return nil, nil },
		Files: map[string]string{"a.txt": "one\ntwo\nthree\nfour\n"},
		Solution: lab.Route{Script: "#!/bin/sh\n# Edit it,\n# twice.\nsed -i s/two/2/ a.txt; sed -i /four/d a.txt\n" +
			"cp a.txt b.txt # Keep a copy.\necho '{}' >terraform.tfstate\nmkdir c\ncd c\ncat >d.txt <<'EOF'\n# ```\nEOF\nrm ../b.txt\n# Done.\n"},
	}
	attempt, err := l.Begin()
	if err != nil {
		t.Fatal(err)
	}
	const rest = "\nKeep a copy.\nRun:\n│ cp a.txt b.txt\n│ echo '{}' >terraform.tfstate\n│ mkdir c\n│ cd c\n\nCreate d.txt:\n│ # ```\n\nRun:\n│ rm ../b.txt\n\nDone."
	for style, want := range map[*theme.Theme]string{
		theme.Unstyled(): "Edit a.txt, from line 1:\n│   one\n│ - two\n│ + 2\n│   three\n│ - four\n" + rest,
		theme.Linear(): "In a.txt, at line 2, replace 1 line:\n    two\nwith 1 line:\n    2\nIn a.txt, at line 4, remove 1 line:\n    four\n" +
			strings.ReplaceAll(rest, "│ ", "    "),
	} {
		rows := Sheet{Theme: style, Markdown: markdown.New(style), Lab: l}.Solution(attempt.Steps(), 80)
		if got := strings.Join(rows[2:], "\n"); got != "Edit it, twice.\n"+want {
			t.Errorf("got:\n%s\nwant:\n%s", got, want)
		}
	}
}
