package quiz

import (
	"slices"
	"strings"
)

// SameCommand reports whether a typed line means what the wanted one does. Quoting, spacing, the
// spelling of a path, the order of Terraform's options and default arguments make no difference. Nor
// does an option that changes only how the command reports or asks, unless the wanted line has it.
// What makes one to Terraform does: an option after an argument, or quotes that the shell would eat.
func SameCommand(wanted, typed string) bool {
	return sameInAnyOrder(readCommand(wanted), readCommand(typed))
}

// CommandWithin reports whether every word of command is also in line, as in "terraform apply"
// and "echo yes | terraform apply -no-color".
func CommandWithin(command, line string) bool {
	part, whole := texts(readCommand(command).words), texts(readCommand(line).words)
	return len(part) > 0 && !slices.ContainsFunc(part, func(text string) bool { return !slices.Contains(whole, text) })
}

// gradeCommand prefers the option that is closest to the line as typed. So a question can be about
// a cosmetic option, or about the order of -var and -var-file, by listing the other line as wrong.
func (q *Question) gradeCommand(text string) Result {
	typed := readCommand(text)
	var options []commandLine
	for _, option := range q.Options {
		options = append(options, readCommand(option.Text))
	}
	var result Result
	for _, same := range []func(wanted, typed commandLine) bool{sameInOrder, sameInAnyOrder} {
		best := -1
		for at, option := range options {
			if same(option, typed) && (best < 0 || len(option.words) > len(options[best].words)) {
				best = at
			}
		}
		if best >= 0 {
			result = Result{Correct: q.Options[best].Correct, Chosen: []int{best}}
			break
		}
	}
	if result.Correct || strings.TrimSpace(text) == "" {
		return result
	}
	for _, right := range q.Key() {
		if found := differences(options[right], typed); result.Differences == nil || len(found) < len(result.Differences) {
			result.Differences = found
		}
	}
	return result
}

func sameInOrder(wanted, typed commandLine) bool {
	return len(wanted.words) > 0 && slices.Equal(texts(wanted.words), texts(typed.judgedBy(wanted)))
}

func sameInAnyOrder(wanted, typed commandLine) bool {
	return sameInOrder(wanted.withVariablesSorted(), typed.withVariablesSorted())
}

// judgedBy returns the words that count: all but the cosmetic ones that the wanted line does not ask for.
func (l commandLine) judgedBy(wanted commandLine) []word {
	return slices.DeleteFunc(slices.Clone(l.words), func(w word) bool {
		return w.cosmetic && !slices.ContainsFunc(wanted.words, func(other word) bool { return other.name == w.name })
	})
}

// withVariablesSorted stops it from mattering whether a -var comes before or after a -var-file,
// since a question seldom says what the file holds. The standard spelling has them side by side.
func (l commandLine) withVariablesSorted() commandLine {
	isVariable := func(w word) bool { return w.name == "-var" || w.name == "-var-file" }
	l.words = slices.Clone(l.words)
	if start := slices.IndexFunc(l.words, isVariable); start >= 0 {
		end := start
		for end < len(l.words) && isVariable(l.words[end]) {
			end++
		}
		slices.SortStableFunc(l.words[start:end], func(a, b word) int { return strings.Compare(a.variable(), b.variable()) })
	}
	return l
}

// variable returns the name that a -var sets, and nothing for any other word.
func (w word) variable() string {
	if w.name != "-var" {
		return ""
	}
	name, _, _ := strings.Cut(strings.TrimPrefix(w.text, "-var="), "=")
	return name
}
