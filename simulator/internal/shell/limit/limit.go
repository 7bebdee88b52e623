// Package limit holds the limits that several parts of the simulator enforce, each with the words that
// name it. Those on files are in package world, and one that a single command has stands beside that command.
package limit

import "errors"

// The limits.
const (
	// Value is the size of one value, in bytes.
	Value = 16 << 20
	// ElementCost is what each value inside another counts for, besides its text.
	ElementCost = 16
	Depth       = 100
	Digits      = 1000
	Instances   = 20_000
)

// Their names, as they follow "over tftutor's limit of".
const (
	ValueName     = "16 MiB in one value"
	DepthName     = "nesting 100 deep"
	DigitsName    = "1,000 digits in a number"
	InstancesName = "20,000 resource instances"
)

const over = "over tftutor's limit of "

// The errors of passing them.
var (
	ErrValue  = errors.New(over + ValueName)
	ErrDepth  = errors.New(over + DepthName)
	ErrDigits = errors.New(over + DigitsName)
)
