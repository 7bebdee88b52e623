package terminal

// Watcher is a Terminal that also follows an apply as it goes, for example to light up a graph.
type Watcher interface {
	// Progress is called from the command's goroutine, just before the matching line is written.
	Progress(Progress)
}

// Stage is how far the change of one object has come.
type Stage string

// The stages. An apply first announces each of its changes as Waiting. A replacement then starts
// and finishes twice, and a change that depends on a failed one is never started.
const (
	Waiting  Stage = "waiting"
	Started  Stage = "started"
	Finished Stage = "finished"
	Failed   Stage = "failed"
)

// Progress is one step in the change of one object.
type Progress struct {
	Stage Stage
	// Block is the node of the dependency graph that the object belongs to.
	Block string
	// Action is create, read, update, destroy or, while Waiting, replace.
	Action string
}
