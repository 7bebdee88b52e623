// Package facts is what a run of Terraform reports of itself. It holds what happened, and no opinion on it.
package facts

import (
	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/cmdline"
	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/internal/terraform/render"
	"tftutor/simulator/internal/terraform/state"
	"tftutor/simulator/result"
)

// Run is one run of terraform. What it did not get as far as is left at its zero value.
type Run struct {
	// Words is what followed the word terraform.
	Words []string
	// Args is the command line as Terraform understood it, and Dir the folder that it worked in.
	Args        *cmdline.Invocation
	Dir         string
	Status      int
	Diagnostics hcl.Diagnostics
	// Refusal is an error that was printed as plain text, and RefusalCode its code, if it has one of its own.
	Refusal     string
	RefusalCode result.Code
	Prompts     []result.Prompt
	// Providers holds the versions that init has locked, by source address.
	Providers map[string]string
	// Values holds what the console evaluated.
	Values []result.Value

	Config *config.Config
	// Read is the state as the run found it, and Written as it stored it, at Location.
	Read, Written *state.State
	Location      string

	// Plan is the plan that the run made without errors, or the saved one that it applied.
	Plan *plan.Plan
	// PlanFile names the saved plan that the run was given. NoPlan says that there was none in it.
	PlanFile string
	NoPlan   bool
	// Ignored names the planning options that came with a saved plan.
	Ignored []string
	// Asked says that the run asked for approval, and Unanswered that its input had ended.
	Asked, Unanswered bool

	Applied          bool
	Finished, Failed []addr.Object
	Done             render.Tally

	Copies []Copy
}

// Copy is an offer to copy a state into a new backend.
type Copy struct {
	From, To string
	// Source is what was offered, and Destination what the new place held, or nil.
	Source, Destination *state.State
	Declined            bool
}

// Command returns the name of the subcommand, or "".
func (r *Run) Command() string {
	if r.Args == nil || r.Args.Command == nil || r.Args.Help {
		return ""
	}
	return r.Args.Command.Name
}

// Variables returns the -var and -var-file options.
func (r *Run) Variables() (options []string) {
	for _, option := range r.Args.Options {
		if option.Name == "var" || option.Name == "var-file" {
			options = append(options, "-"+option.Name+"="+option.Value)
		}
	}
	return options
}
