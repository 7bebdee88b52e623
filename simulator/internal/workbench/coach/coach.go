// Package coach notices the traps that a learner falls into. It reads the facts of a run and the
// world before and after, never the line that was typed, and changes nothing.
package coach

import (
	"fmt"
	"maps"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/inspect"
	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/facts"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/result"
	"tftutor/simulator/world"
)

// mostRemarks keeps the coach from burying the output of one run.
const mostRemarks = 2

// Remark is the coach's word on one trap.
type Remark struct {
	ID         string
	Text, Next string
}

// Coach remembers the little that one command does not show.
type Coach struct {
	// Excuse, if set, is shown each finding, and keeps the coach silent on it by returning true.
	Excuse func(Finding) bool

	seen *world.World
	// unguarded holds the blocks that had prevent_destroy when they were deleted.
	unguarded map[block]bool
	// unsaved holds the folders whose last plan was not saved.
	unsaved map[string]bool
	said    map[string]bool
}

type block struct {
	dir      string
	resource addr.Resource
}

// New returns a coach that has seen nothing but w.
func New(w *world.World) *Coach {
	return &Coach{seen: w.Clone(), unguarded: map[block]bool{}, unsaved: map[string]bool{}, said: map[string]bool{}}
}

// Learn takes over what another coach has seen of deleted blocks.
func (c *Coach) Learn(other *Coach) { maps.Copy(c.unguarded, other.unguarded) }

// Accept takes w as it is, after a change that was not the learner's doing.
func (c *Coach) Accept(w *world.World) { c.seen = w.Clone() }

// reviewedRun is one run under review.
type reviewedRun struct {
	*facts.Run
	coach         *Coach
	before, after *world.World
	// objects holds what the trap being noticed is about.
	objects []string
}

// Review returns the remarks on a run, the gravest first.
func (c *Coach) Review(run *facts.Run, before, after *world.World) (remarks []Remark) {
	c.Accept(after)
	if run.Command() == "" {
		return nil
	}
	s := &reviewedRun{Run: run, coach: c, before: before, after: after}
	topics := map[string]bool{}
	for _, t := range traps() {
		if len(remarks) == mostRemarks || t.topic != "" && topics[t.topic] || t.once && c.said[t.id] {
			continue
		}
		s.objects = nil
		text, next := t.notice(s)
		if text == "" {
			continue
		}
		topics[t.topic] = true
		if !c.excuses(s.finding(t)) {
			remarks = append(remarks, Remark{ID: t.id, Text: text, Next: next})
			c.said[t.id] = true
		}
	}
	if run.Plan != nil && run.Command() == "plan" {
		c.unsaved[run.Dir] = run.Args.Text("out") == ""
	}
	for b := range c.unguarded {
		if run.Config != nil && b.dir == run.Dir && run.Config.Resource(b.resource) != nil {
			delete(c.unguarded, b)
		}
	}
	return remarks
}

func (run *reviewedRun) look(w *world.World) *inspect.Folder {
	return inspect.Open(w, inspect.Place{Dir: run.Dir, Variables: run.Variables()})
}

// changes returns the changes to managed objects in a normal plan that pass a test.
func (run *reviewedRun) changes(keep func(*plan.Change) bool) (found []*plan.Change) {
	if run.Plan == nil || run.Plan.Mode != plan.Normal || run.Command() == "refresh" {
		return nil
	}
	for _, c := range run.Plan.Changes {
		if c.Addr.Mode == addr.Managed && c.Addr.Deposed == "" && keep(c) {
			found = append(found, c)
		}
	}
	return found
}

// failure returns the first error with this code, or nil.
func (run *reviewedRun) failure(code result.Code) *hcl.Diagnostic {
	for _, d := range run.Diagnostics {
		if d.Severity == hcl.DiagError && diag.CodeOf(d) == code {
			return d
		}
	}
	return nil
}

// remedy words a next step, which starts with an undo once the harm is done.
func (run *reviewedRun) remedy(format string, args ...any) string {
	advice := fmt.Sprintf(format, args...)
	if run.Applied {
		return "Type `undo`, then " + advice
	}
	return strings.ToUpper(advice[:1]) + advice[1:]
}

func addresses(changes []*plan.Change) (found []addr.Object) {
	for _, c := range changes {
		found = append(found, c.Addr)
	}
	return found
}

// list names the first few of some things.
func list[T any](items []T) string {
	var names []string
	for _, item := range items[:min(len(items), 3)] {
		names = append(names, fmt.Sprint(item))
	}
	if len(items) > 3 {
		names = append(names[:2], fmt.Sprintf("%d more", len(items)-2))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}

func count(n int, noun string) string { return fmt.Sprintf("%d %s", n, pick(n, noun, noun+"s")) }

func pick(n int, one, several string) string {
	if n == 1 {
		return one
	}
	return several
}
