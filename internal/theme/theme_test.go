package theme

import (
	"math"
	"strconv"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

func environment(variables map[string]string) func(string) string {
	return func(name string) string { return variables[name] }
}

// luminance and contrast are those of WCAG 2, where 4.5 is the mark for text and 3 for bold text and graphics.
func luminance(rgb uint32) (sum float64) {
	for i, weight := range []float64{0.0722, 0.7152, 0.2126} {
		level := float64(rgb>>(8*i)&0xff) / 0xff
		if level <= 0.04045 {
			sum += weight * level / 12.92
		} else {
			sum += weight * math.Pow((level+0.055)/1.055, 2.4)
		}
	}
	return sum
}

func contrast(a, b uint32) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x, y) / min(x, y)
}

// xterm returns a colour as xterm shows it.
func xterm(t *testing.T, colour string) uint32 {
	number, err := strconv.Atoi(colour)
	if err != nil {
		t.Fatal(err)
	}
	if basic := []uint32{0, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd}; number < len(basic) {
		return basic[number]
	}
	r, g, b, _ := ansi.IndexedColor(number).RGBA()
	return r>>8<<16 | g>>8<<8 | b>>8
}

func TestEveryColourReadsOnItsBackground(t *testing.T) {
	const white, cream, black, charcoal = 0xffffff, 0xfdf6e3, 0x000000, 0x1e1e1e
	for name, c := range map[string]struct {
		palette Palette
		least   map[uint32]float64
	}{
		"dark":             {richPalette(OnDark), map[uint32]float64{black: 4.5, charcoal: 4.5}},
		"light":            {richPalette(OnLight), map[uint32]float64{white: 4.5, cream: 4.3}},
		"either":           {richPalette(Unknown), map[uint32]float64{white: 3.99, black: 4.4, cream: 3.5, charcoal: 3.5}},
		"sixteen":          {basicPalette(OnDark), map[uint32]float64{black: 4.5}},
		"sixteen on light": {basicPalette(OnLight), map[uint32]float64{white: 4.5}},
	} {
		p := c.palette
		for background, least := range c.least {
			lowest := math.Inf(1)
			for _, colour := range []string{p.Accent, p.Muted, p.Good, p.Bad, p.Warn, p.Info, p.Code, p.Number} {
				if colour != "" {
					lowest = min(lowest, contrast(xterm(t, colour), background))
				}
			}
			if t.Logf("%s on %06x: %.2f", name, background, lowest); lowest < least {
				t.Errorf("%s on %06x has a contrast under %v", name, background, least)
			}
			if p.Border != "" && contrast(xterm(t, p.Border), background) < 2.3 {
				t.Errorf("%s on %06x has lines that fade away", name, background)
			}
		}
	}
}

func TestAutoFollowsWhatIsKnownOfTheTerminal(t *testing.T) {
	for name, c := range map[string]struct {
		term, declared, noColour string
		found                    Background
		want                     Palette
	}{
		"nothing known":          {term: "xterm-256color", want: richPalette(Unknown)},
		"declared light":         {term: "xterm-256color", declared: "0;default;15", want: richPalette(OnLight)},
		"declared dark":          {term: "xterm-256color", declared: "15;0", want: richPalette(OnDark)},
		"declared in vain":       {term: "xterm-256color", declared: "default;default", want: richPalette(Unknown)},
		"the answer prevails":    {term: "xterm-256color", declared: "15;0", found: OnLight, want: richPalette(OnLight)},
		"sixteen colours":        {term: "linux", want: basicPalette(OnDark)},
		"sixteen on a light one": {term: "xterm", found: OnLight, want: basicPalette(OnLight)},
		"NO_COLOR":               {term: "xterm-256color", noColour: "1", found: OnLight},
	} {
		getenv := environment(map[string]string{"TERM": c.term, "COLORFGBG": c.declared, "NO_COLOR": c.noColour})
		if got := New(Auto, c.found, getenv).Palette; got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
