package markdown

import (
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"tftutor/content"
	"tftutor/internal/theme"
	"tftutor/lessons"
)

func TestPlainRows(t *testing.T) {
	for source, want := range map[string]string{
		"use the flag -migrate-state now": "use the flag\n-migrate-state now",
		"a <NAME> & `a&&not`":             "a <NAME> & `a&&not`",
		"&#27;[2J \x1b[2J &amp;#27;":      "^[[2J ^[[2J &#27;",
		"see [this](lesson:other)":        "see this",
		"- one two three four five":       "• one two three four\n  five",
		"```hcl file=a.tf\n  x = 1\n```":  "╭─ a.tf\n│   x = 1",
		"```diagram\n┌──────────────────────┐\n```":  "┌──────────────────────┐",
		"|Key|Is|\n|-|-|\n|unbreakable|unbreakable|": "• Key: unbreakable\n  Is: unbreakable",
	} {
		if got := strings.Join(New(theme.Unstyled()).Rows(source, 20), "\n"); got != want {
			t.Errorf("%q is drawn as\n%s\nwant\n%s", source, got, want)
		}
	}
}

func course(t testing.TB) []*lessons.Lesson {
	library, err := lessons.Load(content.FS)
	if err != nil {
		t.Fatal(err)
	}
	return library.Lessons
}

func TestEveryLessonFitsAnEightyColumnScreen(t *testing.T) {
	const width = 76
	renderer := New(theme.New(theme.Dark, theme.Unknown, nil))
	for _, lesson := range course(t) {
		rows := renderer.Rows(lesson.Body, width)
		if at := slices.IndexFunc(rows, func(row string) bool { return ansi.StringWidth(row) > width }); at >= 0 {
			t.Errorf("%s: too wide: %s", lesson.ID, rows[at])
		}
	}
}

func BenchmarkLongestLesson(b *testing.B) {
	longest := slices.MaxFunc(course(b), func(a, b *lessons.Lesson) int { return len(a.Body) - len(b.Body) })
	dark := theme.New(theme.Dark, theme.Unknown, nil)
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			New(dark).Page(longest.Body, 76)
		}
	})
	b.Run("resize", func(b *testing.B) {
		renderer := New(dark)
		for b.Loop() {
			renderer.Page(longest.Body, 76)
		}
	})
}
