package quiz

import (
	"fmt"
	"slices"
	"strings"
)

// differences says what keeps a typed line from meaning what the wanted one does.
func differences(wanted, typed commandLine) []string {
	want, got := wanted.words, typed.judgedBy(wanted)
	if other := otherCommand(want, got, typed.refusal); other != "" {
		return []string{other}
	}
	if typed.refusal != "" {
		return []string{typed.refusal}
	}
	missing, extra := without(want, got), without(got, want)
	if len(missing)+len(extra) == 0 {
		return []string{reordered(want, got, typed.words)}
	}
	if at := slices.IndexFunc(extra, isLateOption); at >= 0 && slices.ContainsFunc(got, isSubcommand) {
		return []string{fmt.Sprintf("Options go first: after an argument, Terraform takes %s for another argument.", extra[at].text)}
	}
	var found []string
	var absent []word
	for _, w := range missing {
		at := slices.IndexFunc(extra, func(other word) bool { return other.role == w.role && other.name == w.name })
		if at < 0 {
			absent = append(absent, w)
			continue
		}
		found = append(found, otherValue(w, extra[at]))
		extra = slices.Delete(extra, at, at+1)
	}
	if len(absent) > 0 {
		found = append(found, "Missing: "+joined(absent))
	}
	if len(extra) > 0 {
		found = append(found, "Extra: "+joined(extra))
	}
	return found
}

func isSubcommand(w word) bool { return w.role == roleSubcommand }

func isLateOption(w word) bool {
	return w.role == roleArgument && len(w.text) > 1 && strings.HasPrefix(w.text, "-")
}

// otherCommand speaks of a wrong program or subcommand, beside which the options do not matter.
func otherCommand(want, got []word, refusal string) string {
	first := func(words []word, r role) string {
		if at := slices.IndexFunc(words, func(w word) bool { return w.role == r }); at >= 0 {
			return words[at].text
		}
		return ""
	}
	program, subcommand := first(want, roleProgram), first(want, roleSubcommand)
	switch typed := first(got, roleSubcommand); {
	case len(got) == 0 && refusal != "":
		return ""
	case program != "" && !slices.Contains(texts(got), program):
		return fmt.Sprintf("The command starts with %s.", program)
	case subcommand != "" && typed != "" && !slices.Contains(texts(got), subcommand):
		return fmt.Sprintf("The subcommand is %s, not %s.", subcommand, typed)
	}
	return ""
}

// without takes each word of others out of words, once.
func without(words, others []word) []word {
	words = slices.Clone(words)
	for _, other := range others {
		if at := slices.IndexFunc(words, func(w word) bool { return w.text == other.text && w.role == other.role }); at >= 0 {
			words = slices.Delete(words, at, at+1)
		}
	}
	return words
}

// reordered explains two lines whose words that count are the same.
func reordered(want, got, typed []word) string {
	for i, w := range want {
		if w.text != got[i].text {
			return fmt.Sprintf("The order matters: %s goes before %s.", w.text, got[i].text)
		}
	}
	// The question lists this line as wrong, for the sake of a cosmetic option.
	return "Extra: " + joined(without(typed, got))
}

func otherValue(want, got word) string {
	if strings.ReplaceAll(want.text, `"`, "") == got.text {
		return fmt.Sprintf("The command needs %s, and gets %s. The shell removes double quotes unless they are inside single ones.", want.text, got.text)
	}
	return fmt.Sprintf("Another value: it needs %s, not %s", want.text, got.text)
}
