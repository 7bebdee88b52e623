package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"tftutor/content"
	"tftutor/internal/safetext"
	"tftutor/lessons"
	"tftutor/lessons/check"
)

// packFolder opens a pack, in which no link can lead to a file outside it.
func packFolder(dir string) (fs.FS, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, fmt.Errorf("there is no folder %s", dir)
	}
	return root.FS(), nil
}

func newPackCheck(host Host) *cobra.Command {
	var labs, lessonIDs []string
	cmd := &cobra.Command{
		Use:   "check [DIR]",
		Short: "Check the course in a folder, or the built-in one",
		Long: `Check the course in DIR, or without one the built-in course: its links and answer keys,
and its examples, proofs and labs, which are replayed in the simulator.`,
		Example: "  tftutor pack check\n  tftutor pack check ./content --lab first-apply",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			var files fs.FS = content.FS
			if len(args) > 0 {
				var err error
				if files, err = packFolder(args[0]); err != nil {
					return err
				}
			}
			library, err := loadPack(host, files)
			problems, _ := errors.AsType[lessons.Problems](err)
			if err != nil && problems == nil {
				return err
			}
			checked := fmt.Sprintf("lessons %d, labs %d", len(lessonIDs), len(labs))
			switch {
			case err != nil:
			case len(labs)+len(lessonIDs) == 0:
				problems = check.All(library)
				checked = contents(library)
			case len(lessonIDs) > 0:
				problems = check.All(library, lessonIDs...)
			}
			if err == nil && len(labs) > 0 {
				problems = append(problems, check.Labs(library, labs...)...)
			}
			if len(problems) > 0 {
				fmt.Fprintf(host.Out, "%s\nProblems found: %d\n", safetext.Clean(problems.Error()), len(problems))
				return exitStatus(1)
			}
			_, err = fmt.Fprintf(host.Out, "No problems. Checked: %s.\n", checked)
			return err
		},
	}
	cmd.Flags().StringSliceVar(&labs, "lab", nil, "check only the lab with this `ID`; repeatable")
	cmd.Flags().StringSliceVar(&lessonIDs, "lesson", nil, "check only the lesson with this `ID`, with its questions and cards; repeatable")
	return cmd
}
