package cmdline

import (
	"slices"
	"strconv"
	"time"
)

// Option is an option as it was given. The value of a Bool, Number or Duration is in normal form.
type Option struct{ Name, Value string }

// Invocation is a parsed command line.
type Invocation struct {
	// Chdir is the value of the global -chdir option.
	Chdir string
	// Command is nil when the line names none.
	Command *Command
	Help    bool
	// Options is in the order typed.
	Options  []Option
	Operands []string
}

// Given reports whether the option was typed.
func (i *Invocation) Given(name string) bool {
	return slices.ContainsFunc(i.Options, func(o Option) bool { return o.Name == name })
}

// Text returns an option's last value, or else its default.
func (i *Invocation) Text(name string) string {
	for _, option := range slices.Backward(i.Options) {
		if option.Name == name {
			return option.Value
		}
	}
	if i.Command == nil {
		return ""
	}
	flag, _ := i.Command.Flag(name)
	return flag.Default
}

// Bool returns the value of a Bool option.
func (i *Invocation) Bool(name string) bool { return i.Text(name) == "true" }

// Number returns the value of a Number option.
func (i *Invocation) Number(name string) int {
	n, _ := strconv.Atoi(i.Text(name))
	return n
}

// Duration returns the value of a Duration option.
func (i *Invocation) Duration(name string) time.Duration {
	d, _ := time.ParseDuration(i.Text(name))
	return d
}

// List returns every value of an option.
func (i *Invocation) List(name string) []string {
	var values []string
	for _, option := range i.Options {
		if option.Name == name {
			values = append(values, option.Value)
		}
	}
	return values
}
