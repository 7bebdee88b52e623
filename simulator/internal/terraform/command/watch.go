package command

import (
	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/events"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/terminal"
)

func (o *operationView) tell(stage terminal.Stage, at addr.Object, action plan.Action) {
	if watcher, ok := o.Terminal.(terminal.Watcher); ok {
		watcher.Progress(terminal.Progress{Stage: stage, Block: at.Config().String(), Action: action.Verb()})
	}
}

// beginApply announces the changes that are about to be made.
func (o *operationView) beginApply(p *plan.Plan) {
	o.facts.Plan, o.facts.Applied = p, true
	for _, change := range p.Changes {
		if change.Action != plan.NoOp && change.Action != plan.Forget {
			o.tell(terminal.Waiting, change.Addr, change.Action)
		}
	}
}

// follow passes on the progress of an apply.
func (o *operationView) follow(e events.Event) {
	if !o.facts.Applied {
		return
	}
	switch e.Kind {
	case events.Started:
		o.tell(terminal.Started, e.Addr, e.Action)
	case events.Finished:
		o.facts.Finished = append(o.facts.Finished, e.Addr)
		o.tell(terminal.Finished, e.Addr, e.Action)
	case events.Failed:
		o.facts.Failed = append(o.facts.Failed, e.Addr)
		o.tell(terminal.Failed, e.Addr, e.Action)
	}
}
