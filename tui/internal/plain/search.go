package plain

import (
	"tftutor/internal/layout"
	"tftutor/lessons"
	"tftutor/tui/internal/screen"
)

// mostHits bounds what is listed of each group, so that no list is long to listen to.
const mostHits = 5

// search looks up one query after another, until the learner leaves.
func (d *dialogue) search() {
	index, err := d.env.Library.Index()
	if d.report(err) {
		return
	}
	d.sayf("\nSearch the glossary, the cheat sheet and the lessons.")
	for {
		query, ok := d.ask("Words to look for, or Enter to go back")
		if !ok || query == "" {
			return
		}
		hits := index.Search(query)
		if len(hits) == 0 {
			d.sayf("Nothing has all of those words.")
			continue
		}
		items, title := bestHits(hits), layout.Count(len(hits), "result")
		if len(items) < len(hits) {
			title += ". These are the best, and more words narrow the search"
		}
		if hit, ok := choose(d, title, "search again", items); ok {
			d.explainHit(hit)
		}
	}
}

func bestHits(hits []lessons.Hit) (items []item[lessons.Hit]) {
	listed := map[string]int{}
	for _, hit := range hits {
		listed[hit.Group]++
		if listed[hit.Group] <= mostHits {
			items = append(items, item[lessons.Hit]{group: hit.Group, label: hit.Name, value: hit})
		}
	}
	return items
}

func (d *dialogue) explainHit(hit lessons.Hit) {
	d.sayf("\n%s", hit.Name)
	d.show(hit.Text)
	lesson := d.env.Library.Lesson(hit.Lesson)
	if lesson == nil {
		return
	}
	d.sayf("Its lesson is %q.", lesson.Title)
	if reply, _ := d.ask("l opens the lesson, Enter searches again"); is(reply, "l") {
		d.follow(screen.Lesson{ID: lesson.ID, Find: hit.Phrase})
		d.sayf("\nBack in the search.")
	}
}
