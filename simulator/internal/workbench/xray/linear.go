package xray

import (
	"cmp"
	"fmt"
	"strings"

	"tftutor/simulator/inspect"
)

// linearRow is a row of the x-ray, in words that can be read aloud.
func linearRow(r inspect.Row) string {
	words := func(c inspect.Cell) string {
		text := [...]string{inspect.Absent: "no", inspect.Present: "yes", inspect.Unknown: "unknown", inspect.Never: "does not apply"}[c.Presence]
		if c.Changed {
			text += " (just changed)"
		}
		return text
	}
	return fmt.Sprintf("%s: %s\n  config %s, state %s, cloud %s\n", r.Name(), verdict(r), words(r.Config), words(r.State), words(r.Cloud))
}

// linearAttributes gives each value once where the places agree.
func linearAttributes(r inspect.Row) string {
	var b strings.Builder
	b.WriteString(linearRow(r) + "\n")
	for _, a := range r.Attributes() {
		if a.Differs {
			fmt.Fprintf(&b, "%s differs: config %s, state %s, cloud %s\n", a.Name, cmp.Or(a.Config, "none"), cmp.Or(a.State, "none"), cmp.Or(a.Cloud, "none"))
		} else {
			fmt.Fprintf(&b, "%s: %s\n", a.Name, cmp.Or(a.State, a.Cloud, a.Config))
		}
	}
	return b.String()
}
