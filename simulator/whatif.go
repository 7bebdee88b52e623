package simulator

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mitchellh/go-wordwrap"

	"tftutor/simulator/internal/shell/proc"
)

func (s *Session) whatIf(p *proc.Process) int {
	scripts := p.Args[1:]
	if len(scripts) < 1 || len(scripts) > 3 || scripts[0] == "terraform" && len(scripts) > 1 || strings.HasPrefix(scripts[0], "-") {
		p.Errorf("usage: whatif 'CMD A' 'CMD B'\nGive one to three commands, each inside its own quotes.\n")
		return statusUsage
	}
	if s.onTrial {
		p.Errorf("whatif: cannot be run inside another whatif\n")
		return 1
	}
	labels := []string{"", "Exit", "Says", "Cloud", "State", "Files", "Next plan", "Coach"}
	var columns [][][]string
	for _, script := range scripts {
		t := s.try(p, script)
		var remarks []string
		for _, remark := range t.remarks {
			remarks = append(remarks, remark.Text)
		}
		columns = append(columns, [][]string{
			{script}, {strconv.Itoa(t.status)}, few(t.said(), "nothing"),
			few(t.cloud(), "unchanged"), few(t.state(), "unchanged"), few(t.files(), "unchanged"), few(t.nextPlan(), ""), remarks,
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
	if s.options.Linear {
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
