package plain

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"tftutor/internal/activity"
	"tftutor/internal/layout"
	"tftutor/lessons/lab"
	"tftutor/quiz/exam"
	"tftutor/tui/internal/examtext"
)

// sitting is a mock exam while its clock runs. Nothing can interrupt the reading of a line, so the
// clock is read after each, and a line that comes too late is not taken.
type sitting struct {
	*dialogue
	exam *activity.Exam
}

// sit goes on until the learner hands in or leaves, or the time is up.
func (d *dialogue) sit(e *activity.Exam) {
	s := &sitting{d, e}
	e.Resume(false)
	d.sayf("\nThe clock is running. Enter goes on, b goes back, f flags, and o gives the overview, where you hand in. q stops the clock and leaves.")
	handIn := false
	for open := true; open && !handIn && e.Sync(); {
		var overview bool
		overview, open = s.visit()
		if overview {
			handIn, open = s.overview()
		}
	}
	e.Pause()
	switch {
	case e.Dropped():
		d.sayf("\n%s", examtext.Dropped)
		return
	case !e.Open():
		d.sayf("\n%s", examtext.Ended(e.Sitting()))
	case !handIn:
		d.sayf("\nThe clock has stopped, with %s.", timeLeft(e.Sitting().Left))
		return
	}
	d.report(e.HandIn())
	d.examReport(e)
}

func timeLeft(left time.Duration) string {
	return layout.Count(int(math.Ceil(left.Minutes())), "minute") + " left"
}

// visit puts the item in hand, and takes replies until one moves away from it.
func (s *sitting) visit() (overview, open bool) {
	paper := s.exam.Sitting()
	asking, task := s.exam.Response(paper.At), s.env.Library.Lab(paper.Items[paper.At].Lab)
	prompt := s.put(paper, asking, task) + "Enter next, b back, f flag, o overview, q leave"
	for {
		reply, ok := s.ask(prompt)
		switch {
		case !ok, !s.exam.Sync():
			return false, false
		case is(reply, "o"):
			return true, true
		case is(reply, "b"):
			s.exam.GoTo(paper.At - 1)
			return false, true
		case is(reply, "f"):
			s.exam.ToggleFlag()
			s.sayf("%s", map[bool]string{true: "Flagged.", false: "No longer flagged."}[s.exam.Sitting().Items[paper.At].Flagged])
		case is(reply, "w") && task != nil:
			project, _ := s.exam.OpenLab()
			s.shell(project, false)
			return false, true
		case reply == "":
			return !s.exam.Next(), true
		case asking != nil && answerLine(asking, reply):
			return !s.exam.Next(), true
		default:
			s.sayf("That is not one of the choices.")
		}
	}
}

// put reads out an item, and returns what its prompt begins with.
func (s *sitting) put(paper *exam.Sitting, asking *activity.Response, task *lab.Lab) string {
	s.sayf("\n%s. %s.", place(paper, paper.At), timeLeft(paper.Left))
	switch {
	case asking != nil:
		s.pose(asking)
		if picked(asking) != "" {
			s.sayf("Your answer so far: %s", picked(asking))
		}
		s.sayf("%s.", expects(asking))
	case task != nil:
		s.sayf("Lab: %s. Only what you leave behind is marked.", task.Title)
		return "w work on it, "
	default:
		s.sayf("%s", examtext.Gone)
	}
	return ""
}

func (s *sitting) overview() (handIn, open bool) {
	if !s.exam.Sync() {
		return false, false
	}
	paper := s.exam.Sitting()
	s.sayf("\nOverview. %d of %d attempted. %s.", paper.Total(exam.Item.Attempted).Of, len(paper.Items), timeLeft(paper.Left))
	s.sayf("To do: %s.", numbers(paper, func(i exam.Item) bool { return !i.Attempted() }))
	s.sayf("Flagged: %s.", numbers(paper, func(i exam.Item) bool { return i.Flagged }))
	for {
		reply, ok := s.ask("A number goes there, h hands in, Enter goes back, q leaves")
		switch number, _ := strconv.Atoi(reply); {
		case !ok, !s.exam.Sync(), reply == "":
			return false, ok
		case number >= 1 && number <= len(paper.Items):
			s.exam.GoTo(number - 1)
			return false, true
		case !is(reply, "h"):
			s.sayf("The numbers run from 1 to %d.", len(paper.Items))
		default:
			if n := examtext.Unfinished(paper); n == 0 || s.confirm(fmt.Sprintf("Unanswered or flagged: %d.", n)) {
				return true, true
			}
		}
	}
}

// numbers lists the items that count says to, as in "2, 5 to 57".
func numbers(paper *exam.Sitting, counts func(exam.Item) bool) string {
	var runs []string
	for at, items := 0, paper.Items; at < len(items); at++ {
		if !counts(items[at]) {
			continue
		}
		run := strconv.Itoa(at + 1)
		first := at
		for at+1 < len(items) && counts(items[at+1]) {
			at++
		}
		if at > first {
			run += fmt.Sprint(" to ", at+1)
		}
		runs = append(runs, run)
	}
	return cmp.Or(strings.Join(runs, ", "), "none")
}
