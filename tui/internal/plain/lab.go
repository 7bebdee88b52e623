package plain

import (
	"fmt"

	"tftutor/lessons/lab"
	"tftutor/simulator"
	"tftutor/tui/internal/labsheet"
	"tftutor/tui/internal/savedexam"
	"tftutor/tui/internal/savedworld"
	"tftutor/tui/internal/screen"
)

// labRun is the lab of a bench.
type labRun struct {
	labsheet.Sheet
	attempt *lab.Attempt
	saved   savedworld.Begun
	// told is the last grading that the learner has been told of.
	told lab.Report
}

func (d *dialogue) lab(id string) screen.Request {
	begun, err := savedworld.Labs(d.env.Store)
	d.report(err)
	chosen := d.env.Library.Lab(id)
	if chosen == nil {
		return d.listLabs(begun)
	}
	key, run := savedworld.LabKey(id), d.newLabRun(chosen)
	run.saved = begun[id]
	return d.work(&bench{savedAs: key, project: screen.Project{ID: key, Title: chosen.Title}, lab: run})
}

func (d *dialogue) newLabRun(l *lab.Lab) *labRun {
	return &labRun{Sheet: labsheet.Sheet{Theme: d.env.Theme, Markdown: d.markdown, Lab: l}}
}

// options sets the lab up.
func (r *labRun) options(options simulator.Options) (_ simulator.Options, err error) {
	if r.attempt, err = r.Lab.Begin(); err != nil {
		return options, err
	}
	r.attempt.SetHelp(r.saved.Help)
	return r.attempt.Options(options), nil
}

func (d *dialogue) listLabs(begun map[string]savedworld.Begun) screen.Request {
	var items []item[screen.Request]
	solved := d.standing().Labs
	for _, each := range labsheet.InOrder(d.env.Library) {
		note := fmt.Sprintf("%d min", each.Minutes)
		if _, ok := solved[each.ID]; ok {
			note = "solved"
		} else if _, ok := begun[each.ID]; ok {
			note = "begun"
		}
		items = append(items, item[screen.Request]{labsheet.Chapter(d.env.Library, each), each.Title, note, screen.Lab{ID: each.ID}})
	}
	return browse(d, "Labs", items)
}

func (d *dialogue) brief(b *bench) {
	d.print(append(b.lab.Story(d.Width), ""))
	if b.exam != nil {
		for _, goal := range labsheet.Ungraded(b.lab.Lab, nil) {
			d.show("Goal: " + goal.Text)
		}
		d.sayf("\n%s Type task to hear this again, with the time: %s.", savedexam.LabRules, timeLeft(b.exam.paper.Left))
		return
	}
	d.check(b)
	d.sayf("\nBesides the usual commands, there are task, check, hint, solution and reset.")
}

// regrade grades the lab and records how it stands.
func (d *dialogue) regrade(b *bench) lab.Report {
	run := b.lab
	run.told = run.attempt.Grade(b.session.Snapshot())
	d.report(run.saved.Update(d.env.Store, run.Lab.ID, run.told, run.attempt.Help()))
	return run.told
}

func (d *dialogue) check(b *bench) {
	report := d.regrade(b)
	d.print(b.lab.Goals(report, d.Width))
	d.score(report)
}

func (d *dialogue) score(report lab.Report) {
	if report.Passed() {
		d.sayf("Lab solved. Type debrief for what to take from it.")
	} else {
		d.sayf("%d of %d goals met.", report.Met(), len(report))
	}
}

// announce tells of the goals that the last command has met or undone.
func (d *dialogue) announce(b *bench) {
	told := b.lab.told
	report := d.regrade(b)
	var changed lab.Report
	for i, result := range report {
		if result.Met != told[i].Met {
			changed = append(changed, result)
		}
	}
	if len(changed) > 0 {
		d.print(append([]string{""}, b.lab.Goals(changed, d.Width)...))
		d.score(report)
	}
}

// labCommand answers those of the lab's commands that would otherwise print marks or raw Markdown.
func (d *dialogue) labCommand(b *bench, command string) bool {
	switch run := b.lab; {
	case command == "check":
		d.check(b)
	case command == "debrief" && (run.told.Passed() || run.attempt.Help().Solution):
		d.print(run.Debrief(d.Width))
	default:
		return false
	}
	return true
}
