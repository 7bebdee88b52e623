package plain

import (
	"fmt"

	"tftutor/internal/activity"
	"tftutor/lessons/lab"
	"tftutor/progress/study"
	"tftutor/tui/internal/examtext"
	"tftutor/tui/internal/labsheet"
	"tftutor/tui/internal/screen"
)

func (d *dialogue) lab(id string) screen.Request {
	if chosen := d.env.Library.Lab(id); chosen != nil {
		return screen.Shell{Project: activity.Lab(chosen)}
	}
	return d.listLabs()
}

func (d *dialogue) sheet(l *lab.Lab) labsheet.Sheet {
	return labsheet.Sheet{Theme: d.env.Theme, Markdown: d.markdown, Lab: l}
}

func (d *dialogue) listLabs() screen.Request {
	var items []item[*lab.Lab]
	solved, begun := d.env.Standing().Labs, d.env.BegunLabs()
	for _, each := range study.LabsInOrder(d.env.Library) {
		note := fmt.Sprintf("%d min", each.Minutes)
		if _, ok := solved[each.ID]; ok {
			note = "solved"
		} else if _, ok := begun[each.ID]; ok {
			note = "begun"
		}
		items = append(items, item[*lab.Lab]{study.LabChapter(d.env.Library, each), each.Title, note, each})
	}
	chosen := browse(d, "Labs", items)
	if chosen == nil {
		return nil
	}
	goOn := screen.Shell{Project: activity.Lab(chosen)}
	if _, ok := begun[chosen.ID]; !ok {
		return goOn
	}
	return pick(d, chosen.Title, []item[screen.Request]{
		{label: "Continue", value: goOn},
		{label: "Start afresh", note: "undo brings your work back", value: screen.Shell{Project: goOn.Project, Afresh: true}},
	})
}

func (d *dialogue) brief(b *activity.Bench) {
	goals := b.State().Goals
	d.print(append(d.sheet(b.Lab).Story(d.Width), ""))
	if b.Exam != nil {
		for _, goal := range goals {
			d.show("Goal: " + goal.Text)
		}
		d.sayf("\n%s Type task to hear this again, with the time: %s.", examtext.LabRules, timeLeft(b.Exam.Sitting().Left))
		return
	}
	d.goals(b, goals, goals)
	d.sayf("\nBesides the usual commands, there are task, check, hint, solution and reset.")
}

// goals reads out some goals, and then how the whole lab stands.
func (d *dialogue) goals(b *activity.Bench, some, all lab.Report) {
	d.print(d.sheet(b.Lab).Goals(some, d.Width))
	if all.Passed() {
		d.sayf("Lab solved. Type debrief for what to take from it.")
	} else {
		d.sayf("%d of %d goals met.", all.Met(), len(all))
	}
}

func (d *dialogue) debrief(l *lab.Lab) {
	d.print(d.sheet(l).Debrief(d.Width))
	if next := d.env.Standing().LabAfter(l); next != nil {
		d.sayf("\nThe next lab is %q.", next.Title)
	}
}
