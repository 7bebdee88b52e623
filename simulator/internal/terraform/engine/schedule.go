package engine

import (
	"container/heap"
	"slices"
	"time"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/events"
)

// stillInterval is how often a long operation says that it is still going.
const stillInterval = 10 * time.Second

// task is one step of an apply. A task without work only joins others.
type task struct {
	// start does the work, or returns the operation that it began.
	start func() (*operation, hcl.Diagnostics)
	// takesSlot says that the task counts against -parallelism.
	takesSlot bool
	// standsAlone says that the task destroys an object for good, so it may go early to break a tie.
	standsAlone bool
	// yields marks a join that only keeps to old dependencies, and is the next to give way.
	yields bool

	order    int
	waiting  int
	unblocks []*task
	// blocked is set once something that the task waits for has failed.
	blocked, queued bool
}

// operation is a provider call under way.
type operation struct {
	event    events.Event
	duration time.Duration
	finish   func() hcl.Diagnostics

	task       *task
	began, end time.Time
	lastSaid   time.Time
}

func (t *task) after(others ...*task) {
	for _, other := range others {
		if other != nil && other != t {
			t.waiting++
			other.unblocks = append(other.unblocks, t)
		}
	}
}

// scheduler runs tasks as Terraform would side by side, on the world's clock: operations that are
// ready start together, and each ends when its simulated time is up.
type scheduler struct {
	engine  *Engine
	tasks   []*task
	ready   taskQueue
	running []*operation
	left    int
	diags   hcl.Diagnostics
}

func (s *scheduler) add(t *task) *task {
	t.order = len(s.tasks)
	s.tasks = append(s.tasks, t)
	return t
}

func (s *scheduler) run() hcl.Diagnostics {
	s.left = len(s.tasks)
	for _, t := range s.tasks {
		if t.waiting == 0 {
			s.enqueue(t)
		}
	}
	for s.left > 0 {
		stop := s.engine.interrupted()
		switch {
		case s.engine.Context.Err() != nil, stop != nil && len(s.running) == 0:
			// A call takes effect only when it finishes, so those under way leave nothing behind.
			return append(s.diags, stop)
		case stop == nil && len(s.ready) > 0 && (!s.ready[0].takesSlot || len(s.running) < max(s.engine.Parallelism, 1)):
			s.begin(heap.Pop(&s.ready).(*task))
		case len(s.running) > 0:
			s.advance()
		default:
			s.breakTie()
		}
	}
	return s.diags
}

func (s *scheduler) enqueue(t *task) {
	if !t.queued {
		t.queued = true
		heap.Push(&s.ready, t)
	}
}

// breakTie starts a waiting task when old dependencies in the state contradict the new ones. It
// picks a plain destroy or a join, so that the two halves of a replacement keep their order.
func (s *scheduler) breakTie() {
	at := slices.IndexFunc(s.tasks, func(t *task) bool { return !t.queued && t.standsAlone })
	if at < 0 {
		at = slices.IndexFunc(s.tasks, func(t *task) bool { return !t.queued && t.yields })
	}
	if at < 0 {
		at = slices.IndexFunc(s.tasks, func(t *task) bool { return !t.queued })
	}
	s.enqueue(s.tasks[at])
}

func (s *scheduler) begin(t *task) {
	if t.blocked || t.start == nil {
		s.complete(t, nil)
		return
	}
	op, diags := t.start()
	if op == nil {
		s.complete(t, diags)
		return
	}
	s.diags = append(s.diags, diags...)
	now := s.engine.Host.World.Clock
	op.task, op.began, op.lastSaid, op.end = t, now, now, now.Add(op.duration)
	at, _ := slices.BinarySearchFunc(s.running, op, func(a, b *operation) int {
		if a.end.After(b.end) {
			return 1
		}
		return -1
	})
	s.running = slices.Insert(s.running, at, op)
}

// advance moves the clock to the next thing that happens.
func (s *scheduler) advance() {
	w, first := s.engine.Host.World, s.running[0]
	next := first.end
	for _, op := range s.running {
		// A very long wait is told of more and more rarely, so that it cannot flood the screen.
		interval := max(stillInterval, (op.lastSaid.Sub(op.began) / 100).Truncate(stillInterval))
		if due := op.lastSaid.Add(interval); due.Before(op.end) && !due.After(w.Clock) {
			op.lastSaid = due
			event := op.event
			event.Kind, event.Elapsed = events.StillRunning, due.Sub(op.began)
			s.engine.Report(event)
			return
		} else if due.Before(next) {
			next = due
		}
	}
	if wait := next.Sub(w.Clock); wait > 0 {
		w.Clock = next
		s.engine.Pause(wait)
		return
	}
	s.running = s.running[1:]
	s.complete(first.task, first.finish())
}

func (s *scheduler) complete(t *task, diags hcl.Diagnostics) {
	s.left--
	s.diags = append(s.diags, diags...)
	failed := t.blocked || diags.HasErrors()
	for _, next := range t.unblocks {
		next.blocked = next.blocked || failed
		next.waiting--
		if next.waiting == 0 {
			s.enqueue(next)
		}
	}
}

// taskQueue puts tasks that need no slot first, and otherwise keeps the order of the plan.
type taskQueue []*task

func (q taskQueue) Len() int      { return len(q) }
func (q taskQueue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q taskQueue) Less(i, j int) bool {
	if q[i].takesSlot != q[j].takesSlot {
		return q[j].takesSlot
	}
	return q[i].order < q[j].order
}
func (q *taskQueue) Push(t any) { *q = append(*q, t.(*task)) }
func (q *taskQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
