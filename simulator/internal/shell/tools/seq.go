package tools

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"tftutor/simulator/internal/shell/limit"
	"tftutor/simulator/internal/shell/proc"
)

// Seq prints a range of numbers.
func Seq(p *proc.Process) int {
	// A negative number is an operand, though it looks like an option.
	if at := slices.IndexFunc(p.Args, func(arg string) bool { return leadingFloat(arg) != 0 || arg == "0" }); at > 0 && p.Args[at-1] != "-s" {
		p.Args = slices.Insert(slices.Clone(p.Args), at, "--")
	}
	o, ok := usage{options: "s|separator= w|equal-width", lacks: "f", leading: true}.parse(p)
	switch {
	case !ok:
		return 1
	case len(o.operands) == 0:
		return fail(p, "missing operand")
	case len(o.operands) > 3:
		return fail(p, "extra operand '%s'", o.operands[3])
	}
	count := len(o.operands)
	texts := slices.Concat(o.operands[:count-1], []string{"1", "1"}[count-1:], o.operands[count-1:])
	var numbers [3]float64
	decimals, width := 0, 0
	for i, text := range texts {
		var err error
		if numbers[i], err = strconv.ParseFloat(text, 64); err != nil || math.IsNaN(numbers[i]) {
			return fail(p, "invalid floating point argument: '%s'", text)
		}
		if _, fraction, _ := strings.Cut(text, "."); i < 2 {
			decimals = max(decimals, len(fraction))
		}
	}
	first, step, last := numbers[0], numbers[1], numbers[2]
	if step == 0 {
		return fail(p, "invalid Zero increment value: '%s'", texts[1])
	}
	if o.has("w") {
		width = max(len(fmt.Sprintf("%.*f", decimals, first)), len(fmt.Sprintf("%.*f", decimals, last)))
	}
	var out strings.Builder
	for i, separator := 0.0, ""; i <= (last-first)/step+1e-9 && !stopped(p); i, separator = i+1, cmp.Or(o.value("s"), "\n") {
		fmt.Fprintf(&out, "%s%0*.*f", separator, width, decimals, first+i*step)
		if out.Len() > limit.Value {
			return report(p, limit.ErrValue)
		}
	}
	if out.Len() > 0 {
		write(p, out.String()+"\n")
	}
	return 0
}
