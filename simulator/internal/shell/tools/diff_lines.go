package tools

import (
	"context"
	"slices"
)

// change replaces the lines a[fromA:toA] with b[fromB:toB].
type change struct{ fromA, toA, fromB, toB int }

// maxEdits bounds the memory of the search. Past it, what is left counts as one change.
const maxEdits = 3000

// changes returns a shortest list of changes that turns a into b, by Myers's algorithm.
func changes(ctx context.Context, a, b []string) []change {
	// furthest[d][i] is how far into a the best path with d edits gets, when i of them are deletions.
	var furthest [][]int32
	for d := 0; d <= maxEdits && ctx.Err() == nil; d++ {
		row := make([]int32, d+1)
		for i := range row {
			x := 0
			if d > 0 {
				_, x = previous(furthest[d-1], i)
			}
			y := x - i + (d - i)
			for x < len(a) && y < len(b) && a[x] == b[y] {
				x, y = x+1, y+1
			}
			row[i] = int32(x)
			if x == len(a) && y == len(b) {
				return retrace(furthest, i)
			}
		}
		furthest = append(furthest, row)
	}
	return []change{{0, len(a), 0, len(b)}}
}

// previous picks the path that one more edit extends to i deletions, and says where that edit ends.
func previous(row []int32, i int) (from, x int) {
	if i == 0 || (i < len(row) && row[i-1] < row[i]) {
		return i, int(row[i])
	}
	return i - 1, int(row[i-1]) + 1
}

func retrace(furthest [][]int32, i int) (found []change) {
	for d := len(furthest) - 1; d >= 0; d-- {
		from, _ := previous(furthest[d], i)
		x := int(furthest[d][from])
		y := x - from + (d - from)
		edit := change{x, x + i - from, y, y + 1 - (i - from)}
		if last := len(found) - 1; last >= 0 && found[last].fromA == edit.toA && found[last].fromB == edit.toB {
			found[last].fromA, found[last].fromB = x, y
		} else {
			found = append(found, edit)
		}
		i = from
	}
	slices.Reverse(found)
	return found
}
