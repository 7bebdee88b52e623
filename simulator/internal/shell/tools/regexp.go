package tools

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"strings"

	"tftutor/simulator/internal/shell/proc"

	"mvdan.cc/sh/v3/pattern"
)

// translate rewrites a POSIX regular expression, with GNU's additions, in Go's syntax.
func translate(pattern string, extended bool) (string, error) {
	var out strings.Builder
	// atStart is set where a repetition has nothing to repeat and ^ is an anchor.
	for i, atStart := 0, true; i < len(pattern); i++ {
		char, escaped := pattern[i], false
		if char == '\\' {
			i++
			if i == len(pattern) {
				return "", errors.New("trailing backslash")
			}
			char, escaped = pattern[i], true
		}
		piece, rest := pattern[i:i+1], pattern[i+1:]
		switch {
		case strings.IndexByte("(){}|+?", char) >= 0:
			if escaped == extended || (atStart && strings.IndexByte("{+?", char) >= 0) {
				piece = `\` + piece
			} else if char == '{' && strings.HasPrefix(rest, ",") {
				piece = "{0"
			}
		case escaped && char >= '1' && char <= '9':
			return "", proc.Unsupported("a back-reference inside a pattern")
		case escaped && (char == '<' || char == '>'):
			piece = `\b`
		case escaped && strings.IndexByte("wWsSbBntr", char) >= 0, escaped && char == 'x' && len(rest) >= 2:
			piece = `\` + piece
		case escaped, char == '*' && atStart, char == '^' && !extended && !atStart:
			piece = regexp.QuoteMeta(piece)
		case char == '$' && !extended && rest != "" && !strings.HasPrefix(rest, `\)`) && !strings.HasPrefix(rest, `\|`):
			piece = `\$`
		case char == '[':
			end := bracketEnd(pattern, i)
			if end < 0 {
				return "", errors.New("unmatched [")
			}
			piece, i = translateBracket(pattern[i:end+1]), end
		}
		out.WriteString(piece)
		atStart = piece == "(" || piece == "|" || piece == "^"
	}
	return out.String(), nil
}

// bracketEnd returns the index of the ] that closes the [ at start, or -1.
func bracketEnd(pattern string, start int) int {
	i := start + 1
	if strings.HasPrefix(pattern[i:], "^") {
		i++
	}
	for first := i; i < len(pattern); i++ {
		if pattern[i] == ']' && i > first {
			return i
		}
		if strings.HasPrefix(pattern[i:], "[:") {
			i += strings.Index(pattern[i:], ":]") + 1
		}
	}
	return -1
}

// translateBracket makes a backslash stand for itself, except in \n, \t and \r.
func translateBracket(bracket string) string {
	return strings.NewReplacer(`\n`, `\n`, `\t`, `\t`, `\r`, `\r`, `\\`, `\\`, `\`, `\\`).Replace(bracket)
}

// compile compiles a translated expression so that, as in POSIX, the longest match wins.
func compile(expr string, ignoreCase bool) (*regexp.Regexp, error) {
	flags := "(?s)"
	if ignoreCase {
		flags = "(?si)"
	}
	re, err := regexp.Compile(flags + expr)
	if invalid := new(syntax.Error); errors.As(err, &invalid) {
		return nil, fmt.Errorf("invalid regular expression: %s", invalid.Code)
	} else if err != nil {
		return nil, err
	}
	re.Longest()
	return re, nil
}

// globMatches reports whether a shell pattern matches all of name. Its * also matches slashes.
func globMatches(glob, name string) bool {
	expr, err := pattern.Regexp(glob, pattern.EntireString)
	if err != nil {
		return glob == name
	}
	matched, _ := regexp.MatchString(expr, name)
	return matched
}
