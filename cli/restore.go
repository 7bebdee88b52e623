package cli

import (
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tftutor/internal/activity"
	"tftutor/progress"
)

func newRestore(host Host) *cobra.Command {
	return &cobra.Command{
		Use:   "restore",
		Short: "Bring back the progress and saved work that the automatic backups hold",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			done, err := activity.Restore(progress.Dir(host.Getenv), time.Now)
			for _, backup := range done.Unreadable {
				host.warn(fmt.Errorf("%s is damaged, or from a newer tftutor, and was not used", backup))
			}
			if done.SetAside != "" {
				_ = host.sayf("The damaged file is kept as %s.", done.SetAside)
			}
			if err != nil {
				return err
			}
			return host.sayf("%s", describeRestoration(done))
		},
	}
}

func describeRestoration(done activity.Restoration) string {
	var brought []string
	count := func(what string, n int) {
		if n > 0 {
			brought = append(brought, fmt.Sprintf("%s: %d", what, n))
		}
	}
	count("your own cards", done.Cards)
	count("reviews", done.Reviews)
	count("answers", done.Answers)
	count("lessons read", done.Lessons)
	count("labs finished", done.Labs)
	count("settings and other records", done.Other)
	brought = append(brought, done.Work...)
	if len(brought) == 0 {
		return "Nothing to restore: the backups hold nothing that is missing here."
	}
	return fmt.Sprintf("Restored from %s:\n  %s", strings.Join(done.Backups, " and "), strings.Join(brought, "\n  "))
}
