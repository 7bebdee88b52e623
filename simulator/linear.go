package simulator

import (
	"cmp"
	"fmt"
	"strings"

	"tftutor/simulator/inspect"
)

// linearRow is a row of the x-ray, for Options.Linear.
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

// inTurn is sideBySide with one column after another, and words for the marks of differences.
func inTurn(labels []string, columns [][][]string) string {
	var b strings.Builder
	marks := map[string]string{"+": "adds", "-": "removes", "~": "changes"}
	for i, column := range columns {
		fmt.Fprintf(&b, "\nCommand %d of %d: %s\n", i+1, len(columns), column[0][0])
		for row, label := range labels[1:] {
			for _, text := range column[row+1] {
				if mark, name, _ := strings.Cut(text, " "); marks[mark] != "" && label != "Says" {
					text = marks[mark] + " " + name
				}
				fmt.Fprintf(&b, "%s: %s\n", label, text)
			}
		}
	}
	return b.String()
}
