package theme

import (
	"strconv"
	"strings"

	"github.com/muesli/termenv"
)

// Palette holds terminal colour numbers. An empty one is the terminal's default.
type Palette struct {
	Accent, Muted, Border, Good, Bad, Warn, Info, Code, Number string
}

// Background is what is known of the terminal's background.
type Background int

// The backgrounds.
const (
	Unknown Background = iota
	OnDark
	OnLight
)

// richPalette is for 256 colours. For an unknown background it has mid-tones, which read on white and on black.
func richPalette(background Background) Palette {
	switch background {
	case OnDark:
		return Palette{Accent: "141", Muted: "246", Border: "240", Good: "78", Bad: "203", Warn: "214", Info: "75", Code: "80", Number: "209"}
	case OnLight:
		return Palette{Accent: "56", Muted: "242", Border: "247", Good: "28", Bad: "160", Warn: "130", Info: "25", Code: "23", Number: "125"}
	}
	return Palette{Accent: "99", Muted: "243", Border: "244", Good: "28", Bad: "196", Warn: "130", Info: "31", Code: "30", Number: "133"}
}

// basicPalette is for 16 colours. The usual green, yellow and cyan fade into a light background,
// and the usual red and magenta into a dark one.
func basicPalette(background Background) Palette {
	if background == OnLight {
		return Palette{Accent: "5", Good: "4", Bad: "1", Warn: "5", Info: "4", Code: "4", Number: "1"}
	}
	return Palette{Accent: "13", Good: "2", Bad: "9", Warn: "3", Info: "6", Code: "6", Number: "3"}
}

// declared reads COLORFGBG, which ends in the number of the background's colour.
func declared(getenv func(string) string) Background {
	colours := getenv("COLORFGBG")
	switch number, err := strconv.Atoi(colours[strings.LastIndex(colours, ";")+1:]); {
	case err != nil:
		return Unknown
	case termenv.ANSIColor(number) == termenv.ANSIWhite, number > int(termenv.ANSIBrightBlack):
		return OnLight
	}
	return OnDark
}

func rich(getenv func(string) string) bool {
	return strings.Contains(getenv("TERM"), "256color") || getenv("COLORTERM") != "" || getenv("WT_SESSION") != ""
}
