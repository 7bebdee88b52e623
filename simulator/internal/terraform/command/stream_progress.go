package command

import (
	"strings"
	"time"

	"tftutor/simulator/internal/terraform/events"
	"tftutor/simulator/internal/terraform/plan"
)

type hookMessage struct {
	Resource    *resourceMessage `json:"resource"`
	Action      string           `json:"action,omitempty"`
	IDKey       string           `json:"id_key,omitempty"`
	IDValue     string           `json:"id_value,omitempty"`
	Elapsed     *int             `json:"elapsed_seconds,omitempty"`
	Provisioner string           `json:"provisioner,omitempty"`
	Output      string           `json:"output,omitempty"`
}

// streamEvent writes an event as a message. text is its line for people, which may be empty.
func (o *operationView) streamEvent(e events.Event, text string) {
	o.endProvisioner(e)
	kind := map[events.Kind]string{
		events.Refreshing: "refresh_start", events.Refreshed: "refresh_complete",
		events.Started: "apply_start", events.StillRunning: "apply_progress", events.Finished: "apply_complete", events.Failed: "apply_errored",
		events.Provisioning: "provision_start", events.ProvisionerOutput: "provision_progress",
		events.Opening: "ephemeral_op_start", events.Opened: "ephemeral_op_complete",
		events.Closing: "ephemeral_op_start", events.Closed: "ephemeral_op_complete",
	}[e.Kind]
	hook := hookMessage{Resource: resourceOf(e.Addr.Instance), IDKey: e.IDName, IDValue: e.ID, Provisioner: e.Provisioner, Output: e.Line}
	elapsed := e.Elapsed.Round(time.Second)
	switch e.Kind {
	case events.Refreshed:
		text = e.Addr.String() + ": Refresh complete"
		if e.IDName != "" {
			text += " [" + e.IDName + "=" + e.ID + "]"
		}
	case events.Started:
		hook.Action = actionName(e.Action)
	case events.StillRunning, events.Finished, events.Failed:
		hook.Action, hook.Elapsed = actionName(e.Action), new(int(elapsed.Seconds()))
		if e.Kind != events.Finished || e.Action == plan.Delete {
			hook.IDKey, hook.IDValue = "", ""
		}
		if e.Kind == events.Failed {
			noun := map[plan.Action]string{plan.Create: "Creation", plan.Update: "Modifications", plan.Delete: "Destruction", plan.Read: "Refresh"}[e.Action]
			text = e.Addr.String() + ": " + noun + " errored after " + elapsed.String()
		}
	case events.ProvisionerOutput:
		text = e.Addr.Instance.String() + ": (" + e.Provisioner + "): " + e.Line
	case events.Opening, events.Opened:
		hook.Action = "open"
	case events.Closing, events.Closed:
		hook.Action = "close"
	}
	if e.Action == plan.Read {
		text = strings.NewReplacer(": Reading...", ": Refreshing...", ": Read complete", ": Refresh complete").Replace(text)
	}
	if kind != "" && text != "" {
		o.emit(kind, strings.TrimSuffix(text, "\n"), fields{"hook": hook})
	}
}

// endProvisioner tells that a provisioner is over, which shows only in the object's next event.
func (o *operationView) endProvisioner(e events.Event) {
	name, running := o.provisioning[e.Addr]
	if running && e.Kind != events.ProvisionerOutput && e.Kind != events.StillRunning {
		kind, outcome := "provision_complete", "complete"
		if e.Kind == events.Failed {
			kind, outcome = "provision_errored", "errored"
		}
		o.emit(kind, e.Addr.Instance.String()+": ("+name+") Provisioning "+outcome, fields{"hook": hookMessage{Resource: resourceOf(e.Addr.Instance), Provisioner: name}})
		delete(o.provisioning, e.Addr)
	}
	if e.Kind == events.Provisioning {
		o.provisioning[e.Addr] = e.Provisioner
	}
}
