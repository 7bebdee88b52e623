package tools

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tftutor/simulator/internal/shell/proc"
)

// usage describes a tool's options.
type usage struct {
	// options lists them, separated by spaces. Each has its names separated by "|", and ends in "="
	// if it needs a value, or in "?" if a value may be attached. It is known by its first name.
	options string
	// lacks holds the letters of real options that are not simulated.
	lacks string
	// number is the option that a bare -5 stands for.
	number string
	// leading ends the options at the first operand.
	leading bool
}

// options is a parsed command line.
type options struct {
	values   map[string][]string
	operands []string
}

func (o options) has(name string) bool { return len(o.values[name]) > 0 }

func (o options) value(name string) string {
	if !o.has(name) {
		return ""
	}
	return o.values[name][len(o.values[name])-1]
}

// count returns an option's value as a number that is not negative.
func (o options) count(name string, fallback int) (int, error) {
	if !o.has(name) {
		return fallback, nil
	}
	n, err := strconv.ParseUint(o.value(name), 10, 31)
	if err != nil {
		return 0, fmt.Errorf("invalid number: '%s'", o.value(name))
	}
	return int(n), nil
}

func (u usage) find(name string) (key, suffix string) {
	for option := range strings.FieldsSeq(u.options) {
		bare := strings.TrimRight(option, "=?")
		if names := strings.Split(bare, "|"); slices.Contains(names, name) {
			return names[0], option[len(bare):]
		}
	}
	return "", ""
}

// parse reads the process's arguments as GNU tools do. When it fails, it has said why.
func (u usage) parse(p *proc.Process) (options, bool) {
	o := options{values: map[string][]string{}}
	for args := p.Args[1:]; len(args) > 0; {
		arg := args[0]
		var err error
		args = args[1:]
		switch {
		case arg == "--":
			o.operands, args = append(o.operands, args...), nil
		case len(arg) < 2 || arg[0] != '-':
			o.operands = append(o.operands, arg)
			if u.leading {
				o.operands, args = append(o.operands, args...), nil
			}
		case u.number != "" && strings.Trim(arg[1:], "0123456789") == "":
			o.values[u.number] = append(o.values[u.number], arg[1:])
		case arg == "--help":
			p.Printf("%s takes these options here:\n%s", p.Args[0], u.list())
			return o, false
		case arg[1] == '-':
			args, err = u.long(o, arg, args)
		default:
			args, err = u.short(o, arg[1:], args)
		}
		if err != nil {
			report(p, err)
			return o, false
		}
	}
	return o, true
}

func (u usage) long(o options, arg string, rest []string) ([]string, error) {
	name, value, attached := strings.Cut(arg[2:], "=")
	key, suffix := u.find(name)
	if key == "" || len(name) == 1 {
		return nil, proc.Unsupported("the option --" + name)
	}
	if suffix == "=" && !attached {
		if len(rest) == 0 {
			return nil, fmt.Errorf("option '%s' requires an argument", arg)
		}
		value, rest = rest[0], rest[1:]
	}
	o.values[key] = append(o.values[key], value)
	return rest, nil
}

func (u usage) short(o options, letters string, rest []string) ([]string, error) {
	for i, letter := range letters {
		key, suffix := u.find(string(letter))
		switch {
		case key == "" && strings.ContainsRune(u.lacks, letter):
			return nil, proc.Unsupported("the option -" + string(letter))
		case key == "":
			return nil, fmt.Errorf("invalid option -- '%c'", letter)
		case suffix == "":
			o.values[key] = append(o.values[key], "")
			continue
		}
		value := letters[i+1:]
		if value == "" && suffix == "=" {
			if len(rest) == 0 {
				return nil, fmt.Errorf("option requires an argument -- '%c'", letter)
			}
			value, rest = rest[0], rest[1:]
		}
		o.values[key] = append(o.values[key], value)
		break
	}
	return rest, nil
}

func (u usage) list() string {
	var text strings.Builder
	for option := range strings.FieldsSeq(u.options) {
		names := strings.Split(strings.TrimRight(option, "=?"), "|")
		for i, name := range names {
			names[i] = "--"[:min(len(name), 2)] + name
		}
		text.WriteString("  " + strings.Join(names, ", "))
		if strings.HasSuffix(option, "=") {
			text.WriteString(" VALUE")
		}
		text.WriteString("\n")
	}
	return text.String()
}
