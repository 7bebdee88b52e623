package activity

import (
	"slices"
	"strings"
	"sync"

	"tftutor/internal/activity/guide"
	"tftutor/lessons/lab"
	"tftutor/progress"
	"tftutor/simulator"
	"tftutor/simulator/world"
)

// The lines that a bench answers itself. A front end may give them keys.
const (
	Reset    = "reset"
	Skip     = guide.Skip
	Previous = "previous"
	// Why opens the lesson behind the coach's last remark.
	Why = "lesson"
)

// Bench is a shell on one project, for as long as the program runs. Its methods that take a Console
// block, and are called one at a time. Any goroutine may call the others.
type Bench struct {
	Project
	History *History

	learner *Learner
	// linear has output written for reading aloud.
	linear bool
	// console is that of the line being run.
	console Console
	// session is nil until the bench has started.
	session *simulator.Session
	guide   *guide.Guide
	goals   *goals
	saved   *savedWorld
	drafts  *drafts
	// othersSteps counts the undo steps up to the last that came from another instance.
	othersSteps int
	remarks     []simulator.Remark

	mu    sync.Mutex
	state State
	// edited says that the learner has written files of their own.
	edited bool
	// first is the world that this run began with.
	first *world.World
}

// State is a bench at one moment. It never changes.
type State struct {
	// World and View are nil until the bench has started.
	World *world.World
	View  *simulator.View
	// Step is the index of the step in hand, or the number of steps once a script has been run.
	Step int
	// Offer is the command that an empty line runs, if any.
	Offer     string
	Skippable bool
	// Goals is how a lab stands. In an exam none is ever met.
	Goals lab.Report
	Help  lab.Help
	// Lesson is the id of the lesson that Why opens, if any.
	Lesson string
}

// Solved reports whether this is a lab whose every goal holds.
func (s State) Solved() bool { return len(s.Goals) > 0 && s.Goals.Passed() }

// Outcome is how a line ended, and where the learner wants to go.
type Outcome struct {
	Status int
	// Exit leaves the shell, and Sandbox goes to the sandbox.
	Exit, Sandbox bool
	// Lesson is the id of a lesson to open.
	Lesson string
}

// Bench returns a project's bench: the one that it has had before, or a new one, yet to Start.
// A linear one writes its output for reading aloud.
func (l *Learner) Bench(project Project, linear bool) *Bench {
	if b := l.benchOf(project.ID); b != nil {
		return b
	}
	b := &Bench{Project: project, learner: l, linear: linear, guide: guide.New(project.Steps), History: &History{learner: l, private: project.private()}}
	b.drafts = &drafts{bench: b, files: map[string]savedDraft{}, bases: map[string]string{}}
	if project.saved {
		b.saved = &savedWorld{key: project.ID, undoable: project.Exam == nil}
	}
	if project.Lab != nil {
		b.state.Goals = project.Lab.Ungraded(nil)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.benches = append(l.benches, b)
	return b
}

func (l *Learner) allBenches() []*Bench {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.benches)
}

func (l *Learner) benchOf(id string) *Bench {
	for _, b := range l.allBenches() {
		if b.ID == id {
			return b
		}
	}
	return nil
}

// State returns the bench as it last stood.
func (b *Bench) State() State {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.state
}

// Start takes up the saved work, or else builds the project. It may be slow, and does nothing a second time.
// After a failure, the learner can still Enter a Reset.
func (b *Bench) Start(c Console) error { return b.start(c, false) }

func (b *Bench) start(c Console, dropSaved bool) error {
	if b.session != nil {
		return nil
	}
	options := simulator.Options{
		RemarksAside: true, Linear: b.linear, Exam: b.Exam != nil, MemoryLimit: b.learner.Library.MemoryLimit,
		Start: b.Project.start, Asked: b.asked(), Commands: []simulator.Command{b.History.command()},
	}
	b.guide.MemoryLimit = options.MemoryLimit
	if b.Lab != nil {
		if err := b.beginLab(); err != nil {
			return err
		}
		options = b.goals.attempt.OptionsWith(options, presenter{b})
	}
	w, steps, err := b.resume(dropSaved)
	if err == nil && w == nil {
		w, err = options.Start()
	}
	if err != nil {
		return err
	}
	if b.release != "" {
		w.Terraform = b.release
	}
	b.session = simulator.NewSessionWith(w, options)
	b.session.Resume(w, steps)
	b.mu.Lock()
	b.first = b.session.Snapshot()
	b.mu.Unlock()
	b.settle(c)
	b.drafts.load(c, w)
	return nil
}

// Enter takes a line that the learner has entered. An empty one runs the State's Offer.
func (b *Bench) Enter(line string, c Console) Outcome {
	if strings.TrimSpace(line) == "" {
		line = b.guide.Offer()
	}
	b.History.add(line)
	return b.Do(line, c)
}

// Do is Enter for a line that a key stands for, which is no part of the history.
func (b *Bench) Do(line string, c Console) Outcome {
	b.console = c
	if b.Exam != nil {
		b.Exam.Sync()
	}
	switch command := strings.TrimSpace(line); {
	case command == "", b.examIsOver(c):
	case command == "sandbox" && b.Exam == nil:
		return Outcome{Sandbox: true}
	case command == Reset && (b.Lab != nil || b.session == nil):
		return b.askToReset(c)
	case command == "exit" && b.session == nil:
		return Outcome{Exit: true}
	case b.session == nil:
		note(c, "This project did not start. Type `reset` to start it afresh.")
	case command == "yes":
		// Run as a command, it would flood the output that explains why it is late.
		note(c, "Nothing is waiting for an answer. Look above for how the last command ended.")
	case command == Why && b.coachLesson() != "":
		return Outcome{Lesson: b.coachLesson()}
	case len(b.Steps) > 0 && b.takeStepWord(command, c):
	default:
		return b.run(line, c)
	}
	return Outcome{}
}

func (b *Bench) takeStepWord(command string, c Console) bool {
	switch command {
	case "task":
		c.Show(Task{})
		return true
	case Previous:
		b.guide.Previous()
	case Skip:
		if refusal := b.guide.Next(b.session.Snapshot()); refusal != "" {
			note(c, refusal)
			return true
		}
	default:
		return false
	}
	b.publish(c)
	c.Show(Stepped{})
	return true
}

func (b *Bench) askToReset(c Console) Outcome {
	question := Question{"Start over? Files, state and cloud go back to how they were at first.", "start over"}
	if b.session == nil || b.Exam != nil {
		question.Text += " This cannot be undone."
	}
	switch {
	case !c.Confirm(question), b.examIsOver(c):
	case b.session != nil:
		return b.run(Reset, c)
	default:
		if err := b.start(c, true); err != nil {
			note(c, "Error: "+err.Error())
			return Outcome{Status: 1}
		}
	}
	return Outcome{}
}

func (b *Bench) run(line string, c Console) Outcome {
	b.catchUp(c)
	if !b.mayUndo(line, c) {
		return Outcome{}
	}
	defer b.claimIDs()()
	b.drafts.collect(c)
	offered := strings.TrimSpace(line) == b.guide.Offer()
	t := &lineTerminal{Console: c, bench: b, line: line}
	before := b.session.Snapshot()
	ran := b.session.Run(line, t)
	after := b.session.Snapshot()
	if ran.Edited && !offered {
		b.noteEdit()
	}
	b.hearCoach(ran.Remarks, !before.Diff(after).Empty())
	say := b.guide.Observe(guide.Outcome{
		Line: line, Status: ran.Status, Before: before, After: after,
		Asked: t.asked, Interrupted: t.interrupted || c.Interrupts() > 0,
	})
	b.settle(c)
	b.catchUp(c)
	c.Show(Coached{ran.Remarks})
	note(c, say)
	b.announceGoals(c)
	return Outcome{Status: ran.Status, Exit: ran.Exited}
}

// hearCoach keeps the remarks until the world changes again, and brings their cards forward.
func (b *Bench) hearCoach(remarks []simulator.Remark, changed bool) {
	if changed || len(remarks) > 0 {
		b.remarks = remarks
	}
	for _, remark := range remarks {
		if card := b.learner.Library.Traps[remark.ID].Card; b.learner.Library.Card(card) != nil {
			b.learner.record(func(store *progress.Store) error { return store.MeetTrap(card) })
		}
	}
}

func (b *Bench) coachLesson() string {
	for _, remark := range b.remarks {
		if id := b.learner.Library.Traps[remark.ID].Lesson; b.learner.Library.Lesson(id) != nil {
			return id
		}
	}
	return ""
}

// settle saves and grades the world as it is now.
func (b *Bench) settle(c Console) {
	b.save()
	b.grade()
	b.publish(c)
}

func (b *Bench) publish(c Console) {
	state := State{
		World: b.session.Snapshot(), View: b.session.View(), Lesson: b.coachLesson(),
		Step: b.guide.At(), Offer: b.guide.Offer(), Skippable: b.guide.Skippable(),
	}
	if b.goals != nil {
		state.Goals, state.Help = b.goals.report, b.goals.attempt.Help()
	}
	b.mu.Lock()
	b.state = state
	b.mu.Unlock()
	c.Show(Changed{state})
}

// examIsOver reports, and tells the learner, that an exam takes no more work.
func (b *Bench) examIsOver(c Console) bool {
	if b.Exam == nil || b.Exam.Open() {
		return false
	}
	note(c, "Time is up, or the exam has ended, so nothing more is taken.")
	return true
}
