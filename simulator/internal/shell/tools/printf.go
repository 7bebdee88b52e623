package tools

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tftutor/simulator/internal/shell/proc"
)

// maxWidth is the widest field that package fmt pads.
const maxWidth = 1_000_000

// Printf prints its arguments by a format, which is reused until they run out.
func Printf(p *proc.Process) int {
	args := p.Args[1:]
	if len(args) > 0 && args[0] == "--" {
		args = args[1:]
	} else if len(args) > 0 && args[0] == "-v" {
		return report(p, proc.Unsupported("the option -v"))
	}
	if len(args) == 0 {
		fail(p, "usage: printf format [arguments]")
		return 2
	}
	f := formatter{p: p, args: args[1:]}
	for {
		left := len(f.args)
		if err := f.print(args[0]); err != nil {
			return report(p, err)
		}
		if len(f.args) == 0 || len(f.args) == left || stopped(p) {
			return f.status
		}
	}
}

type formatter struct {
	p      *proc.Process
	args   []string
	status int
}

func (f *formatter) next() (arg string) {
	if len(f.args) > 0 {
		arg, f.args = f.args[0], f.args[1:]
	}
	return arg
}

func (f *formatter) print(format string) error {
	for format != "" && !stopped(f.p) {
		var text string
		var err error
		switch at := strings.IndexAny(format, `\%`); {
		case at < 0:
			text, format = format, ""
		case at > 0:
			text, format = format[:at], format[at:]
		case format[0] == '\\':
			text, format = escape(format[1:])
		default:
			if text, format, err = f.directive(format[1:]); err != nil {
				return err
			}
		}
		write(f.p, text)
	}
	return nil
}

// directive formats the next argument by what follows a percent sign.
func (f *formatter) directive(format string) (text, rest string, err error) {
	rest = strings.TrimLeft(format, "-+ #0123456789.*")
	if rest == "" {
		return "", "", errors.New("`%': missing format character")
	}
	spec, verb := "%"+format[:len(format)-len(rest)], rest[:1]
	for range strings.Count(spec, "*") {
		spec = strings.Replace(spec, "*", strconv.FormatInt(f.integer(), 10), 1)
	}
	for digits := range strings.SplitSeq(strings.TrimLeft(spec, "%-+ #"), ".") {
		if width, _ := strconv.ParseFloat(digits, 64); width > maxWidth {
			return "", "", errors.New("over tftutor's limit of 1,000,000 columns in one field")
		}
	}
	rest = rest[1:]
	switch verb {
	case "%":
		return "%", rest, nil
	case "s":
		return fmt.Sprintf(spec+"s", f.next()), rest, nil
	case "q":
		return fmt.Sprintf(spec+"s", proc.Quote(f.next())), rest, nil
	case "c":
		return fmt.Sprintf(spec+".1s", f.next()), rest, nil
	case "b":
		plain, cut := unescape(f.next())
		if cut {
			rest, f.args = "", nil
		}
		return fmt.Sprintf(spec+"s", plain), rest, nil
	case "d", "i", "u":
		return fmt.Sprintf(spec+"d", f.integer()), rest, nil
	case "x", "X", "o":
		return fmt.Sprintf(spec+verb, uint64(f.integer())), rest, nil
	case "f", "F", "e", "E", "g", "G":
		if !strings.Contains(spec, ".") {
			spec += ".6"
		}
		arg := f.next()
		value, err := strconv.ParseFloat(arg, 64)
		f.check(arg, err)
		return fmt.Sprintf(spec+verb, value), rest, nil
	case "(", "a", "A", "l", "h":
		return "", "", proc.Unsupported("the directive %" + verb)
	}
	return "", "", fmt.Errorf("`%s': invalid format character", verb)
}

func (f *formatter) integer() int64 {
	arg := f.next()
	if len(arg) > 1 && (arg[0] == '\'' || arg[0] == '"') {
		return int64([]rune(arg)[1])
	}
	value, err := strconv.ParseInt(strings.TrimSpace(arg), 0, 64)
	f.check(arg, err)
	return value
}

func (f *formatter) check(arg string, err error) {
	if err != nil && arg != "" {
		f.status = fail(f.p, "%s: invalid number", arg)
	}
}
