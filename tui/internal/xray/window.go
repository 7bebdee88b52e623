package xray

import "tftutor/tui/internal/keys"

// window is a cursor in a list, and the first item in view.
type window struct{ cursor, top int }

func (w *window) move(by, count int) { w.cursor = max(min(w.cursor+by, count-1), 0) }

func (w *window) keys(count int) (m keys.Map) {
	const page = 10
	k := keys.All()
	m.Typing = true // a letter returns to the prompt
	m.OnPair(k.UpDown, "move", func(by int) { w.move(by, count) })
	m.OnPair(k.Page, "", func(by int) { w.move(by*page, count) })
	m.OnPair(k.Ends, "", func(by int) { w.move(by*count, count) })
	return m
}

// view draws the items that fit whole, with the cursor among them, and counts those below.
func (w *window) view(count, height int, item func(index int) []string) (rows []string, below int) {
	if count == 0 || height <= 0 {
		return nil, count
	}
	first, used := w.cursor, len(item(w.cursor))
	for floor := min(w.top, max(count-height, 0)); first > floor; first-- {
		used += len(item(first - 1))
		if used > height {
			break
		}
	}
	w.top = first
	for i := first; i < count; i++ {
		own := item(i)
		if len(rows)+len(own) > height && i > first {
			return rows, count - i
		}
		rows = append(rows, own[:min(len(own), height)]...)
	}
	return rows, 0
}
