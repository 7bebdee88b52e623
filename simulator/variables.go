package simulator

import (
	"tftutor/simulator/inspect"
	"tftutor/simulator/internal/terraform/facts"
	"tftutor/simulator/world"
)

// variables holds the -var and -var-file options that each folder and workspace is being run with,
// so that a look at it plans as the learner does.
type variables map[[2]string]usage

type usage struct {
	options []string
	// settled marks options that were applied or saved in a plan. A mere preview does not displace them.
	settled bool
}

func workspaceOf(w *world.World, dir string) [2]string {
	return [2]string{dir, inspect.Open(w, inspect.Place{Dir: dir}).Workspace()}
}

func (v variables) note(w *world.World, run *facts.Run) {
	if run.Plan == nil || run.PlanFile != "" {
		return
	}
	key, settled := workspaceOf(w, run.Dir), run.Applied || run.Args.Text("out") != ""
	if settled || !v[key].settled {
		v[key] = usage{run.Variables(), settled}
	}
}

func (v variables) place(w *world.World, dir string) inspect.Place {
	return inspect.Place{Dir: dir, Variables: v[workspaceOf(w, dir)].options}
}
