package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"tftutor/internal/markdown"
	"tftutor/internal/theme"
	"tftutor/lessons"
	"tftutor/tui"
)

const plainWidth = 80

func newLearn(host Host) *cobra.Command {
	return &cobra.Command{
		Use:               "learn [ID]",
		Short:             "Read the lessons",
		Long:              "Open a lesson, or the list of them. Into a pipe, print it as plain text.",
		Example:           "  tftutor learn terraform-init\n  tftutor learn terraform-init | less",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeID(host, lessonChoices),
		RunE: withCourse(host, func(cmd *cobra.Command, args []string, library *lessons.Library) error {
			id, err := chooseID(args, "lesson", lessonChoices(library))
			switch {
			case err != nil:
				return err
			case host.onTerminal():
				return openApp(cmd, host, library, tui.Lesson{ID: id})
			case id == "":
				return printTable(host.Out, lessonListing(library).rows)
			}
			lesson := library.Lesson(id)
			style := theme.Unstyled()
			if plain, _ := cmd.Flags().GetBool(plainFlag); plain {
				style = theme.Linear()
			}
			rows := markdown.New(style).Rows("# "+lesson.Title+"\n\n"+lesson.Body, plainWidth)
			_, err = fmt.Fprintln(host.Out, strings.Join(rows, "\n"))
			return err
		}),
	}
}
