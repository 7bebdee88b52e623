package plain

import (
	"slices"
	"strings"

	"tftutor/internal/activity"
	"tftutor/internal/markdown"
	"tftutor/lessons"
	"tftutor/tui/internal/screen"
)

type section struct {
	title string
	// block is the index of its first block, which is how the screens keep a place too.
	block int
	rows  []string
}

// has looks for a phrase in lower case, wherever the rows wrap.
func (s section) has(phrase string) bool {
	words := strings.Fields(strings.ReplaceAll(strings.Join(s.rows, " "), "`", " "))
	return phrase != "" && strings.Contains(strings.ToLower(strings.Join(words, " ")), phrase)
}

func sections(page markdown.Page) []section {
	all := []section{{title: "Introduction", rows: page.Rows}}
	from := 0
	for _, heading := range page.Headings {
		if heading.Level <= 2 && heading.Row > 0 {
			all[len(all)-1].rows, from = page.Rows[from:heading.Row-1], heading.Row
			all = append(all, section{heading.Name, slices.Index(page.Blocks, from), page.Rows[from:]})
		}
	}
	return all
}

func (d *dialogue) listLessons() screen.Request {
	var items []item[screen.Request]
	standing := d.env.Standing()
	for _, lesson := range d.env.Library.Lessons {
		note := ""
		if _, begun := standing.Places[lesson.ID]; standing.Completed[lesson.ID] {
			note = "read"
		} else if begun {
			note = "begun"
		}
		items = append(items, item[screen.Request]{lesson.Chapter, lesson.Title, note, screen.Lesson{ID: lesson.ID}})
	}
	return browse(d, "Lessons", items)
}

func (d *dialogue) lesson(wanted screen.Lesson) screen.Request {
	id := wanted.ID
	lesson := d.env.Library.Lesson(id)
	if lesson == nil {
		return d.listLessons()
	}
	standing, all, at := d.env.Standing(), sections(d.markdown.Page(lesson.Body, d.Width)), 0
	var outline []item[int]
	for i, each := range all {
		if float64(each.block) <= standing.Places[id].Place && !standing.Completed[id] {
			at = i
		}
		outline = append(outline, item[int]{label: each.title, value: i})
	}
	if found := slices.IndexFunc(all, func(each section) bool { return each.has(wanted.Find) }); found >= 0 {
		at = found
	}
	if d.sayf("\nLesson: %s", lesson.Title); standing.TooNew(lesson) {
		d.sayf("This needs Terraform %s or later, which is newer than your exam.", lesson.Since)
	}
	for shown := -1; at < len(all); {
		if shown != at {
			shown = at
			d.sayf("\nSection %d of %d", at+1, len(all))
			d.print(append(slices.Clip(all[at].rows), ""))
			d.report(d.env.Store.SetPlace(id, float64(all[at].block)))
			if at == len(all)-1 && !standing.Completed[id] {
				d.report(d.env.Store.Complete(id))
			}
		}
		reply, ok := d.ask("Enter for more, b back, o outline, p practice, s search, q leave")
		if !ok {
			return nil
		}
		switch strings.ToLower(reply) {
		case "":
			at++
		case "b":
			at, shown = max(at-1, 0), -1
		case "o":
			if chosen, ok := choose(d, "Outline", "go back", outline); ok {
				at, shown = chosen, -1
			}
		case "s":
			d.search()
			d.sayf("\nBack in the lesson %q.", lesson.Title)
		case "p":
			if next := d.practise(lesson); next != nil {
				return next
			}
		}
	}
	d.sayf("\nThat is the end of the lesson.")
	return d.practise(lesson)
}

// practise offers what goes with a lesson. An example comes back to the offer.
func (d *dialogue) practise(lesson *lessons.Lesson) screen.Request {
	var items []item[screen.Request]
	add := func(label string, request screen.Request) {
		items = append(items, item[screen.Request]{label: label, value: request})
	}
	add("Take the quiz", screen.Quiz{Topic: lesson.ID})
	add("Review the cards", screen.Cards{Lesson: lesson.ID})
	for _, example := range lesson.Examples {
		add("Example: "+example.Title, screen.Shell{Project: activity.Example(example)})
	}
	for _, each := range d.env.Library.LabsOf(lesson.ID) {
		add("Lab: "+each.Title, screen.Lab{ID: each.ID})
	}
	if next := d.env.Standing().LessonAfter(lesson); next != nil {
		add("Next lesson: "+next.Title, screen.Lesson{ID: next.ID})
	}
	for {
		next := pick(d, "Practise", items)
		if _, example := next.(screen.Shell); !example {
			return next
		}
		d.follow(next)
	}
}
