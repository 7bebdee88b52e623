package cli

import (
	"bytes"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"tftutor/internal/activity"
	"tftutor/lessons"
	"tftutor/progress"
)

func newExport(host Host) *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:   "export anki|progress [FILE]",
		Short: "Write the cards for Anki, or your progress for another machine",
		Long: `Write to FILE, or to standard output.

  anki      every card, for Anki's File > Import. Importing it again updates the cards.
            FILE.apkg suits an Anki in any language. Any other name gets text, for one in English.
  progress  your whole history, for "tftutor import" on another machine.

FILE must be new, or an earlier export that holds nothing which is missing here.`,
		ValidArgs: []string{"anki", "progress"},
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 || len(args) > 2 || args[0] != "anki" && args[0] != "progress" {
				return errors.New("export takes anki or progress, and then a file if you want one; or files, and then a folder")
			}
			return nil
		},
		RunE: withCourse(host, func(_ *cobra.Command, args []string, library *lessons.Library) error {
			var out bytes.Buffer
			var err error
			if args[0] == "anki" {
				err = exportAnki(host, library, &out, args[len(args)-1])
			} else {
				err = withStore(host, func(store *progress.Store) error { return store.Export(&out) })
			}
			switch {
			case err != nil:
				return err
			case len(args) == 1 || args[1] == "-":
				_, err = out.WriteTo(host.Out)
				return err
			}
			mayReplace := func(old []byte) error {
				if args[0] == "anki" {
					return mayReplaceCards(host, library, args[1], old)
				}
				return mayReplaceProgress(old, out.Bytes())
			}
			if progress.IsOwnFile(progress.Dir(host.Getenv), args[1]) {
				return fmt.Errorf("nothing was written to %s: that is where tftutor keeps your progress", args[1])
			}
			if force {
				mayReplace = nil
			}
			if err := writeExport(args[1], out.Bytes(), mayReplace); err != nil {
				return fmt.Errorf("nothing was written to %s: %w", args[1], err)
			}
			return nil
		}),
	}
	cmd.Flags().BoolVar(&force, "force", false, "replace FILE, whatever it holds")
	cmd.AddCommand(newExportFiles(host))
	return cmd
}

func newImport(host Host) *cobra.Command {
	return &cobra.Command{
		Use:   "import FILE",
		Short: "Take in cards (Anki text, CSV, TSV, .apkg) or a progress export",
		Long: `Take in cards or a progress export. FILE may be - for standard input.

In CSV and TSV, the first two columns are front and back, unless a header row names them.
Such a file is taken whole or not at all. Whatever is left out of a file is named, and
importing it twice adds nothing.`,
		Args: cobra.ExactArgs(1),
		RunE: withCourse(host, func(_ *cobra.Command, args []string, library *lessons.Library) error {
			data, err := readInput(host, args[0])
			switch {
			case err != nil:
			case progress.IsExport(data):
				err = importProgress(host, library, data)
			default:
				err = importCards(host, library, data)
			}
			if err != nil {
				return fmt.Errorf("nothing was imported from %s: %w", args[0], err)
			}
			return nil
		}),
	}
}

func importProgress(host Host, library *lessons.Library, data []byte) error {
	return withStore(host, func(store *progress.Store) error {
		added, err := activity.NewLearner(library, store, time.Now, nil).ImportProgress(data)
		if err != nil {
			return err
		}
		return host.sayf("Merged the progress: %d new events.", added)
	})
}
