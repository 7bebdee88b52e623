package shell

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/metrics"
	"strings"
	"time"

	"tftutor/simulator/internal/shell/limit"
	"tftutor/simulator/internal/shell/work"
	"tftutor/simulator/terminal"
	"tftutor/simulator/world"
)

// The shell's limits.
const (
	// grace is the work that a graceful program may do after the first Ctrl-C.
	grace = 300 * time.Millisecond
	// maxMemory catches what no single value shows, such as a jq filter that calls itself for ever.
	maxMemory   = 1 << 30
	memoryCheck = 10 * time.Millisecond
)

// What the shell's own work costs, as package work counts it.
const (
	statementCost = 1200 * time.Nanosecond
	wordCost      = 300 * time.Nanosecond
	programCost   = 2 * time.Microsecond
	writeCost     = 200 * time.Nanosecond
	byteCost      = time.Nanosecond
	parseCost     = 50 * time.Nanosecond
)

var errTooSlow = errors.New("over tftutor's limit of 10 s of computing in one command")

func isLimit(err error) bool {
	for _, passed := range []error{limit.ErrDepth, limit.ErrValue, world.ErrFileTooLarge, world.ErrWorldTooLarge} {
		if errors.Is(err, passed) {
			return true
		}
	}
	return false
}

// job is one top-level command. It is the Terminal that programs see, so that it can stop counting
// work while they wait for the person.
type job struct {
	terminal.Terminal
	ctx   context.Context
	abort context.CancelCauseFunc

	meter  *work.Meter
	ticker *time.Ticker
	// answered counts the presses of Ctrl-C that a prompt has taken. graceEnds is the meter's reading at
	// which a graceful program is stopped for a later one, or 0.
	answered  int
	graceEnds time.Duration

	steps *steps
	// worldSize is the size of the world before the job. One that is too large already may still shrink.
	worldSize int
	// large is set once the job handles data that may rightly exceed world.MaxFileSize.
	large bool
	// substitutions counts the files that stand for <(...) just now.
	substitutions int
	mirrors       map[string]*strings.Builder
}

func startJob(t terminal.Terminal, memoryLimit int64) *job {
	j := &job{Terminal: t}
	j.ctx, j.abort = context.WithCancelCause(context.Background())
	j.meter = work.NewMeter(j.ctx, func() { j.abort(errTooSlow) })
	j.ticker = time.NewTicker(memoryCheck)
	go j.watchMemory(uint64(min(cmp.Or(memoryLimit, maxMemory), maxMemory)))
	return j
}

func (j *job) watchMemory(limit uint64) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/cycles/total:gc-cycles"}}
	var firstCycle uint64
	for {
		select {
		case <-j.ctx.Done():
			return
		case <-j.ticker.C:
			metrics.Read(live)
			firstCycle = cmp.Or(firstCycle, live[1].Value.Uint64()+1)
			if live[0].Value.Uint64() <= limit {
				continue
			}
			// The figure is as old as the last collection, and may be an earlier command's.
			if live[1].Value.Uint64() <= firstCycle {
				runtime.GC()
			}
			metrics.Read(live)
			if live[0].Value.Uint64() > limit {
				j.abort(fmt.Errorf("over tftutor's limit of %d MiB of memory in one command", limit>>20))
			}
		}
	}
}

func (j *job) finish() {
	j.ticker.Stop()
	j.abort(nil)
}

// cause says why the job was stopped, or is nil.
func (j *job) cause() error { return context.Cause(j.ctx) }

// wait stops measuring, and returns the function that starts again.
func (j *job) wait() (resume func()) {
	j.ticker.Stop()
	resumeMeter := j.meter.Wait()
	return func() {
		resumeMeter()
		j.ticker.Reset(memoryCheck)
	}
}

func (j *job) Write(stream terminal.Stream, text string) {
	j.meter.Spend(writeCost + work.Each(len(text), byteCost))
	j.Terminal.Write(stream, text)
}

func (j *job) ReadLine(prompt terminal.Prompt) (string, error) {
	defer j.wait()()
	line, err := j.Terminal.ReadLine(prompt)
	j.answered, j.graceEnds = j.Interrupts(), 0
	return line, err
}

func (j *job) Pause(simulated time.Duration) {
	defer j.wait()()
	j.Terminal.Pause(simulated)
}

func (j *job) Edit(name, text string, save func(string) error) error {
	defer j.wait()()
	return j.Terminal.Edit(name, text, save)
}

// Progress implements terminal.Watcher.
func (j *job) Progress(step terminal.Progress) {
	if watcher, ok := j.Terminal.(terminal.Watcher); ok {
		watcher.Progress(step)
	}
}

// context returns a context that also ends after so many presses of Ctrl-C, or a little work after the first.
func (j *job) context(presses int) context.Context { return watchful{j.meter, j, presses} }

// watchful looks for Ctrl-C whenever it is consulted, since a Terminal is not to be called from
// another goroutine.
type watchful struct {
	context.Context
	job     *job
	presses int
}

func (w watchful) look() {
	j := w.job
	switch presses := j.Interrupts(); {
	case presses >= w.presses:
		j.abort(terminal.ErrInterrupted)
	case presses == j.answered:
	case j.graceEnds == 0:
		j.graceEnds = j.meter.Busy() + grace
	case j.meter.Busy() > j.graceEnds:
		j.abort(terminal.ErrInterrupted)
	}
}

func (w watchful) Done() <-chan struct{} {
	w.look()
	return w.Context.Done()
}

func (w watchful) Err() error {
	w.look()
	return w.Context.Err()
}
