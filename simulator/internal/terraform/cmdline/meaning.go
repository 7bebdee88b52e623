package cmdline

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// Word is an option or an operand, in the one spelling that stands for all that mean the same.
type Word struct {
	Text string
	// Option is the option's name. It is empty for an operand.
	Option string
	// Cosmetic marks an option that, on this line, changes only how the command reports, asks or waits.
	Cosmetic bool
}

// Canonical returns the command's name and the rest of the line, so that two lines that mean the
// same give equal results. Options are sorted, and those overridden or left at their default are
// dropped. Order is kept only where it decides which value wins.
func (i *Invocation) Canonical() (command string, words []Word) {
	if dir := path.Clean(i.Chdir); dir != "." {
		words = append(words, Word{Text: "-chdir=" + dir, Option: "chdir"})
	}
	if i.Command == nil {
		return "", words
	}
	if i.Help {
		return i.Command.Name, append(words, Word{Text: "-help", Option: "help"})
	}
	i = i.withoutAliases()
	for _, option := range i.effectiveOptions() {
		text := "-" + option.Name + "=" + option.Value
		if flag, _ := i.Command.Flag(option.Name); flag.Kind == Bool && option.Value == "true" {
			text = "-" + option.Name
		}
		words = append(words, Word{Text: text, Option: option.Name, Cosmetic: i.isCosmetic(option.Name)})
	}
	for _, operand := range i.effectiveOperands() {
		words = append(words, Word{Text: operand})
	}
	return i.Command.Name, words
}

// withoutAliases returns a copy that uses the main name of each command and option.
func (i *Invocation) withoutAliases() *Invocation {
	plain := *i
	plain.Options = slices.Clone(i.Options)
	drop := func(name string) {
		plain.Options = slices.DeleteFunc(plain.Options, func(o Option) bool { return o.Name == name })
	}
	if sub, ok := strings.CutPrefix(i.Command.Name, "env "); ok {
		plain.Command = Find("workspace " + sub)
	}
	switch {
	case i.Command.Name == "apply" && i.Bool("destroy") && len(i.Operands) == 0:
		plain.Command = Find("destroy")
		drop("destroy")
	case i.Command.Name == "init" && i.Bool("force-copy"):
		drop("migrate-state")
	}
	if i.Command.Name == "init" && i.Given("cloud") && !i.Given("backend") {
		drop("cloud")
		plain.Options = append(plain.Options, Option{"backend", i.Text("cloud")})
	}
	return &plain
}

func (i *Invocation) effectiveOptions() []Option {
	var kept []Option
	for _, option := range i.Options {
		flag, _ := i.Command.Flag(option.Name)
		overridden := flag.Kind != List && option.Value != i.Text(option.Name)
		option.Value = cleanValue(flag, option.Value)
		unset := cmp.Or(flag.Default, map[Kind]string{Bool: "false", Number: "0", Duration: "0s"}[flag.Kind])
		if flag.Kind == List || !overridden && option.Value != unset {
			kept = append(kept, option)
		}
	}
	slices.SortStableFunc(kept, func(a, b Option) int { return strings.Compare(i.sortKey(a), i.sortKey(b)) })
	return slices.Compact(kept)
}

// sortKey is the same for options whose order matters: those that may set the same name.
func (i *Invocation) sortKey(option Option) string {
	name, _, _ := strings.Cut(option.Value, "=")
	switch option.Name {
	case "var", "var-file":
		if i.Given("var-file") {
			return "var"
		}
		return "var " + name
	case "backend-config":
		if slices.ContainsFunc(i.List(option.Name), isBackendFile) {
			return option.Name
		}
		return option.Name + " " + name
	}
	return option.Name + " " + option.Value
}

func isBackendFile(value string) bool { return !strings.Contains(value, "=") }

func cleanValue(flag Flag, value string) string {
	switch {
	case value == "", flag.Name == "filter": // test compares a filter with the files' names as text
		return value
	case flag.Value == "DIR":
		return path.Clean(value)
	case flag.Value == "FILE", flag.Name == "backend-config" && isBackendFile(value):
		return CleanFile(value)
	}
	return value
}

// CleanFile returns the shortest spelling of a file's path. A slash at the end stays, since it names no file.
func CleanFile(name string) string {
	if name == "" || strings.HasSuffix(name, "/") {
		return name
	}
	return path.Clean(name)
}

func (i *Invocation) effectiveOperands() []string {
	clean, unset := func(operand string) string { return operand }, ""
	switch i.Command.Name {
	case "fmt", "validate":
		clean, unset = path.Clean, "."
	case "providers mirror":
		clean = path.Clean
	case "apply", "show", "state push":
		clean = CleanFile
	case "login", "logout":
		clean, unset = strings.ToLower, "app.terraform.io"
	}
	var operands []string
	for _, operand := range i.Operands {
		operands = append(operands, clean(operand))
	}
	if unset != "" && slices.Equal(operands, []string{unset}) {
		return nil
	}
	return operands
}

func (i *Invocation) isCosmetic(option string) bool {
	command := i.Command.Name
	savedPlan := command == "apply" && len(i.Operands) > 0
	switch option {
	case "no-color", "compact-warnings", "lock-timeout", "detailed-exitcode", "diff", "list", "verbose":
		return true
	case "input":
		// A migration has to ask, and fails when it may not.
		return !i.Bool("migrate-state")
	case "write":
		return i.Bool("check")
	case "auto-approve", "destroy":
		return savedPlan
	case "json":
		if command == "apply" || command == "destroy" {
			return savedPlan || i.Bool("auto-approve")
		}
		// The other commands exist to print data, so its form is their result.
		return slices.Contains([]string{"init", "plan", "refresh", "test", "validate"}, command) && !i.Bool("migrate-state")
	}
	return false
}
