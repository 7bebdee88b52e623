package highlight

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"tftutor/internal/theme"
)

func TestOutputIsColouredAndOtherwiseUnchanged(t *testing.T) {
	dark := theme.New(theme.Dark, theme.Unknown, nil)
	for line, want := range map[string]string{
		`      + id = (known after apply)`:           dark.Good.Render("+"),
		`-/+ resource "a" "b" {`:                     dark.Bad.Render("-") + "/" + dark.Good.Render("+"),
		`      ~ x = 1 -> 2 # forces replacement`:    dark.Bad.Render("# forces replacement"),
		`  # a.b must be replaced`:                   dark.Bad.Bold(true).Render("replaced"),
		`Plan: 0 to add, 0 to change, 2 to destroy.`: dark.Bad.Render("2 to destroy."),
		`│ Error: Unsupported argument`:              dark.Bad.Bold(true).Render("Error: "),
		`- Installing hashicorp/aws v5.100.0...`:     "- Installing",
		`Warning: Deprecated`:                        dark.Warn.Bold(true).Render("Warning: "),
	} {
		if got := Output(dark, line); !strings.Contains(got, want) || ansi.Strip(got) != line {
			t.Errorf("%q became %q, want %q in it", line, got, want)
		}
	}
}

func TestBlockTypesAndArgumentsStandOut(t *testing.T) {
	dark := theme.New(theme.Dark, theme.Unknown, nil)
	rows := Code(dark, "hcl", "moved {\n  from = a.b\n}")
	if !strings.HasPrefix(rows[0], dark.Accent.Render("moved")) || rows[1] != "  "+dark.Info.Render("from")+" = a.b" {
		t.Errorf("got %q", rows)
	}
}

func TestCodeIsColouredAndOtherwiseUnchanged(t *testing.T) {
	dark := theme.New(theme.Dark, theme.Unknown, nil)
	for _, text := range []string{"\nresource \"a\" \"b\" {\n  x = <<E\n${y}\nE\n}\n\n", "x = \"never closed\ny = [for"} {
		if got := strings.Join(Code(dark, "hcl", text), "\n"); got == text || ansi.Strip(got) != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestADiffColoursEveryEditedLine(t *testing.T) {
	dark := theme.New(theme.Dark, theme.Unknown, nil)
	rows := Diff(dark, "-resource {\n+  a = 1\n }")
	if rows[0] != dark.Bad.Render("-resource {") || rows[1] != dark.Good.Render("+  a = 1") || rows[2] != " }" {
		t.Errorf("got %q", rows)
	}
}
