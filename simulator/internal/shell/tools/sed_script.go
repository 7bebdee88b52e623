package tools

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"tftutor/simulator/internal/shell/proc"
)

// sedAddress selects lines. Its kind is 0 when absent, or one of n (a number), $, / and +.
type sedAddress struct {
	kind       byte
	line, step int
	pattern    *regexp.Regexp
}

type sedCommand struct {
	from, to sedAddress
	negated  bool
	verb     byte
	// text is the argument of a, i, c, r, b, t and q, or the replacement of s and y.
	text string
	// jump is where a block ends, or where a branch goes.
	jump int

	pattern       *regexp.Regexp
	global, print bool
	occurrence    int
	letters       *strings.Replacer

	// openedAt is the line where the current range began, or 0 outside one.
	openedAt int
}

type sedParser struct {
	rest     string
	extended bool
	// last is what an empty pattern stands for.
	last *regexp.Regexp
}

func parseSed(script string, extended bool) ([]*sedCommand, error) {
	s := &sedParser{rest: script, extended: extended}
	var commands []*sedCommand
	var open []*sedCommand
	labels := map[string]int{}
	for s.skip(" \t\r\n;"); s.rest != ""; s.skip(" \t\r\n;") {
		c, err := s.command()
		if errors.As(err, new(proc.Unsupported)) {
			return nil, err
		} else if err != nil {
			return nil, fmt.Errorf("-e expression #1, char %d: %w", len(script)-len(s.rest), err)
		}
		switch c.verb {
		case '{':
			open = append(open, c)
		case '}':
			if len(open) == 0 {
				return nil, errors.New("unexpected `}'")
			}
			open[len(open)-1].jump, open = len(commands), open[:len(open)-1]
		case ':':
			labels[c.text] = len(commands)
		}
		commands = append(commands, c)
	}
	if len(open) > 0 {
		return nil, errors.New("unmatched `{'")
	}
	labels[""] = len(commands)
	for _, c := range commands {
		if c.verb == 'b' || c.verb == 't' {
			var known bool
			if c.jump, known = labels[c.text]; !known {
				return nil, fmt.Errorf("can't find label for jump to `%s'", c.text)
			}
		}
	}
	return commands, nil
}

// skip consumes and returns any of the given characters.
func (s *sedParser) skip(chars string) string {
	before := s.rest
	s.rest = strings.TrimLeft(s.rest, chars)
	return before[:len(before)-len(s.rest)]
}

func (s *sedParser) take(prefix string) (taken bool) {
	s.rest, taken = strings.CutPrefix(s.rest, prefix)
	return taken
}

func (s *sedParser) until(chars string) (text string) {
	end := strings.IndexAny(s.rest+"\n", chars)
	text, s.rest = s.rest[:end], s.rest[end:]
	return strings.TrimSpace(text)
}

func (s *sedParser) number() int {
	n, _ := strconv.Atoi(s.skip("0123456789"))
	return n
}

func (s *sedParser) command() (c *sedCommand, err error) {
	c = &sedCommand{}
	if c.from, err = s.address(); err == nil && c.from.kind != 0 && s.take(",") {
		if c.to, err = s.address(); err == nil && c.to.kind == 0 {
			err = errors.New("unexpected `,'")
		}
	}
	c.negated = strings.Contains(s.skip(" \t!"), "!")
	if err != nil {
		return nil, err
	} else if s.rest == "" {
		return nil, errors.New("missing command")
	}
	c.verb, s.rest = s.rest[0], s.rest[1:]
	switch c.verb {
	case '{':
		return c, nil
	case '}', 'd', 'D', 'p', 'P', 'n', 'N', 'g', 'G', 'h', 'H', 'x', '=':
	case '#', 'r':
		c.text = s.until("\n")
	case ':', 'b', 't', 'q', 'Q':
		c.text = s.until(";}\n")
	case 'a', 'i', 'c':
		c.text, err = s.text()
	case 's':
		err = s.substitution(c)
	case 'y':
		err = s.transliteration(c)
	case 'e', 'F', 'l', 'R', 'T', 'v', 'w', 'W', 'z':
		err = proc.Unsupported("the command " + string(c.verb))
	default:
		err = fmt.Errorf("unknown command: `%c'", c.verb)
	}
	s.skip(" \t\r")
	if err == nil && s.rest != "" && !strings.ContainsAny(s.rest[:1], ";}#\n") {
		s.rest, err = s.rest[1:], errors.New("extra characters after command")
		if c.verb == 's' {
			err = errors.New("unknown option to `s'")
		}
	}
	return c, err
}

func (s *sedParser) address() (a sedAddress, err error) {
	s.skip(" ")
	switch {
	case s.rest == "":
	case s.take("$"):
		a.kind = '$'
	case s.take("+"):
		a.kind, a.line = '+', s.number()
	case s.rest[0] >= '0' && s.rest[0] <= '9':
		a.kind, a.line = 'n', s.number()
		if s.take("~") {
			a.step = s.number()
		}
	case s.rest[0] == '/' || (len(s.rest) > 1 && s.take(`\`)):
		delimiter := s.rest[0]
		s.rest = s.rest[1:]
		pattern, ok := s.delimited(delimiter, true)
		if !ok {
			return a, errors.New("unterminated address regex")
		}
		a.kind = '/'
		a.pattern, err = s.compile(pattern, s.take("I"))
	}
	return a, err
}

// delimited consumes text up to and including an unescaped delimiter.
func (s *sedParser) delimited(delimiter byte, isPattern bool) (string, bool) {
	var text strings.Builder
	for i := 0; i < len(s.rest); i++ {
		start := i
		switch char := s.rest[i]; {
		case char == delimiter:
			s.rest = s.rest[i+1:]
			return text.String(), true
		case char == '\\' && i+1 < len(s.rest):
			i++
			if s.rest[i] == delimiter && (isPattern || delimiter != '&') {
				start = i
			}
		case char == '[' && isPattern:
			i = max(i, bracketEnd(s.rest, i))
		}
		text.WriteString(s.rest[start : i+1])
	}
	s.rest = ""
	return "", false
}

func (s *sedParser) pair(verb byte) (left, right string, err error) {
	if s.rest != "" {
		delimiter := s.rest[0]
		s.rest = s.rest[1:]
		left, _ = s.delimited(delimiter, verb == 's')
		if right, ok := s.delimited(delimiter, false); ok {
			return left, right, nil
		}
	}
	return "", "", fmt.Errorf("unterminated `%c' command", verb)
}

func (s *sedParser) compile(pattern string, ignoreCase bool) (*regexp.Regexp, error) {
	if pattern == "" && s.last == nil {
		return nil, errors.New("no previous regular expression")
	} else if pattern == "" {
		return s.last, nil
	}
	expr, err := translate(pattern, s.extended)
	if err == nil {
		s.last, err = compile(expr, ignoreCase)
	}
	return s.last, err
}

func (s *sedParser) substitution(c *sedCommand) (err error) {
	var pattern string
	if pattern, c.text, err = s.pair('s'); err != nil {
		return err
	}
	flags := s.skip("gpiImMew0123456789")
	if at := strings.IndexAny(flags, "mMew"); at >= 0 {
		return proc.Unsupported("the flag " + flags[at:at+1] + " of s")
	}
	c.global, c.print = strings.Contains(flags, "g"), strings.Contains(flags, "p")
	c.occurrence, _ = strconv.Atoi(strings.Trim(flags, "gpiI"))
	if c.pattern, err = s.compile(pattern, strings.ContainsAny(flags, "iI")); err != nil {
		return err
	}
	for i := 0; i+1 < len(c.text); i++ {
		if c.text[i] == '\\' {
			i++
			if c.text[i] <= '9' && int(c.text[i])-'0' > c.pattern.NumSubexp() {
				return fmt.Errorf("invalid reference \\%c on `s' command's RHS", c.text[i])
			}
		}
	}
	return nil
}

func (s *sedParser) transliteration(c *sedCommand) error {
	left, right, err := s.pair('y')
	if err != nil {
		return err
	}
	left, _ = unescape(left)
	right, _ = unescape(right)
	from, to := strings.Split(left, ""), strings.Split(right, "")
	if len(from) != len(to) {
		return errors.New("strings for `y' command are different lengths")
	}
	var pairs []string
	for i := range from {
		pairs = append(pairs, from[i], to[i])
	}
	c.letters = strings.NewReplacer(pairs...)
	return nil
}

// text reads the argument of a, i or c, in either the one-line or the classic form.
func (s *sedParser) text() (string, error) {
	s.skip(" \t")
	if s.rest == "" {
		return "", errors.New("expected \\ after `a', `c' or `i'")
	}
	if s.take(`\`) {
		s.take("\n")
	}
	var text strings.Builder
	for ; s.rest != "" && s.rest[0] != '\n'; s.rest = s.rest[1:] {
		char := s.rest[0]
		if char == '\\' && len(s.rest) > 1 {
			s.rest = s.rest[1:]
			char = controlCharacter(s.rest[0])
		}
		text.WriteByte(char)
	}
	return text.String() + "\n", nil
}

// controlCharacter returns what a letter stands for after a backslash.
func controlCharacter(letter byte) byte {
	if i := strings.IndexByte("ntr", letter); i >= 0 {
		return "\n\t\r"[i]
	}
	return letter
}
