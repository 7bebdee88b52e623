// Package work counts computing, so that a limit on it means the same on a busy machine as on an
// idle one, and after a suspension as before.
//
// Code that loops calls Spend with what its step costs on an ordinary machine. The count depends only
// on the commands, so they stop at the same place every time. The libraries do some work that nobody
// can count from outside. For that, a second count estimates work from the memory that is allocated.
package work

import (
	"context"
	"runtime/metrics"
	"time"
)

// Allowance is the work that one command, or one look at a folder, may do.
const Allowance = 10 * time.Second

const (
	// An allocation, and each KiB of it, stand for this much work. They are set low, so that the
	// exact count comes first wherever it is near the truth.
	allocationCost = 100 * time.Nanosecond
	kibibyteCost   = 600 * time.Nanosecond
	// Allocations are counted for the whole process. No machine uses up an allowance as quickly as
	// this, so until then they must be those of other goroutines.
	shortestRun   = 4 * time.Second
	estimateEvery = 20 * time.Millisecond
)

// Meter is a context that ends once its allowance is spent. It is used from one goroutine.
type Meter struct {
	context.Context
	exhausted func()

	spent time.Duration
	// watched is the time spent inside long calls. It is by the clock, so it is no part of the allowance.
	watched time.Duration
	// estimateFrom is what allocated returned at the start, plus what it has grown by during waits.
	estimateFrom time.Duration
	nextEstimate time.Time
}

// NewMeter returns a meter that calls exhausted, which must end ctx, once the allowance is spent.
func NewMeter(ctx context.Context, exhausted func()) *Meter {
	return &Meter{Context: ctx, exhausted: exhausted, estimateFrom: allocated(), nextEstimate: time.Now().Add(shortestRun)}
}

type meterKey struct{}

// Value lets Spend find the meter through the contexts that are made from it.
func (m *Meter) Value(key any) any {
	if key == (meterKey{}) {
		return m
	}
	return m.Context.Value(key)
}

// Err implements context.Context.
func (m *Meter) Err() error {
	if time.Until(m.nextEstimate) < 0 {
		m.nextEstimate = time.Now().Add(estimateEvery)
		if allocated()-m.estimateFrom > Allowance {
			m.exhausted()
		}
	}
	return m.Context.Err()
}

// Spend counts work.
func (m *Meter) Spend(cost time.Duration) {
	m.spent += cost
	if m.spent > Allowance {
		m.exhausted()
	}
}

// Busy returns a reading that grows while work goes on, even inside one long call.
func (m *Meter) Busy() time.Duration { return m.spent + m.watched }

// Wait leaves out what the rest of the process allocates, until resume is called.
func (m *Meter) Wait() (resume func()) {
	before := allocated()
	return func() { m.estimateFrom += allocated() - before }
}

// Spend counts work against the meter that ctx was made from, if there is one.
func Spend(ctx context.Context, cost time.Duration) {
	if m, ok := ctx.Value(meterKey{}).(*Meter); ok {
		m.Spend(cost)
	}
}

// Watch tells the meter of ctx that a call, whose work is counted already, has gone on for a while longer.
func Watch(ctx context.Context, while time.Duration) {
	if m, ok := ctx.Value(meterKey{}).(*Meter); ok {
		m.watched += while
	}
}

// Each returns the cost of n things that each cost so much.
func Each(n int, cost time.Duration) time.Duration { return time.Duration(n) * cost }

// allocated returns the work that the allocations of the process so far stand for.
func allocated() time.Duration {
	samples := []metrics.Sample{{Name: "/gc/heap/allocs:objects"}, {Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(samples)
	return time.Duration(samples[0].Value.Uint64())*allocationCost + time.Duration(samples[1].Value.Uint64()>>10)*kibibyteCost
}
