// Package activity holds what a learner is doing, and saves it. It draws nothing.
package activity

// The keys under which work is saved. They are part of the stored format.
const (
	// SandboxKey holds the sandbox's world.
	SandboxKey = "worlds/sandbox"
	// LabPrefix is followed by a lab's id, and holds its world outside an exam.
	LabPrefix = "worlds/lab/"
	// BegunLabsKey holds how far each lab has come.
	BegunLabsKey = "labs/begun"
	// SittingPrefix is followed by an exam's id.
	SittingPrefix = "exam-sitting/"

	historyKey = "shell/history"
)
