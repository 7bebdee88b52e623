package exam

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"tftutor/lessons"
)

// Draw makes a sitting that goes round the objectives, taking for each what seen reports least
// recently met, and so first what never was.
func (f Format) Draw(library *lessons.Library, seen func(id string) time.Time, seed uint64) *Sitting {
	random := rand.New(rand.NewPCG(seed, 0))
	var labs, questions []candidate
	for _, l := range library.Labs {
		if f.sets(l) {
			labs = append(labs, candidate{Item{Lab: l.ID}, l.Objectives, seen(l.ID)})
		}
	}
	for _, q := range library.Questions {
		if f.asks(q, library.Lesson(q.Lesson)) {
			questions = append(questions, candidate{Item{Question: q.ID}, q.Objectives, seen(q.ID)})
		}
	}
	items := append(f.deal(labs, f.Labs, random), f.deal(questions, f.Questions, random)...)
	return &Sitting{Version: Version, Exam: f.ID, Seed: seed, Items: items, Left: f.Time}
}

type candidate struct {
	Item
	objectives []string
	seen       time.Time
}

// deal takes count candidates, a round of the objectives at a time. Within a round it visits the
// domains in turn, so that even a few are spread over the exam.
func (f Format) deal(pool []candidate, count int, random *rand.Rand) []Item {
	random.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	slices.SortStableFunc(pool, func(a, b candidate) int { return a.seen.Compare(b.seen) })
	objectives, turn, inDomain := slices.Clone(f.Objectives), map[string]int{}, map[string]int{}
	random.Shuffle(len(objectives), func(i, j int) { objectives[i], objectives[j] = objectives[j], objectives[i] })
	for _, o := range objectives {
		turn[o.ID] = inDomain[o.Domain]
		inDomain[o.Domain]++
	}
	slices.SortStableFunc(objectives, func(a, b lessons.Objective) int { return cmp.Compare(turn[a.ID], turn[b.ID]) })
	var items []Item
	for before := -1; before < len(items); {
		before = len(items)
		for _, o := range objectives {
			at := slices.IndexFunc(pool, func(c candidate) bool { return slices.Contains(c.objectives, o.ID) })
			if at >= 0 && len(items) < count {
				pool[at].Objective = o.ID
				items, pool = append(items, pool[at].Item), slices.Delete(pool, at, at+1)
			}
		}
	}
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}
