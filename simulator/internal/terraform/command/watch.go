package command

import (
	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/events"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/terminal"
)

func (r *run) tell(stage terminal.Stage, at addr.Object, action plan.Action) {
	if watcher, ok := r.Terminal.(terminal.Watcher); ok {
		watcher.Progress(terminal.Progress{Stage: stage, Block: at.Config().String(), Action: action.Verb()})
	}
}

// beginApply announces the changes that are about to be made.
func (r *run) beginApply(p *plan.Plan) {
	r.facts.Plan, r.facts.Applied = p, true
	for _, change := range p.Changes {
		if change.Action != plan.NoOp && change.Action != plan.Forget {
			r.tell(terminal.Waiting, change.Addr, change.Action)
		}
	}
}

// follow passes on the progress of an apply.
func (r *run) follow(e events.Event) {
	if !r.facts.Applied {
		return
	}
	switch e.Kind {
	case events.Started:
		r.tell(terminal.Started, e.Addr, e.Action)
	case events.Finished:
		r.facts.Finished = append(r.facts.Finished, e.Addr)
		r.tell(terminal.Finished, e.Addr, e.Action)
	case events.Failed:
		r.facts.Failed = append(r.facts.Failed, e.Addr)
		r.tell(terminal.Failed, e.Addr, e.Action)
	}
}
