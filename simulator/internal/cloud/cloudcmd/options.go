package cloudcmd

import (
	"fmt"
	"slices"
	"strings"
)

// options is a parsed command line. Of an option that is given twice, the last value counts.
type options struct {
	values   map[string]string
	operands []string
}

func (o options) has(name string) bool {
	_, given := o.values[name]
	return given
}

func (o options) value(name string) string { return o.values[name] }

// parseOptions reads options with one dash or two. known lists them, separated by spaces. Each has
// its names separated by "|", and ends in "=" if it needs a value.
func parseOptions(known string, args []string) (options, error) {
	o := options{values: map[string]string{}}
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		if len(arg) < 2 || arg[0] != '-' {
			o.operands = append(o.operands, arg)
			continue
		}
		name, value, attached := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		key, needsValue := findOption(known, name)
		switch {
		case key == "" && known == "":
			return o, fmt.Errorf("there is no option %s. It takes none", arg)
		case key == "":
			return o, fmt.Errorf("there is no option %s. It takes:\n%s", arg, listOptions(known))
		case needsValue && !attached && len(args) == 0:
			return o, fmt.Errorf("%s needs a value", arg)
		case needsValue && !attached:
			value, args = args[0], args[1:]
		}
		o.values[key] = value
	}
	return o, nil
}

func findOption(known, name string) (key string, needsValue bool) {
	for option := range strings.FieldsSeq(known) {
		bare, needsValue := strings.CutSuffix(option, "=")
		if names := strings.Split(bare, "|"); slices.Contains(names, name) {
			return names[0], needsValue
		}
	}
	return "", false
}

func listOptions(known string) string {
	return "  --" + strings.NewReplacer(" ", "\n  --", "|", ", -", "=", " VALUE").Replace(known)
}
