package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agext/levenshtein"
	"github.com/spf13/cobra"

	"tftutor/internal/safetext"
	"tftutor/lessons"
)

// choice is an id that an argument can take, and what it names.
type choice struct{ id, title string }

func lessonChoices(library *lessons.Library) []choice {
	var choices []choice
	for _, lesson := range library.Lessons {
		choices = append(choices, choice{lesson.ID, lesson.Title})
	}
	return choices
}

// completeID completes a command's only argument.
func completeID(host Host, list func(*lessons.Library) []choice) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		var completions []cobra.Completion
		if library, err := loadCourse(host); err == nil && len(args) == 0 {
			for _, each := range list(library) {
				if strings.HasPrefix(each.id, typed) {
					completions = append(completions, cobra.CompletionWithDesc(safetext.Line(each.id), safetext.Line(each.title)))
				}
			}
		}
		return completions, cobra.ShellCompDirectiveNoFileComp
	}
}

// chooseID returns a command's optional argument, or an error that suggests what was meant.
func chooseID(args []string, what string, choices []choice) (string, error) {
	const typos, suggestions = 3, 5
	if len(args) == 0 {
		return "", nil
	}
	typed := strings.ToLower(args[0])
	if slices.ContainsFunc(choices, func(each choice) bool { return each.id == typed }) {
		return typed, nil
	}
	var near []string
	for _, each := range choices {
		if len(near) < suggestions && (strings.Contains(each.id, typed) || levenshtein.Distance(each.id, typed, nil) <= typos) {
			near = append(near, each.id)
		}
	}
	advice := "See 'tftutor list lessons'"
	if what == "lab" {
		advice = "See 'tftutor list labs'"
	}
	if len(near) > 0 {
		advice = "Did you mean " + strings.Join(near, " or ") + "?"
	}
	return "", fmt.Errorf("there is no %s %q\n%s", what, args[0], advice)
}
