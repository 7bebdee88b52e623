package tools

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tftutor/simulator/internal/shell/proc"
)

// Wc counts lines, words, characters and bytes.
func Wc(p *proc.Process) int {
	o, ok := usage{options: "l|lines w|words m|chars c|bytes", lacks: "L"}.parse(p)
	if !ok {
		return 1
	}
	columns := []string{"l", "w", "c"}
	if len(o.values) > 0 {
		columns = slices.DeleteFunc([]string{"l", "w", "m", "c"}, func(name string) bool { return !o.has(name) })
	}
	width, size := 1, 0
	for _, name := range o.operands {
		info, _ := stat(p, name)
		size += info.Size
	}
	if len(columns) > 1 || len(o.operands) > 1 {
		width = len(strconv.Itoa(size))
		if len(o.operands) == 0 || slices.Contains(o.operands, "-") {
			width = 7
		}
	}
	printRow := func(counts map[string]int, name string) {
		var cells []string
		for _, column := range columns {
			cells = append(cells, fmt.Sprintf("%*d", width, counts[column]))
		}
		if len(o.operands) > 0 {
			cells = append(cells, name)
		}
		p.Printf("%s\n", strings.Join(cells, " "))
	}
	total := map[string]int{}
	status := readEach(p, o.operands, "%s: %s", func(name, text string) {
		counts := map[string]int{
			"l": strings.Count(text, "\n"), "w": len(strings.Fields(text)), "m": utf8.RuneCountInString(text), "c": len(text),
		}
		for column, n := range counts {
			total[column] += n
		}
		printRow(counts, name)
	})
	if len(o.operands) > 1 {
		printRow(total, "total")
	}
	return status
}
