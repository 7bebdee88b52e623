package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"tftutor/internal/activity"
	"tftutor/lessons"
	"tftutor/progress/study"
)

// checklist is what today --json prints.
type checklist struct {
	Date          string          `json:"date"`
	Goal          study.Goal      `json:"goal"`
	Steps         []checklistStep `json:"steps"`
	Done          bool            `json:"done"`
	Pace          string          `json:"pace"`
	MinutesNeeded int             `json:"minutes_needed"`
}

type checklistStep struct {
	Kind    study.Activity `json:"kind"`
	ID      string         `json:"id"`
	Title   string         `json:"title"`
	Minutes int            `json:"minutes"`
	Done    bool           `json:"done"`
}

func newToday(host Host) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "today",
		Short: "Print today's checklist, and whether you are on track",
		Args:  cobra.NoArgs,
		RunE: withCourse(host, func(_ *cobra.Command, _ []string, library *lessons.Library) error {
			return withLearner(host, library, func(l *activity.Learner) error {
				day, standing := l.Today()
				pace := standing.Pace(day)
				if asJSON {
					return printJSON(host.Out, newChecklist(day, pace))
				}
				return host.sayf("%s", checklistText(day, pace))
			})
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a JSON object")
	return cmd
}

func newChecklist(day study.Day, pace study.Pace) checklist {
	list := checklist{Date: day.Date, Goal: day.Goal, Steps: []checklistStep{}, Done: len(day.Left()) == 0, Pace: pace.Verdict, MinutesNeeded: pace.MinutesNeeded}
	for _, step := range day.Steps {
		list.Steps = append(list.Steps, checklistStep{step.Activity, step.ID, step.Title, step.Minutes, step.Done})
	}
	return list
}

func checklistText(day study.Day, pace study.Pace) string {
	lines := []string{day.Heading()}
	for _, step := range day.Steps {
		tick := " "
		if step.Done {
			tick = "x"
		}
		lines = append(lines, fmt.Sprintf("[%s] %s (%s)", tick, step.Title, step.Detail()))
	}
	return strings.Join(append(lines, "", pace.Advice), "\n")
}
