package plain

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"tftutor/internal/layout"
	"tftutor/lessons/lab"
	"tftutor/quiz/exam"
	"tftutor/tui/internal/question"
	"tftutor/tui/internal/savedexam"
	"tftutor/tui/internal/screen"
)

// sitting is a mock exam while its clock runs. Nothing can interrupt the reading of a line, so the
// clock is read after each, and a line that comes too late is not taken.
type sitting struct {
	*dialogue
	paper *exam.Sitting
	// since is when the clock was last read.
	since time.Time
}

// sit goes on until the learner hands in or leaves, or the time is up.
func (d *dialogue) sit(paper *exam.Sitting) {
	s := &sitting{d, paper, d.env.Now()}
	d.sayf("\nThe clock is running. Enter goes on, b goes back, f flags, and o gives the overview, where you hand in. q stops the clock and leaves.")
	handIn := false
	for open := true; open && !handIn && s.inTime(); {
		var overview bool
		if overview, open = s.visit(); overview {
			handIn, open = s.overview()
		}
	}
	switch {
	case !s.inTime():
		d.sayf("\n%s", savedexam.TimeUp)
	case !handIn:
		d.sayf("\nThe clock has stopped, with %s.", timeLeft(paper.Left))
		return
	}
	marked, err := savedexam.Mark(d.env.Store, d.env.Library, *paper)
	d.report(err)
	d.report(savedexam.HandIn(d.env.Store, paper, marked))
	d.examReport(paper)
}

// inTime reads the clock and saves the sitting.
func (s *sitting) inTime() bool {
	now := s.env.Now()
	s.paper.Left, s.since = max(s.paper.Left-max(now.Sub(s.since), 0), 0), now
	s.report(savedexam.Save(s.env.Store, s.paper))
	return s.paper.Left > 0
}

func timeLeft(left time.Duration) string {
	return layout.Count(int(math.Ceil(left.Minutes())), "minute") + " left"
}

func (d *dialogue) examQuestion(paper *exam.Sitting, at int) *question.Model {
	asking := question.InExam(d.env.Theme, d.markdown, d.env.Library, paper, at)
	if asking != nil {
		asking.Resize(d.Width, 1)
	}
	return asking
}

// visit puts the item in hand, and takes replies until one moves away from it.
func (s *sitting) visit() (overview, open bool) {
	current := &s.paper.Items[s.paper.At]
	asking, task := s.examQuestion(s.paper, s.paper.At), s.env.Library.Lab(current.Lab)
	prompt := s.put(asking, task) + "Enter next, b back, f flag, o overview, q leave"
	for {
		reply, ok := s.ask(prompt)
		switch {
		case !ok, !s.inTime():
			return false, false
		case is(reply, "o"):
			return true, true
		case is(reply, "b"):
			s.paper.At = max(s.paper.At-1, 0)
			return false, true
		case is(reply, "f"):
			current.Flagged = !current.Flagged
			s.sayf("%s", map[bool]string{true: "Flagged.", false: "No longer flagged."}[current.Flagged])
		case is(reply, "w") && task != nil:
			current.Opened = true
			key := s.paper.WorldKey(*current)
			s.work(&bench{savedAs: key, project: screen.Project{ID: key, Title: task.Title}, lab: s.newLabRun(task), exam: s})
			return false, true
		case reply == "":
			return s.advance(), true
		case asking != nil && asking.PickLine(reply):
			current.Chosen = asking.Chosen()
			return s.advance(), true
		default:
			s.sayf("That is not one of the choices.")
		}
	}
}

// put reads out an item, and returns what its prompt begins with.
func (s *sitting) put(asking *question.Model, task *lab.Lab) string {
	s.sayf("\n%s. %s.", place(s.paper, s.paper.At), timeLeft(s.paper.Left))
	switch {
	case asking != nil:
		if s.print(asking.Asking()); asking.Picked() != "" {
			s.sayf("Your answer so far: %s", asking.Picked())
		}
		s.sayf("%s.", asking.Expects())
	case task != nil:
		s.sayf("Lab: %s. Only what you leave behind is marked.", task.Title)
		return "w work on it, "
	default:
		s.sayf("%s", savedexam.Gone)
	}
	return ""
}

// advance moves to the next item, and reports whether there was none.
func (s *sitting) advance() (ended bool) {
	if ended = s.paper.At == len(s.paper.Items)-1; !ended {
		s.paper.At++
	}
	return ended
}

func (s *sitting) overview() (handIn, open bool) {
	if !s.inTime() {
		return false, false
	}
	s.sayf("\nOverview. %d of %d attempted. %s.", s.paper.Total(exam.Item.Attempted).Of, len(s.paper.Items), timeLeft(s.paper.Left))
	s.sayf("To do: %s.", s.numbers(func(i exam.Item) bool { return !i.Attempted() }))
	s.sayf("Flagged: %s.", s.numbers(func(i exam.Item) bool { return i.Flagged }))
	for {
		reply, ok := s.ask("A number goes there, h hands in, Enter goes back, q leaves")
		switch number, _ := strconv.Atoi(reply); {
		case !ok, !s.inTime(), reply == "":
			return false, ok
		case number >= 1 && number <= len(s.paper.Items):
			s.paper.At = number - 1
			return false, true
		case !is(reply, "h"):
			s.sayf("The numbers run from 1 to %d.", len(s.paper.Items))
		default:
			if n := savedexam.Unfinished(s.paper); n == 0 || s.confirm(fmt.Sprint("Unanswered or flagged: ", n)) {
				return true, true
			}
		}
	}
}

// numbers lists the items that count says to, as in "2, 5 to 57".
func (s *sitting) numbers(counts func(exam.Item) bool) string {
	var runs []string
	for at, items := 0, s.paper.Items; at < len(items); at++ {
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
