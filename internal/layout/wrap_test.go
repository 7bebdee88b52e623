package layout

import (
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

func TestWrapLosesNothingAndFitsAtEveryWidth(t *testing.T) {
	const text = "   an \x1b[1mindented line  with -migrate-state\x1b[0m and 日本語の長い言葉 https://example.com/a/long/path end"
	squeeze := func(s string) string { return strings.ReplaceAll(ansi.Strip(s), " ", "") }
	for width := 2; width < 110; width++ {
		rows := Wrap(text, width)
		if squeeze(strings.Join(rows, "")) != squeeze(text) || slices.ContainsFunc(rows, func(row string) bool { return Width(row) > width }) {
			t.Errorf("at width %d: %q", width, rows)
		}
	}
}

func TestAStyleIsClosedAndReopenedAcrossRows(t *testing.T) {
	want := []string{"a \x1b[1mbb\x1b[m", "\x1b[1mcc\x1b[0m d"}
	if got := Wrap("a \x1b[1mbb cc\x1b[0m d", 4); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
