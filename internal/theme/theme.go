// Package theme holds every colour and text style of the app.
//
// Body text keeps the terminal's own colours, and no style carries a meaning that a word or a
// symbol beside it does not. Nothing here queries the terminal.
package theme

import (
	"cmp"
	"io"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

// The names of the themes. Auto suits itself to the terminal.
const (
	Auto    = "auto"
	Dark    = "dark"
	Light   = "light"
	Sixteen = "16"
	Mono    = "mono"
)

// Names returns the names that a learner can choose from.
func Names() []string { return []string{Auto, Dark, Light, Sixteen, Mono} }

// Theme is a set of styles.
type Theme struct {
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

// New returns the theme of this name. Any other name is taken for Auto. Found is what the terminal
// has said of its background.
func New(name string, found Background, getenv func(string) string) *Theme {
	switch {
	case name == Dark:
		return build(termenv.ANSI256, richPalette(OnDark))
	case name == Light:
		return build(termenv.ANSI256, richPalette(OnLight))
	case !Adapts(name, getenv):
		return build(termenv.ANSI, Palette{})
	}
	background := cmp.Or(found, declared(getenv))
	if name == Sixteen || !rich(getenv) {
		return build(termenv.ANSI, basicPalette(background))
	}
	return build(termenv.ANSI256, richPalette(background))
}

// Adapts reports whether the colours of a theme depend on the background.
func Adapts(name string, getenv func(string) string) bool {
	return name == Sixteen || name != Dark && name != Light && name != Mono && getenv("NO_COLOR") == ""
}

// Unstyled returns the theme for text that goes into a pipe.
func Unstyled() *Theme { return build(termenv.Ascii, Palette{}) }

// Linear returns the theme of the plain line mode.
func Linear() *Theme {
	t := build(termenv.Ascii, Palette{})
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

func build(profile termenv.Profile, p Palette) *Theme {
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(profile)
	plain := renderer.NewStyle()
	colour := func(number string) lipgloss.Style {
		if number == "" {
			return plain
		}
		return plain.Foreground(lipgloss.Color(number))
	}
	return &Theme{
		Palette: p, Styled: profile != termenv.Ascii,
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
