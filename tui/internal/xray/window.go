package xray

// window is a cursor in a list, and the first item in view.
type window struct{ cursor, top int }

func (w *window) move(by, count int) { w.cursor = max(min(w.cursor+by, count-1), 0) }

func (w *window) press(name string, count int) {
	const page = 10
	w.move(map[string]int{"up": -1, "k": -1, "down": 1, "j": 1, "pgup": -page, "pgdown": page, "home": -count, "end": count}[name], count)
}

// view draws the items that fit whole, with the cursor among them, and counts those below.
func (w *window) view(count, height int, item func(index int) []string) (rows []string, below int) {
	if count == 0 || height <= 0 {
		return nil, count
	}
	first, used := w.cursor, len(item(w.cursor))
	for floor := min(w.top, max(count-height, 0)); first > floor; first-- {
		if used += len(item(first - 1)); used > height {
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
