package labsheet

import (
	"slices"

	"tftutor/lessons"
	"tftutor/lessons/lab"
	"tftutor/progress/study"
)

// Chapter is the heading that a lab is listed under: that of its lesson. One without a lesson goes
// with the lab before it, unless no later lab has a lesson either.
func Chapter(library *lessons.Library, l *lab.Lab) string {
	at := slices.Index(library.Labs, l)
	taught := func(each *lab.Lab) bool { return library.Lesson(each.Lesson) != nil }
	if slices.ContainsFunc(library.Labs[at:], taught) {
		for _, each := range slices.Backward(library.Labs[:at+1]) {
			if taught(each) {
				return library.Lesson(each.Lesson).Chapter
			}
		}
	}
	return "More labs"
}

// InOrder returns the labs by chapter, and within one in their own order.
func InOrder(library *lessons.Library) []*lab.Lab {
	place := func(l *lab.Lab) int {
		chapter := Chapter(library, l)
		if i := slices.IndexFunc(library.Lessons, func(each *lessons.Lesson) bool { return each.Chapter == chapter }); i >= 0 {
			return i
		}
		return len(library.Lessons)
	}
	return slices.SortedStableFunc(slices.Values(library.Labs), func(a, b *lab.Lab) int { return place(a) - place(b) })
}

// Next returns the first unsolved lab after one, going round at the end. It is nil when no other is
// left. After nil it goes by the labs' own order, since an early chapter may hold a hard lab.
func Next(standing study.Standing, after *lab.Lab) *lab.Lab {
	labs := standing.Library.Labs
	if after != nil {
		labs = InOrder(standing.Library)
	}
	at := slices.Index(labs, after)
	for _, l := range slices.Concat(labs[at+1:], labs[:max(at, 0)]) {
		if _, solved := standing.Labs[l.ID]; !solved {
			return l
		}
	}
	return nil
}
