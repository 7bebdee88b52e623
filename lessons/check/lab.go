package check

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tftutor/lessons"
	"tftutor/lessons/lab"
	"tftutor/simulator"
	"tftutor/simulator/terminal"
)

const bareRoute = "terraform init\nterraform apply -auto-approve\n"

// Labs checks the labs with these ids, or all of them, several at a time. It shows that each starts
// unsolved, that its valid routes pass and its wrong ones fail, and that it takes more than a bare apply.
func Labs(library *lessons.Library, ids ...string) lessons.Problems {
	var jobs []func(found *lessons.Problems)
	for _, id := range ids {
		if library.Lab(id) == nil {
			jobs = append(jobs, func(found *lessons.Problems) { found.Addf("", 0, "there is no lab %q", id) })
		}
	}
	for _, l := range library.Labs {
		if len(ids) == 0 || slices.Contains(ids, l.ID) {
			jobs = append(jobs, func(found *lessons.Problems) {
				at := place{found, lessons.LabFile(l.ID), 1}
				checkLabText(library, l, at)
				replayLab(l, at)
			})
		}
	}
	return inParallel(jobs)
}

func checkLabText(library *lessons.Library, l *lab.Lab, at place) {
	if library.Lesson(l.Lesson) == nil && l.Lesson != "" {
		at.addf("there is no lesson %q", l.Lesson)
	}
	if l.Minutes <= 0 || l.Debrief == "" || len(l.Hints) == 0 {
		at.addf("a lab needs minutes, hints.md and debrief.md")
	}
	if len(l.Others) == 0 || len(l.Wrong) == 0 {
		at.addf("a lab needs a second valid route, also/NAME.sh, and a tempting wrong one, wrong/NAME.sh")
	}
	for _, other := range library.Labs {
		if other != l && other.Order == l.Order {
			at.addf("order %d is also that of %s", l.Order, other.ID)
		}
	}
	checkObjectives(l.Objectives, at)
	checkEntryText(library, at, append([]string{l.Task, l.Debrief}, l.Hints...)...)
}

func replayLab(l *lab.Lab, at place) {
	attempt, err := l.Begin()
	if problems, ok := errors.AsType[lessons.Problems](err); ok {
		*at.found = append(*at.found, problems...)
		return
	} else if err != nil {
		at.addf("%v", err)
		return
	}
	for i := range l.Hints {
		if goals := l.HintGoals[i]; len(goals) > 0 && slices.Max(goals) > len(attempt.Goals) {
			at.addf("hint %d is for goal %d, and there is no such goal", i+1, slices.Max(goals))
		}
	}
	if attempt.Grade(attempt.Start()).Passed() {
		at.addf("the lab is solved before the learner types anything")
	}
	if !l.Introductory && follow(attempt, bareRoute).Passed() {
		at.addf("a bare init and apply passes: ask for more, or mark the lab introductory")
	}
	// A child shell keeps its exported variables to itself, so a script that exports may end differently there.
	valid := append([]lab.Route{{Name: "solution | sh", Script: "solution | sh", Line: l.Solution.Line}}, l.Others...)
	if strings.Contains(l.Solution.Script, "export ") {
		valid = append(valid, l.Solution)
	}
	for _, route := range valid {
		if route.Name != l.Solution.Name && route.Script == l.Solution.Script {
			at.onLine(route.Line).addf("%s is the solution over again", route.Name)
		}
		if o := follow(attempt, route.Script); !o.Passed() {
			at.onLine(route.Line).addf("%s does not pass:\n%s", route.Name, o)
		} else if slip := o.slip(); slip != "" {
			at.onLine(route.Line).addf("%s has a slip: %s", route.Name, slip)
		} else if route.Line == l.Solution.Line && len(o.remarks) > 0 {
			at.onLine(route.Line).addf("the coach finds fault with the solution: %s", o.remarks[0].Text)
		}
	}
	for _, route := range l.Wrong {
		checkWrongRoute(attempt, route, at.onLine(route.Line))
	}
}

func checkWrongRoute(attempt *lab.Attempt, route lab.Route, at place) {
	o := follow(attempt, route.Script)
	if o.Passed() {
		at.addf("%s passes, so the goals do not catch it", route.Name)
		return
	}
	if slip := o.slip(); slip != "" {
		at.addf("%s has a slip, so it may fail for the wrong reason: %s", route.Name, slip)
	}
	var unmet []string
	for i, result := range o.Report {
		if !result.Met {
			unmet = append(unmet, strconv.Itoa(i+1))
		}
	}
	for line := range strings.Lines(route.Script) {
		if claimed, ok := strings.CutPrefix(line, "# fails:"); ok && !slices.Equal(unmet, strings.Fields(strings.ReplaceAll(claimed, ",", " "))) {
			at.addf("%s fails goals %s, not %s:\n%s", route.Name, strings.Join(unmet, " "), strings.TrimSpace(claimed), o)
		}
	}
}

// outcome is where a route led.
type outcome struct {
	lab.Report
	complaints string
	remarks    []simulator.Remark
}

func follow(attempt *lab.Attempt, script string) outcome {
	session := simulator.NewSessionWith(attempt.Start(), attempt.Options(simulator.Options{RemarksAside: true}))
	var screen terminal.Recorder
	session.Run(script, &screen)
	return outcome{attempt.Grade(session.Snapshot()), screen.Err.String() + screen.Notes.String(), session.Remarks()}
}

func (o outcome) String() string {
	return indented(strings.TrimSpace(fmt.Sprintf("%s\n%s", o.Report, o.complaints)))
}

// slip returns a complaint that comes from a mistake in the script rather than from Terraform.
func (o outcome) slip() string {
	return regexp.MustCompile(`(?m)^(bash|sed): .*|^.*(Not simulated:|the editor needs a screen|a fault of its own).*`).FindString(o.complaints)
}
