// Package theme holds every colour and text style of the app.
//
// Body text keeps the terminal's own colours, and no style carries a meaning that a word or a
// symbol beside it does not. Choosing a theme never queries the terminal.
package theme

import (
	"io"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

// The names of the themes. Auto picks one of the others from the environment.
const (
	Auto    = "auto"
	Dark    = "dark"
	Light   = "light"
	Sixteen = "16"
	Mono    = "mono"
)

// Names returns the names that a learner can choose from.
func Names() []string { return []string{Auto, Dark, Light, Sixteen, Mono} }

// Palette holds terminal colour numbers. An empty one is the terminal's default.
type Palette struct {
	Accent, Muted, Border, Good, Bad, Warn, Info, Code, Number string
}

// Theme is a set of styles.
type Theme struct {
	Name    string
	Palette Palette
	// Styled is false when text must hold no escape sequence at all.
	Styled bool
	// Linear is for text that may be read aloud: words take the place of rules, frames and marks.
	Linear bool

	Plain, Bold, Muted, Border, Accent, Title lipgloss.Style
	Good, Bad, Warn, Info, Code, Number       lipgloss.Style
	// Badge is a filled label, Cursor the text cursor, and Match a search result.
	Badge, Cursor, Match lipgloss.Style
}

// New returns the theme of this name. Any other name is taken for Auto.
func New(name string, getenv func(string) string) *Theme {
	switch name {
	case Dark:
		return build(name, termenv.ANSI256, Palette{
			Accent: "141", Muted: "246", Border: "240", Good: "78", Bad: "203", Warn: "214", Info: "75", Code: "80", Number: "209",
		})
	case Light:
		return build(name, termenv.ANSI256, Palette{
			Accent: "56", Muted: "242", Border: "249", Good: "28", Bad: "160", Warn: "130", Info: "25", Code: "23", Number: "125",
		})
	case Sixteen:
		return build(name, termenv.ANSI, Palette{Accent: "5", Good: "2", Bad: "1", Warn: "3", Info: "6", Code: "6", Number: "3"})
	case Mono:
		return build(name, termenv.ANSI, Palette{})
	}
	return New(detect(getenv), getenv)
}

// Unstyled returns the theme for text that goes into a pipe.
func Unstyled() *Theme { return build("unstyled", termenv.Ascii, Palette{}) }

// Linear returns the theme of the plain line mode.
func Linear() *Theme {
	t := build("linear", termenv.Ascii, Palette{})
	t.Linear = true
	return t
}

// Mark returns a symbol or, in a linear theme, what stands in for it.
func (t *Theme) Mark(symbol, linear string) string {
	if t.Linear {
		return linear
	}
	return symbol
}

func detect(getenv func(string) string) string {
	term, colours := getenv("TERM"), getenv("COLORFGBG")
	rich := strings.Contains(term, "256color") || getenv("COLORTERM") != "" || getenv("WT_SESSION") != ""
	switch {
	case getenv("NO_COLOR") != "":
		return Mono
	case !rich:
		return Sixteen
	case strings.HasSuffix(colours, ";7"), strings.HasSuffix(colours, ";15"):
		return Light
	}
	return Dark
}

func build(name string, profile termenv.Profile, p Palette) *Theme {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(profile)
	renderer.SetHasDarkBackground(name != Light)
	plain := renderer.NewStyle()
	colour := func(number string) lipgloss.Style {
		if number == "" {
			return plain
		}
		return plain.Foreground(lipgloss.Color(number))
	}
	return &Theme{
		Name: name, Palette: p, Styled: profile != termenv.Ascii,
		Plain: plain, Bold: plain.Bold(true),
		Muted: colour(p.Muted).Faint(p.Muted == ""), Border: colour(p.Border).Faint(p.Border == ""),
		Accent: colour(p.Accent), Title: colour(p.Accent).Bold(true),
		Good: colour(p.Good), Bad: colour(p.Bad), Warn: colour(p.Warn), Info: colour(p.Info),
		Code: colour(p.Code), Number: colour(p.Number),
		Badge:  colour(p.Accent).Reverse(true).Bold(true),
		Cursor: plain.Reverse(true),
		Match:  colour(p.Warn).Reverse(true),
	}
}
