package reader

import (
	"math"
	"slices"

	"tftutor/internal/activity"
	"tftutor/internal/markdown"
	"tftutor/lessons"
	"tftutor/tui/internal/keys"
	"tftutor/tui/internal/menu"
	"tftutor/tui/internal/pager"
	"tftutor/tui/internal/screen"
)

// reading is the view of one open lesson.
type reading struct {
	*activity.Reading
	env           screen.Env
	markdown      *markdown.Renderer
	width, height int
	// turnTo opens another lesson in this one's place.
	turnTo func(*lessons.Lesson)

	page  markdown.Page
	pager pager.Pager

	search search
	// popup is the outline or the practice menu, while one is open.
	popup *menu.Menu[func()]
}

func newReading(env screen.Env, renderer *markdown.Renderer, lesson *lessons.Lesson, width, height int) *reading {
	r := &reading{Reading: env.Read(lesson), env: env, markdown: renderer}
	r.resize(width, height)
	r.noteEnd()
	return r
}

func (r *reading) resize(width, height int) {
	r.width, r.height = width, height
	text, _, _ := r.columns()
	r.page = r.markdown.Page(r.source(), text)
	r.pager.Set(r.page.Rows, height-r.titleHeight())
	r.pager.ScrollTo(r.rowOf(r.Place()))
	r.search.find(r.page.Rows)
}

// source is the lesson with a closing section, which says where to go from here.
func (r *reading) source() string {
	closing := "Press **Enter** to open an example in the shell, take the quiz or review the cards."
	if lab := r.env.Library.Lab(r.Lesson.Lab); lab != nil {
		closing += " Press **" + keys.All().Lab.Label + "** to work on the lab, *" + lab.Title + "*."
	}
	if r.Next != nil {
		closing += " The next lesson is *" + r.Next.Title + "*."
	}
	return r.Lesson.Body + "\n\n## Practise\n\n" + closing
}

// blockRows returns the first row of a block and the first row of the next.
func (r *reading) blockRows(block int) (from, to int) {
	if block+1 < len(r.page.Blocks) {
		return r.page.Blocks[block], r.page.Blocks[block+1]
	}
	return r.page.Blocks[block], len(r.page.Rows) + 1
}

func (r *reading) rowOf(place float64) int {
	block := min(max(int(place), 0), len(r.page.Blocks)-1)
	from, to := r.blockRows(block)
	return from + int(math.Round((place-float64(block))*float64(to-from)))
}

// scrolled follows a move by the learner. A resize is not one, so that the place never creeps.
func (r *reading) scrolled() {
	after, _ := slices.BinarySearch(r.page.Blocks, r.pager.Top()+1)
	from, to := r.blockRows(after - 1)
	r.MoveTo(float64(after-1) + float64(r.pager.Top()-from)/float64(to-from))
	r.noteEnd()
}

func (r *reading) jump(row int) {
	r.pager.ScrollTo(row)
	r.scrolled()
}

func (r *reading) noteEnd() {
	if r.pager.AtEnd() {
		r.ReachEnd()
	}
}

// section returns the index of the heading that the top row is under, or -1.
func (r *reading) section() int {
	at := -1
	for i, heading := range r.page.Headings {
		if heading.Row <= r.pager.Top()+1 {
			at = i
		}
	}
	return at
}

// nearestExample returns the first example with a fence that starts on the screen, and that fence's
// row. Failing that it is the last one passed, or the lesson's first, or nil.
func (r *reading) nearestExample() (nearest *lessons.Example, row int) {
	if len(r.Lesson.Examples) == 0 {
		return nil, -1
	}
	nearest, row = r.Lesson.Examples[0], -1
	for _, mark := range r.page.Examples {
		if row >= r.pager.Top() || mark.Row >= r.pager.Bottom() {
			break
		}
		if example := r.Lesson.Example(mark.Name); example != nil {
			nearest, row = example, mark.Row
		}
	}
	return nearest, row
}
