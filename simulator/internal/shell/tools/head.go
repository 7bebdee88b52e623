package tools

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tftutor/simulator/internal/shell/proc"
)

// Head prints the start of each file.
func Head(p *proc.Process) int {
	return printPart(p, "z", func(sign byte, n, total int) (from, to int) {
		if sign == '-' {
			return 0, total - min(n, total)
		}
		return 0, min(n, total)
	})
}

// Tail prints the end of each file.
func Tail(p *proc.Process) int {
	return printPart(p, "fFsz", func(sign byte, n, total int) (from, to int) {
		if sign == '+' {
			return min(max(n-1, 0), total), total
		}
		return total - min(n, total), total
	})
}

// printPart prints the lines or bytes that choose picks, given the count and its first character.
func printPart(p *proc.Process, lacks string, choose func(sign byte, n, total int) (from, to int)) int {
	o, ok := usage{options: "n|lines= c|bytes= q|quiet v|verbose", lacks: lacks, number: "n"}.parse(p)
	if !ok {
		return 1
	}
	count, unit := cmp.Or(o.value("n"), "10"), "lines"
	if o.has("c") {
		count, unit = o.value("c"), "bytes"
	}
	n, err := strconv.Atoi(strings.TrimLeft(count, "+-"))
	if err != nil {
		return fail(p, "invalid number of %s: '%s'", unit, count)
	}
	gap := ""
	return readEach(p, o.operands, "cannot open '%s' for reading: %s", func(name, text string) {
		if o.has("v") || (len(o.operands) > 1 && !o.has("q")) {
			p.Printf("%s==> %s <==\n", gap, name)
			gap = "\n"
		}
		if o.has("c") {
			from, to := choose(count[0], n, len(text))
			write(p, text[from:to])
			return
		}
		lines := slices.Collect(strings.Lines(text))
		from, to := choose(count[0], n, len(lines))
		write(p, strings.Join(lines[from:to], ""))
	})
}
