package lab

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// Edit is a change to one file.
type Edit struct {
	// File is named as from the folder that the solution is in at that step.
	File string
	// New says that the file was not there. Its Hunks then add every line.
	New   bool
	Hunks []Hunk
}

// Hunk is some changed lines, among those around them.
type Hunk struct {
	// Start is the number of its first line, once the hunks above it have been made.
	Start int
	Lines []Line
}

// Line is a line of a Hunk, without its line break.
type Line struct {
	Change Change
	Text   string
}

// Change is what an edit does with a line. Its value is the line's mark in a diff.
type Change string

// The changes.
const (
	Kept    Change = " "
	Removed Change = "-"
	Added   Change = "+"
)

func hunksBetween(before, after string) (hunks []Hunk) {
	const context = 3
	diff, _ := udiff.ToUnifiedDiff("", "", before, udiff.Lines(before, after), context) // the edits are its own
	grown := 0
	for _, found := range diff.Hunks {
		hunk := Hunk{Start: found.FromLine + grown}
		for _, line := range found.Lines {
			change := Kept
			switch line.Kind {
			case udiff.Equal:
			case udiff.Insert:
				change = Added
				grown++
			case udiff.Delete:
				change = Removed
				grown--
			}
			hunk.Lines = append(hunk.Lines, Line{change, strings.TrimRight(line.Content, "\r\n")})
		}
		keepBlocksWhole(hunk.Lines)
		hunks = append(hunks, hunk)
	}
	return hunks
}

// keepBlocksWhole gives an added block its own closing brace, where the diff lends it that of the block above.
func keepBlocksWhole(lines []Line) {
	borrowed := -1
	for i, line := range lines {
		switch {
		case line == Line{Added, "}"} && borrowed < 0:
			borrowed = i
		case line == Line{Kept, "}"} && borrowed >= 0:
			lines[borrowed].Change, lines[i].Change = Kept, Added
			borrowed = -1
		case line.Change != Added:
			borrowed = -1
		}
	}
}
