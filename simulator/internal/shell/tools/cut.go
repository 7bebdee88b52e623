package tools

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tftutor/simulator/internal/shell/limit"
	"tftutor/simulator/internal/shell/proc"
)

// Cut prints chosen fields or characters of each line.
func Cut(p *proc.Process) int {
	o, ok := usage{options: "d|delimiter= f|fields= c|b|characters|bytes= s|only-delimited complement", lacks: "nz"}.parse(p)
	if !ok {
		return 1
	}
	if o.has("f") == o.has("c") {
		return fail(p, "you must specify a list of bytes, characters, or fields")
	}
	separator := ""
	if o.has("f") {
		if separator = cmp.Or(o.value("d"), "\t"); len(separator) != 1 {
			return fail(p, "the delimiter must be a single character")
		}
	}
	chosen, err := parseRanges(o.value("f") + o.value("c"))
	if err != nil {
		return report(p, err)
	}
	lines, status := readLines(p, o.operands)
	var out []string
	for _, line := range lines {
		if !strings.Contains(line, separator) {
			if !o.has("s") {
				out = append(out, line)
			}
			continue
		}
		var kept []string
		for i, part := range strings.Split(line, separator) {
			if chosen(i+1) != o.has("complement") {
				kept = append(kept, part)
			}
		}
		out = append(out, strings.Join(kept, separator))
	}
	writeLines(p, out)
	return status
}

// parseRanges reads a list such as 1,3-5,7- and returns the test for a position.
func parseRanges(list string) (func(int) bool, error) {
	var ranges [][2]int
	for item := range strings.SplitSeq(list, ",") {
		from, to, isRange := strings.Cut(item, "-")
		if !isRange {
			to = from
		}
		low, lowErr := strconv.Atoi(cmp.Or(from, "1"))
		high, highErr := strconv.Atoi(cmp.Or(to, strconv.Itoa(limit.Value)))
		if lowErr != nil || highErr != nil || low < 1 || high < low || from+to == "" {
			return nil, fmt.Errorf("invalid range '%s': positions are numbered from 1", item)
		}
		ranges = append(ranges, [2]int{low, high})
	}
	return func(position int) bool {
		return slices.ContainsFunc(ranges, func(r [2]int) bool { return r[0] <= position && position <= r[1] })
	}, nil
}
