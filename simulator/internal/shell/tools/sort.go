package tools

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tftutor/simulator/internal/shell/proc"
)

// sortKey is a range of fields, counted from 1, and how to compare it. A zero end is the line's.
type sortKey struct {
	start, end int
	flags      string
}

// Sort sorts lines by their bytes, as in the C locale.
func Sort(p *proc.Process) int {
	o, ok := usage{
		options: "r|reverse n|numeric-sort u|unique f|ignore-case V|version-sort b|ignore-leading-blanks s|stable " +
			"k|key= t|field-separator= o|output=",
		lacks: "cCdghimMRSTz",
	}.parse(p)
	if !ok {
		return 2
	}
	keys, err := sortKeys(o)
	if err != nil {
		return 1 + report(p, err)
	}
	lines, status := readLines(p, o.operands)
	if status != 0 {
		return 2
	}
	byKeys := func(a, b string) (order int) {
		for i := 0; i < len(keys) && order == 0; i++ {
			order = keys[i].compare(keys[i].of(a, o.value("t")), keys[i].of(b, o.value("t")))
		}
		return order
	}
	slices.SortStableFunc(lines, func(a, b string) int {
		if order := byKeys(a, b); order != 0 || o.has("u") || o.has("s") {
			return order
		} else if o.has("r") {
			return strings.Compare(b, a)
		}
		return strings.Compare(a, b)
	})
	if o.has("u") {
		lines = slices.CompactFunc(lines, func(a, b string) bool { return byKeys(a, b) == 0 })
	}
	if !o.has("o") {
		writeLines(p, lines)
	} else if err := rewrite(p, o.value("o"), strings.Join(append(lines, ""), "\n")); err != nil {
		return 1 + fail(p, "open failed: %s: %s", o.value("o"), proc.Reason(err))
	}
	return 0
}

func sortKeys(o options) ([]sortKey, error) {
	const modifiers = "rnfVb"
	global := ""
	for _, flag := range strings.Split(modifiers, "") {
		if o.has(flag) {
			global += flag
		}
	}
	if !o.has("k") {
		return []sortKey{{start: 1, flags: global}}, nil
	}
	var keys []sortKey
	for _, spec := range o.values["k"] {
		from, to, _ := strings.Cut(spec, ",")
		start, startErr := strconv.Atoi(strings.TrimRight(from, modifiers))
		end, endErr := strconv.Atoi(strings.TrimRight(cmp.Or(to, "0"), modifiers))
		if strings.Contains(spec, ".") {
			return nil, proc.Unsupported("a key inside a field")
		} else if startErr != nil || endErr != nil || start < 1 || end < 0 {
			return nil, fmt.Errorf("invalid field specification '%s'", spec)
		}
		own := strings.TrimLeft(from, "0123456789") + strings.TrimLeft(to, "0123456789")
		keys = append(keys, sortKey{start, end, cmp.Or(own, global)})
	}
	return keys, nil
}

// of returns the key's part of a line. Without a separator, a field includes the blanks before it.
func (k sortKey) of(line, separator string) string {
	if k.start == 1 && k.end == 0 {
		return line
	}
	var fields []string
	if separator != "" {
		fields = strings.Split(line, separator)
	}
	for rest := line; separator == "" && rest != ""; {
		word := strings.TrimLeft(rest, " \t")
		end := len(rest) - len(word) + strings.IndexAny(word+" ", " \t")
		fields, rest = append(fields, rest[:end]), rest[end:]
	}
	end := min(cmp.Or(k.end, len(fields)), len(fields))
	return strings.Join(fields[min(k.start-1, end):end], separator)
}

func (k sortKey) compare(a, b string) int {
	has := func(flag string) bool { return strings.Contains(k.flags, flag) }
	if has("r") {
		a, b = b, a
	}
	if has("b") {
		a, b = strings.TrimLeft(a, " \t"), strings.TrimLeft(b, " \t")
	}
	switch {
	case has("n"):
		return cmp.Compare(leadingFloat(a), leadingFloat(b))
	case has("V"):
		return compareVersions(a, b)
	case has("f"):
		return strings.Compare(strings.ToUpper(a), strings.ToUpper(b))
	}
	return strings.Compare(a, b)
}

// leadingFloat returns the decimal number that text starts with, or 0.
func leadingFloat(text string) float64 {
	text = strings.TrimLeft(text, " \t")
	rest := strings.TrimLeft(strings.TrimPrefix(text, "-"), "0123456789")
	if fraction, ok := strings.CutPrefix(rest, "."); ok {
		rest = strings.TrimLeft(fraction, "0123456789")
	}
	number, _ := strconv.ParseFloat(text[:len(text)-len(rest)], 64)
	return number
}

// compareVersions compares runs of digits as numbers, and what lies between them as text.
func compareVersions(a, b string) int {
	split := func(text string) (words, number, rest string) {
		at := strings.IndexAny(text+"0", "0123456789")
		rest = strings.TrimLeft(text[at:], "0123456789")
		return text[:at], strings.TrimLeft(text[at:len(text)-len(rest)], "0"), rest
	}
	for a != "" || b != "" {
		wordsA, numberA, restA := split(a)
		wordsB, numberB, restB := split(b)
		if order := cmp.Or(strings.Compare(wordsA, wordsB), len(numberA)-len(numberB), strings.Compare(numberA, numberB)); order != 0 {
			return order
		}
		a, b = restA, restB
	}
	return 0
}
