// Package whatif runs commands on copies of the world, and shows their outcomes side by side.
package whatif

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mitchellh/go-wordwrap"

	"tftutor/simulator/internal/shell/proc"
	"tftutor/simulator/terminal"
)

// Runner runs a script on a fresh copy of the world.
type Runner func(script string, t terminal.Terminal) Outcome

// Run is the whatif command. With linear, it prints one outcome after another, to be read aloud.
func Run(p *proc.Process, run Runner, linear bool) int {
	scripts := p.Args[1:]
	if len(scripts) < 1 || len(scripts) > 3 || scripts[0] == "terraform" && len(scripts) > 1 || strings.HasPrefix(scripts[0], "-") {
		p.Errorf("usage: whatif 'CMD A' 'CMD B'\nGive one to three commands, each inside its own quotes.\n")
		return proc.StatusUsage
	}
	labels := []string{"", "Exit", "Says", "Cloud", "State", "Files", "Next plan", "Coach"}
	var columns [][][]string
	for _, script := range scripts {
		screen := &approver{process: p}
		o := run(script, screen)
		o.output = screen.All.String()
		columns = append(columns, [][]string{
			{script}, {strconv.Itoa(o.Status)}, few(o.said(), "nothing"),
			few(o.cloud(), "unchanged"), few(o.state(), "unchanged"), few(o.files(), "unchanged"), few(o.nextPlan(), ""), o.Remarks,
		})
	}
	if p.Context.Err() != nil {
		return 1
	}
	width, _ := strconv.Atoi(p.World.Vars["COLUMNS"].Value)
	if width < 40 || width > 400 {
		width = 78
	}
	outcomes := sideBySide(labels, columns, width)
	if linear {
		outcomes = inTurn(labels, columns)
	}
	p.Printf("%s\nEach ran on a copy, with yes for every approval. Nothing has changed.\n", outcomes)
	return 0
}

// sideBySide draws columns, each of which has some lines for every label.
func sideBySide(labels []string, columns [][][]string, width int) string {
	const labelWidth, gap = 9, " │ "
	each := (width-labelWidth)/len(columns) - len([]rune(gap))
	var b strings.Builder
	for row, label := range labels {
		cells, height := make([][]string, len(columns)), 0
		for i, column := range columns {
			for _, text := range column[row] {
				for line := range strings.SplitSeq(wordwrap.WrapString(text, uint(each)), "\n") {
					for piece := range slices.Chunk([]rune(line), each) {
						cells[i] = append(cells[i], string(piece))
					}
				}
			}
			height = max(height, len(cells[i]))
		}
		for n := range height {
			line := fmt.Sprintf("%-*s", labelWidth, label)
			for _, cell := range cells {
				cell = append(cell, make([]string, height)...)
				line += fmt.Sprintf("%s%-*s", gap, each, cell[n])
			}
			b.WriteString(strings.TrimRight(line, " ") + "\n")
			label = ""
		}
		if row == 0 {
			b.WriteString(strings.Repeat("─", labelWidth) + strings.Repeat("─┼─"+strings.Repeat("─", each), len(columns)) + "\n")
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
