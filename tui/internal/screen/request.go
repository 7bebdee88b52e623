package screen

import (
	"time"

	"tftutor/lessons"
	"tftutor/simulator"
	"tftutor/simulator/world"
	"tftutor/tui/internal/guide"
)

// The titles of the screens that requests lead to.
const (
	LessonsTitle = "Lessons"
	QuizTitle    = "Quiz"
	CardsTitle   = "Cards"
	LabsTitle    = "Labs"
	ShellTitle   = "Shell"
	ExamsTitle   = "Exams"
	SearchTitle  = "Search"
)

// Request asks for something to be shown.
type Request interface {
	// Screen returns the title of the screen that shows it.
	Screen() string
}

// Lesson asks for a lesson, or for the list when ID is empty.
type Lesson struct {
	ID string
	// Find is a phrase to turn to.
	Find string
}

// Quiz asks for questions on a topic (see study.Standing.Questions), or for the list when it is empty.
type Quiz struct{ Topic string }

// Cards asks for a review of what is due and new, in one lesson or in all.
type Cards struct{ Lesson string }

// Exam asks for the mock exams, with the cursor on the one with this id, if any.
type Exam struct{ ID string }

// Search asks for the search of the glossary, the cheat sheet and the lessons.
type Search struct{}

// Lab asks for a lab's brief, from which Enter starts it, or for the list when ID is empty.
type Lab struct{ ID string }

// LabShell asks for the shell on a lab, where it was last left unless Afresh is set.
type LabShell struct {
	ID     string
	Afresh bool
}

// ExamLab asks for the shell on a lab under exam rules: no coach, hints, solution, undo, x-ray or
// ticks. Esc returns to the screen that asked.
type ExamLab struct {
	ID string
	// Key is where its world is saved after every command. To grade it, give Key to savedworld.Load
	// and that world to the lab's Attempt. Nothing is saved there if the lab was never opened.
	Key string
	// Deadline, unless zero, is counted down on screen. Past it, no command is taken.
	Deadline time.Time
}

// Sandbox asks for the shell on the learner's saved world, on another release if Terraform names one.
type Sandbox struct{ Terraform string }

// Project asks for the shell on a world that lasts until the app ends.
type Project struct {
	// ID tells projects apart: one that is opened again goes on where it was left.
	ID, Title string
	// Private keeps what is typed there out of the store, since a real project has real secrets.
	Private bool
	// Start builds the world. It is called off the update loop, and again to start over.
	Start func() (*world.World, error)
	// Notes are shown first, in tftutor's voice.
	Notes []string
	// Steps tell the learner what to try.
	Steps []guide.Step
	// Instructions holds all that the learner was told, in words, to do here.
	Instructions string
}

// Example returns the request that opens a lesson's example.
func Example(e *lessons.Example) Project {
	project := Project{ID: "example/" + e.ID, Title: e.Title, Start: e.World, Instructions: e.Instructions()}
	for _, text := range e.Try {
		project.Steps = append(project.Steps, guide.Step{Text: text})
	}
	return project
}

// Asked tells the coach what the learner has been told to do.
func (p Project) Asked() simulator.Asked {
	asked := simulator.Asked{Instructions: p.Instructions}
	for _, step := range p.Steps {
		if step.Command != "" {
			asked.Lines = append(asked.Lines, step.Command)
		}
	}
	return asked
}

// Screen implements Request.
func (Lesson) Screen() string { return LessonsTitle }

// Screen implements Request.
func (Quiz) Screen() string { return QuizTitle }

// Screen implements Request.
func (Cards) Screen() string { return CardsTitle }

// Screen implements Request.
func (Project) Screen() string { return ShellTitle }

// Screen implements Request.
func (Sandbox) Screen() string { return ShellTitle }

// Screen implements Request.
func (Lab) Screen() string { return LabsTitle }

// Screen implements Request.
func (LabShell) Screen() string { return ShellTitle }

// Screen implements Request.
func (ExamLab) Screen() string { return ShellTitle }

// Screen implements Request.
func (Exam) Screen() string { return ExamsTitle }

// Screen implements Request.
func (Search) Screen() string { return SearchTitle }
