package activity

import (
	"regexp"
	"strconv"
	"sync"

	"tftutor/progress"
)

// drawsApart is how far apart two commands that run at once draw their ids. No command draws so many.
const drawsApart = 1 << 32

// claimIDs keeps a line from making the same ids as one that another instance is running on this world.
// Its errors are dropped: the save after the line meets them too.
func (b *Bench) claimIDs() (release func()) {
	if b.saved == nil {
		return func() {}
	}
	w, key := b.session.Snapshot(), runningPrefix+b.ID
	own := w.Draws
	_ = b.learner.store.Change(key, func(running []byte) []byte {
		if theirs, err := strconv.ParseUint(string(running), 10, 64); err == nil {
			w.Draws = max(own, theirs) + drawsApart
		}
		return strconv.AppendUint(nil, w.Draws, 10)
	})
	if w.Draws != own {
		b.session.Restore(w)
	}
	return func() {
		_ = b.learner.store.Update(func(work progress.Work) error {
			if running, err := work.Get(key); err != nil || string(running) != strconv.FormatUint(w.Draws, 10) {
				return err
			}
			return work.Delete(key)
		})
	}
}

var undoCommand = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:^|[;&|\n])\s*undo\b *(\d*)`) })

// mayUndo asks before a line takes back what another instance has done.
func (b *Bench) mayUndo(line string, c Console) bool {
	found := undoCommand().FindStringSubmatch(line)
	if found == nil || b.othersSteps == 0 || b.Exam != nil {
		return true
	}
	count, _ := strconv.Atoi(found[1])
	if len(b.session.Steps().Done)-max(count, 1) >= b.othersSteps {
		return true
	}
	if !c.Confirm(Question{"That may take back what was done in another tftutor. Redo brings it back. Undo?", "undo"}) {
		return false
	}
	b.othersSteps = 0
	return true
}
