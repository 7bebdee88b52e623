package plain

import (
	"errors"
	"strings"

	"tftutor/internal/activity"
	"tftutor/simulator"
	"tftutor/simulator/terminal"
	"tftutor/tui/internal/guide"
	"tftutor/tui/internal/input"
	"tftutor/tui/internal/savedworld"
	"tftutor/tui/internal/screen"
	"tftutor/tui/internal/starter"
)

// typeExit is how the shell is left here.
const typeExit = "type exit"

// bench is one project's shell. It lasts until the dialogue ends.
type bench struct {
	project screen.Project
	// savedAs is the key of its saved world, if it has one. release, if set, replaces that world's.
	savedAs, release string
	// lab is nil outside a lab.
	lab *labRun
	// exam is nil outside a sitting.
	exam    *sitting
	session *simulator.Session
	guide   *guide.Guide
	history *activity.History
}

// graded reports whether there are goals to tick.
func (b *bench) graded() bool { return b.lab != nil && b.exam == nil }

func (d *dialogue) sandbox(release string) screen.Request {
	return d.work(&bench{project: starter.Sandbox(d.standing(), release), savedAs: savedworld.SandboxKey, release: release})
}

// work runs the shell on the bench that a project already has, or else on the one given.
func (d *dialogue) work(b *bench) screen.Request {
	if begun := d.benches[b.project.ID]; begun != nil {
		b, begun.exam = begun, b.exam
	} else if !d.start(b) {
		return nil
	}
	d.sayf("\nShell: %s", b.project.Title)
	d.report(b.history.Load())
	d.introduce(b)
	d.sayf("Type exit to leave.")
	for {
		if offer := b.guide.Offer(); offer != "" {
			d.sayf("\nStep %d of %d. Enter runs:", b.guide.At()+1, len(b.guide.Steps()))
			d.print([]string{offer})
		}
		line, err := d.readCommand(input.Prompt(b.session.Snapshot().Dir))
		command := strings.TrimSpace(line)
		d.report(b.history.Add(line))
		switch {
		case b.exam != nil && !b.exam.inTime():
			return nil
		case errors.Is(err, terminal.ErrInterrupted):
		case err != nil:
			return nil
		case command == "sandbox" && b.exam == nil:
			return screen.Sandbox{}
		case command == "yes":
			d.sayf("%s", input.LateYes)
		case command == guide.Skip && len(b.guide.Steps()) > 0:
			d.skipStep(b)
		case command == "task":
			d.introduce(b)
		case command == "reset" && b.exam != nil && !d.confirm("In an exam, starting over cannot be undone"):
		case b.graded() && d.labCommand(b, command):
		case d.run(b, line):
			return nil
		}
	}
}

func (d *dialogue) start(b *bench) bool {
	b.history = activity.NewHistory(d.env.Store, b.project.Private)
	options := simulator.Options{RemarksAside: true, Linear: true, Exam: b.exam != nil, Start: b.project.Start, Asked: b.project.Asked(), Commands: []simulator.Command{b.history.Command()}}
	if b.lab != nil {
		var err error
		if options, err = b.lab.options(options); d.report(err) {
			return false
		}
	}
	w, err := savedworld.Resume(d.env.Store, b.savedAs, b.release, options.Start)
	if d.report(err) {
		if b.savedAs == "" {
			return false
		}
		if reply, _ := d.ask("Type reset to start afresh, which cannot be undone, or Enter to go back"); reply != "reset" {
			return false
		}
		if w, err = options.Start(); d.report(err) {
			return false
		}
	}
	b.guide = guide.New(b.project.Steps)
	b.session, d.benches[b.project.ID] = simulator.NewSessionWith(w, options), b
	return true
}

func (d *dialogue) introduce(b *bench) {
	for _, note := range b.project.Notes {
		d.sayf("%s", note)
	}
	if steps := b.guide.Steps(); len(steps) > 0 && !b.guide.Scripted() {
		for i, step := range steps {
			d.sayf("\nStep %d of %d", i+1, len(steps))
			d.show(step.Text)
		}
		d.sayf("\nType task for these steps again.")
	}
	if b.lab != nil {
		d.brief(b)
	}
}

func (d *dialogue) skipStep(b *bench) {
	if refusal := b.guide.Next(b.session.Snapshot()); refusal != "" {
		d.sayf("%s", refusal)
	} else if !b.guide.Scripted() {
		d.sayf("You are at step %d.", b.guide.At()+1)
	}
}

// readCommand reads as many lines as it takes to close every quote, here-document and compound command.
func (d *dialogue) readCommand(prompt string) (string, error) {
	text, err := d.read(prompt)
	for err == nil && simulator.Incomplete(text) {
		var more string
		if more, err = d.read(input.Continuation); err != nil {
			return "", terminal.ErrInterrupted // even Ctrl-D only drops the command
		}
		text += "\n" + more
	}
	return text, err
}

// run runs a line, or for an empty one the script's next command, and reports whether it was exit.
func (d *dialogue) run(b *bench, line string) (exited bool) {
	if strings.TrimSpace(line) == "" {
		line = b.guide.Offer()
	}
	if line == "" {
		return false
	}
	job := &console{Terminal: d.Terminal, dialogue: d, before: d.Terminal.Interrupts(), reminder: b.guide.Reminder(line)}
	outcome := guide.Outcome{Line: line, Before: b.session.Snapshot()}
	outcome.Status = b.session.Run(line, job)
	outcome.Asked, outcome.Interrupted, outcome.After = job.asked, job.interrupted || job.Interrupts() > 0, b.session.Snapshot()
	job.midLine = job.midLine || job.Interrupts() > 0 // the terminal has echoed ^C
	job.endLine()
	if b.savedAs != "" {
		d.report(savedworld.Save(d.env.Store, b.savedAs, b.session.Snapshot()))
	}
	d.coach(b.session.Remarks())
	if say := b.guide.Observe(outcome); say != "" {
		d.sayf("\n%s", say)
	}
	if b.graded() {
		d.announce(b)
	}
	return b.session.Exited()
}

func (d *dialogue) coach(remarks []simulator.Remark) {
	for _, remark := range remarks {
		d.sayf("\nCoach: %s %s", remark.Text, remark.Next)
		if lesson := d.env.Library.Lesson(remark.Lesson); lesson != nil {
			d.sayf("Its lesson is %q.", lesson.Title)
		}
	}
	d.report(savedworld.NoteTraps(d.env.Store, d.env.Library, remarks))
}
