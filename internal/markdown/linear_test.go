package markdown

import (
	"regexp"
	"testing"

	"tftutor/content"
	"tftutor/internal/theme"
	"tftutor/lessons"
)

func TestLinearLessonsDrawNothing(t *testing.T) {
	library, err := lessons.Load(content.FS)
	if err != nil {
		t.Fatal(err)
	}
	drawn := regexp.MustCompile(`[\x1b─-◿•]`)
	for _, lesson := range library.Lessons {
		for _, row := range New(theme.Linear()).Rows(lesson.Body, 80) {
			if drawn.MatchString(row) {
				t.Errorf("%s: %s", lesson.ID, row)
			}
		}
	}
}

func TestUnframeMakesAListOfATree(t *testing.T) {
	if got := Unframe(".\n├── a\n│   └── b\n└── c\n    └── d\n"); got != ".\n- a\n    - b\n- c\n    - d\n" {
		t.Errorf("got %q", got)
	}
}

func TestUnframeLeavesOtherBarsAlone(t *testing.T) {
	if got := Unframe("╷\n│ Error: Bad\n│ \n│   on main.tf\n╵\n│ mine\n"); got != "\nError: Bad\n\n  on main.tf\n\n│ mine\n" {
		t.Errorf("got %q", got)
	}
}
