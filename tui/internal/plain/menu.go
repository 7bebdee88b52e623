package plain

import (
	"cmp"
	"slices"
	"strconv"
)

type item[T any] struct {
	group, label, note string
	value              T
}

// choose lists numbered items and returns the one chosen. Enter takes the first, and q does as leave says.
func choose[T any](d *dialogue, title, leave string, items []item[T]) (chosen T, ok bool) {
	return chooseFrom(d, title, leave, items, 0)
}

// chooseFrom is choose, with Enter taking the item of an index.
func chooseFrom[T any](d *dialogue, title, leave string, items []item[T], usual int) (chosen T, ok bool) {
	if len(items) == 0 {
		d.sayf("\n%s: none.", title)
		return chosen, false
	}
	byEnter := strconv.Itoa(usual + 1)
	for {
		d.sayf("\n%s", title)
		group := ""
		for i, each := range items {
			if each.group != group {
				group = each.group
				d.sayf("%s:", group)
			}
			if each.note != "" {
				each.label += " (" + each.note + ")"
			}
			d.sayf("%d. %s", i+1, each.label)
		}
		for {
			reply, ok := d.ask("Number, Enter for " + byEnter + ", or q to " + leave)
			if !ok {
				return chosen, false
			}
			if number, _ := strconv.Atoi(cmp.Or(reply, byEnter)); number >= 1 && number <= len(items) {
				return items[number-1].value, true
			}
			if reply == "?" {
				break
			}
			d.sayf("Choose from 1 to %d, or type ? for the list again.", len(items))
		}
	}
}

// menu offers things to do, listed afresh after each, until the learner leaves.
func (d *dialogue) menu(title, leave string, items func() []item[func()]) {
	for {
		do, ok := choose(d, title, leave, items())
		if !ok {
			return
		}
		do()
	}
}

// pick is choose for values whose zero means going back.
func pick[T any](d *dialogue, title string, items []item[T]) T {
	chosen, _ := choose(d, title, "go back", items)
	return chosen
}

// browse is pick in two steps, first a group and then an item, so that no list is long to listen to.
func browse[T any](d *dialogue, title string, items []item[T]) (none T) {
	var groups []item[[]item[T]]
	for _, each := range items {
		at := slices.IndexFunc(groups, func(group item[[]item[T]]) bool { return group.label == each.group })
		if at < 0 {
			at, groups = len(groups), append(groups, item[[]item[T]]{label: each.group})
		}
		groups[at].value = append(groups[at].value, each)
	}
	for {
		members := pick(d, title, groups)
		if members == nil {
			return none
		}
		if chosen, ok := choose(d, title, "go back", members); ok {
			return chosen
		}
	}
}
