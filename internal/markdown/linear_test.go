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
	// A tree is Terraform's own output, and its indentation says the same.
	drawn, tree := regexp.MustCompile(`[\x1b─-◿•]`), regexp.MustCompile(`^[ │]*[├└]── `)
	for _, lesson := range library.Lessons {
		for _, row := range New(theme.Linear()).Rows(lesson.Body, 80) {
			if drawn.MatchString(row) && !tree.MatchString(row) {
				t.Errorf("%s: %s", lesson.ID, row)
			}
		}
	}
}

func TestUnframeLeavesOtherBarsAlone(t *testing.T) {
	if got := Unframe("╷\n│ Error: Bad\n│ \n│   on main.tf\n╵\n│ mine\n"); got != "\nError: Bad\n\n  on main.tf\n\n│ mine\n" {
		t.Errorf("got %q", got)
	}
}
