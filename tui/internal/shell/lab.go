package shell

import (
	"fmt"
	"sync"

	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/layout"
	"tftutor/lessons/lab"
	"tftutor/simulator"
	"tftutor/tui/internal/labsheet"
	"tftutor/tui/internal/savedexam"
	"tftutor/tui/internal/savedworld"
	"tftutor/tui/internal/screen"
)

const timeUp = "Time is up, so nothing more is taken. Esc returns to the exam."

// labRun is the lab of a bench.
type labRun struct {
	labsheet.Sheet
	// exam is nil outside an exam.
	exam *screen.ExamLab
	// begin sets the lab up, once. The worker calls it first, so that it is instant for everyone else.
	begin func() (*lab.Attempt, error)
	// saved is how the lab stood when it was last noted in the store.
	saved savedworld.Begun

	// report is the latest grading, and told the last that the learner has been told of.
	report, told lab.Report
	// checking says that check waits for a survey to end.
	checking bool
	// page is the task or the debrief, while it covers the terminal.
	page *page
}

func (s *shared) newLabRun(l *lab.Lab, exam *screen.ExamLab) *labRun {
	run := &labRun{Sheet: labsheet.Sheet{Theme: s.env.Theme, Markdown: s.markdown, Lab: l}, exam: exam, begin: sync.OnceValues(l.Begin)}
	if exam == nil {
		begun, err := savedworld.Labs(s.env.Store)
		s.env.App.Report(err)
		run.saved = begun[l.ID]
	}
	run.report = labsheet.Ungraded(l, nil)
	return run
}

// options is called by the worker, before any survey can change what is saved.
func (r *labRun) options(options simulator.Options, afresh bool) (simulator.Options, error) {
	attempt, err := r.begin()
	if err != nil {
		return options, err
	}
	if !afresh {
		attempt.SetHelp(r.saved.Help)
	}
	return attempt.Options(options), nil
}

// attempt is for a bench that has started.
func (r *labRun) attempt() *lab.Attempt {
	attempt, _ := r.begin()
	return attempt
}

func (b *bench) inExam() bool { return b.lab != nil && b.lab.exam != nil }

func (b *bench) timeIsUp() bool {
	return b.inExam() && !b.lab.exam.Deadline.IsZero() && !b.env.Now().Before(b.lab.exam.Deadline)
}

func (b *bench) solved() bool { return b.lab != nil && len(b.lab.told) > 0 && b.lab.told.Passed() }

func (b *bench) welcome() {
	if b.arrange(); b.panelWidth() == 0 || !b.frame.wholeStory {
		b.log.Draw(func(width int) []string { return append(b.lab.Story(width), "") })
	}
	if b.inExam() {
		b.note(savedexam.LabRules)
	} else {
		b.note("Goals tick as they come true, and `undo` takes back any mistake.")
	}
}

func (b *bench) takeReport(report lab.Report) {
	b.lab.report = report
	b.noteLab()
}

// noteLab saves the ticks and the help given, for the list of labs and the next sitting.
func (b *bench) noteLab() {
	run := b.lab
	b.env.App.Report(run.saved.Update(b.env.Store, run.Lab.ID, run.report, run.attempt().Help()))
}

// announce tells of the goals that have changed, once no output can come between its lines.
func (b *bench) announce() {
	run, t := b.lab, b.env.Theme
	if run == nil || b.inExam() || b.world == nil || b.state != idle || b.surveying {
		return
	}
	report, told, checking := run.report, run.told, run.checking
	run.told, run.checking = report, false
	if checking {
		b.log.Draw(func(width int) []string { return run.Goals(report, width) })
	}
	for i, was := range told {
		if !checking && !was.Met && report[i].Met && b.panelWidth() == 0 {
			b.log.Draw(func(width int) []string { return run.Goals(report[i:i+1], width) })
		}
	}
	if report.Passed() && (checking || told == nil || !told.Passed()) {
		b.log.Draw(func(width int) []string {
			return layout.Wrap(t.Good.Reverse(true).Bold(true).Render(" ✓ Lab solved ")+" Press Enter for the debrief.", width)
		})
	}
}

// labCommand answers the lab's own commands when one is typed alone, since here they can be drawn.
func (b *bench) labCommand(command string) bool {
	run := b.lab
	switch {
	case command == "task":
		b.openPage(false)
	case b.inExam():
		return false
	case command == "check":
		run.checking = true
		b.announce()
	case command == "hint":
		b.nextHelp()
	case command == "solution":
		b.showSolution()
	case command == "debrief" && (b.solved() || run.attempt().Help().Solution):
		b.openPage(true)
	default:
		return false
	}
	b.status = 0
	return true
}

// helpLabel says what nextHelp would give.
func (b *bench) helpLabel() string {
	if b.world != nil && b.lab.attempt().Help().Hints == len(b.lab.Lab.Hints) {
		return "answer"
	}
	return "hint"
}

// nextHelp gives the next hint or, after the last, offers the solution.
func (b *bench) nextHelp() {
	run, attempt := b.lab, b.lab.attempt()
	switch _, more := attempt.NextHint(); {
	case more:
		index := attempt.Help().Hints - 1
		b.log.Draw(func(width int) []string { return run.Hint(index, width) })
		b.noteLab()
	case attempt.Help().Solution:
		b.showSolution()
	default:
		question := fmt.Sprintf("That was the last of %s. Show the solution?", layout.Count(len(run.Lab.Hints), "hint"))
		b.confirm(question, "", "show the solution", func() tea.Cmd { b.showSolution(); return nil })
	}
}

func (b *bench) showSolution() {
	b.lab.attempt().Solution()
	b.log.Draw(b.lab.Solution)
	b.noteLab()
}
