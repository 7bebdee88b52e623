// Package result is what a run of Terraform did, as plain data. Whatever grades, coaches or makes an answer
// key reads this, and never the printed text. It is the same with -json, a pipe or a redirection.
//
// A sensitive value is hidden as Terraform hides it, and no reply to a prompt is kept.
package result

import (
	"encoding/json"
	"fmt"
	"slices"

	"tftutor/simulator/terminal"
)

// Run is one run of terraform. What it did not get as far as is left at its zero value.
type Run struct {
	// Command is the subcommand, such as "plan" or "state mv". It is empty when there is none, or with -help.
	Command string
	// Args is what followed the word terraform, and Dir the folder that it worked in, after -chdir.
	Args   []string
	Dir    string
	Status int
	// Diagnostics holds every error and warning in the order of reporting, with none folded into another.
	Diagnostics []Diagnostic
	// Prompts holds the questions that it asked, in order.
	Prompts []Prompt

	// Plan is the plan that it made without errors, or the saved one that it applied.
	Plan *Plan
	// Apply is set once it has begun to apply Plan.
	Apply *Apply
	// Outputs holds the root module's outputs in the state, after apply, destroy, refresh or output.
	Outputs map[string]Value
	// Providers holds the version that a successful init has locked for each provider, by its full source address.
	Providers map[string]string
	// Values holds what each expression gave in the console.
	Values []Value
}

// Errors returns the diagnostics that are errors.
func (r Run) Errors() []Diagnostic {
	return slices.DeleteFunc(slices.Clone(r.Diagnostics), func(d Diagnostic) bool { return d.Severity != Error })
}

// Has reports whether there is an error or a warning with this code.
func (r Run) Has(code Code) bool {
	return slices.ContainsFunc(r.Diagnostics, func(d Diagnostic) bool { return d.Code == code })
}

// Prompt is a question that Terraform asked.
type Prompt struct {
	terminal.Prompt
	// Answered says that a reply came, and Approved that it was the yes which the question takes.
	Answered, Approved bool
}

// Apply is how far an apply got.
type Apply struct {
	// Counts is what was done, as "Apply complete!" gives it. After a failure it counts what had finished.
	Counts Counts
	// Finished and Failed hold addresses, in the order in which their operations ended. A replacement is two.
	Finished, Failed []string
}

// Counts is the last line of a plan or an apply. A replacement is one Add and one Destroy.
type Counts struct{ Add, Change, Destroy, Import int }

// String words the counts as a plan does, after "Plan: ".
func (c Counts) String() string {
	text := fmt.Sprintf("%d to add, %d to change, %d to destroy.", c.Add, c.Change, c.Destroy)
	if c.Import > 0 {
		return fmt.Sprintf("%d to import, %s", c.Import, text)
	}
	return text
}

// Value is a value of the Terraform language.
type Value struct {
	// Text is the value as the console prints it.
	Text string
	// JSON is the value as jsonencode gives it. It is nil when any part is unknown or hidden.
	JSON json.RawMessage
	// Unknown says that some part is known only after apply, and Sensitive that some part is sensitive.
	Unknown, Sensitive bool
}

// IsNull reports whether the value is null.
func (v Value) IsNull() bool { return string(v.JSON) == "null" }
