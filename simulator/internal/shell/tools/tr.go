package tools

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"tftutor/simulator/internal/shell/proc"
)

// Tr replaces, deletes or squeezes bytes.
func Tr(p *proc.Process) int {
	o, ok := usage{options: "d|delete s|squeeze-repeats c|C|complement", lacks: "t", leading: true}.parse(p)
	if !ok {
		return 1
	}
	sets, err := trSets(o)
	if err != nil {
		return report(p, err)
	}
	var becomes [256]byte
	for i := range becomes {
		becomes[i] = byte(i)
	}
	if len(sets) == 2 && !o.has("d") {
		for i, char := range sets[0] {
			becomes[char] = sets[1][min(i, len(sets[1])-1)]
		}
	}
	return readEach(p, nil, "%s: %s", func(_, text string) {
		var out []byte
		for _, char := range []byte(text) {
			if o.has("d") && bytes.IndexByte(sets[0], char) >= 0 {
				continue
			}
			char = becomes[char]
			if repeated := len(out) > 0 && out[len(out)-1] == char; !repeated || !o.has("s") || bytes.IndexByte(sets[len(sets)-1], char) < 0 {
				out = append(out, char)
			}
		}
		write(p, string(out))
	})
}

func trSets(o options) ([][]byte, error) {
	least, most := 1, 2
	if o.has("d") == o.has("s") {
		least = 2
	} else if o.has("d") {
		most = 1
	}
	if len(o.operands) < least {
		return nil, errors.New("missing operand")
	} else if len(o.operands) > most {
		return nil, fmt.Errorf("extra operand '%s'", o.operands[most])
	}
	sets := make([][]byte, len(o.operands))
	for i, operand := range o.operands {
		var err error
		if sets[i], err = expandSet(operand); err != nil {
			return nil, err
		} else if i == 1 && len(sets[i]) == 0 {
			return nil, errors.New("when not truncating set1, string2 must be non-empty")
		}
	}
	if given := sets[0]; o.has("c") {
		sets[0] = bytesWhere(func(char byte) bool { return bytes.IndexByte(given, char) < 0 })
	}
	return sets, nil
}

func bytesWhere(test func(byte) bool) (set []byte) {
	for char := range 256 {
		if test(byte(char)) {
			set = append(set, byte(char))
		}
	}
	return set
}

// expandSet spells out the ranges, classes and escapes in a set.
func expandSet(spec string) (set []byte, err error) {
	next := func() byte {
		char := spec[:1]
		spec = spec[1:]
		if char == `\` {
			if char, spec = escape(spec); char == `\` && strings.HasPrefix(spec, "-") {
				char, spec = "-", spec[1:]
			}
		}
		return char[0]
	}
	for spec != "" {
		if name, rest, closed := strings.Cut(spec, ":]"); closed && strings.HasPrefix(name, "[:") {
			class, err := regexp.Compile("[" + name + ":]]")
			if err != nil {
				return nil, fmt.Errorf("invalid character class '%s'", name[2:])
			}
			set, spec = append(set, bytesWhere(func(char byte) bool { return class.Match([]byte{char}) })...), rest
			continue
		}
		low := next()
		high := low
		if len(spec) > 1 && spec[0] == '-' {
			spec = spec[1:]
			if high = next(); high < low {
				return nil, fmt.Errorf("range-endpoints of '%c-%c' are in reverse collating sequence order", low, high)
			}
		}
		set = append(set, bytesWhere(func(char byte) bool { return low <= char && char <= high })...)
	}
	return set, nil
}
