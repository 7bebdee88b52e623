// Package events is what the engine reports while it works, for whoever shows progress.
package events

import (
	"time"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/plan"
)

// Kind says what an Event tells of.
type Kind uint8

// The kinds of event.
const (
	// Refreshing and Refreshed surround the reading of an object.
	Refreshing Kind = iota
	Refreshed
	// Started, StillRunning, and Finished or Failed follow an Action. Reading a data source is
	// the action plan.Read; a replacement is a plan.Delete and a plan.Create.
	Started
	StillRunning
	Finished
	Failed
	// PreparingImport is part of planning an import block; Importing and Imported, of applying it.
	PreparingImport
	Importing
	Imported
	// ImportingByID and ImportPrepared belong to the import command.
	ImportingByID
	ImportPrepared
	// Provisioning starts a provisioner, and ProvisionerOutput is one line from it.
	Provisioning
	ProvisionerOutput
	// Opening, Opened, Closing and Closed follow an ephemeral resource.
	Opening
	Opened
	Closing
	Closed
)

// Event is one step of progress.
type Event struct {
	Kind   Kind
	Addr   addr.Object
	Action plan.Action
	// IDName and ID are what a progress line shows as [id=...]. IDName is empty when there is none.
	IDName, ID  string
	Elapsed     time.Duration
	Provisioner string
	Line        string
}
