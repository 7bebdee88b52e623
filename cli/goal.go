package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tftutor/internal/activity"
	"tftutor/lessons"
	"tftutor/progress"
	"tftutor/progress/study"
)

// withLearner is withStore for work that an activity saves.
func withLearner(host Host, library *lessons.Library, work func(*activity.Learner) error) error {
	return withStore(host, func(store *progress.Store) error {
		learner := activity.NewLearner(library, store, time.Now, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
		err := work(learner)
		return cmp.Or(err, learner.Close(), learner.Trouble())
	})
}

func newGoal(host Host) *cobra.Command {
	var aims []string
	for _, aim := range study.Aims() {
		aims = append(aims, aim.ID)
	}
	var exam, date, minutes string
	cmd := &cobra.Command{
		Use:   "goal",
		Short: "Set or print your exam, its date and your minutes a day",
		Args:  cobra.NoArgs,
		RunE: withCourse(host, func(cmd *cobra.Command, _ []string, library *lessons.Library) error {
			given := cmd.Flags().Changed
			// All is checked first, so that a mistake changes nothing.
			var examErr, dateErr, minutesErr error
			if given("exam") && !slices.Contains(aims, exam) {
				examErr = fmt.Errorf("--exam takes %s, not %q", strings.Join(aims, ", "), exam)
			}
			if _, err := study.ParseExamDate(date, time.Now()); err != nil {
				dateErr = fmt.Errorf("--date: %w", err)
			}
			if _, err := study.ParseMinutes(minutes); err != nil && given("minutes") {
				minutesErr = fmt.Errorf("--minutes: %w", err)
			}
			if err := errors.Join(examErr, dateErr, minutesErr); err != nil {
				return err
			}
			return withLearner(host, library, func(l *activity.Learner) error {
				if given("exam") {
					l.ChooseAim(exam)
				}
				if given("date") {
					dateErr = l.SetExamDate(date)
				}
				if given("minutes") {
					minutesErr = l.SetMinutes(minutes)
				}
				return cmp.Or(dateErr, minutesErr, printGoal(host, l))
			})
		}),
	}
	cmd.Flags().StringVar(&exam, "exam", "", "what you study for, by `NAME`: "+strings.Join(aims, ", "))
	cmd.Flags().StringVar(&date, "date", "", "the exam's `DAY`: YYYY-MM-DD, a number of days, or none")
	cmd.Flags().StringVar(&minutes, "minutes", "", "study for `N` minutes a day; at first "+strconv.Itoa(study.DefaultMinutes))
	_ = cmd.RegisterFlagCompletionFunc("exam", cobra.FixedCompletions(aims, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func printGoal(host Host, l *activity.Learner) error {
	day, standing := l.Today()
	return host.sayf("Exam: %s\nDate: %s\nMinutes a day: %d\n%s",
		cmp.Or(day.Goal.Exam, "not chosen"), cmp.Or(day.Goal.Date, "none"), day.Goal.Minutes, standing.Pace(day).Advice)
}
