package command

import (
	"strings"
	"time"

	"tftutor/simulator/internal/terraform/engine"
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
func (r *run) streamEvent(e engine.Event, text string) {
	r.endProvisioner(e)
	kind := map[engine.EventKind]string{
		engine.Refreshing: "refresh_start", engine.Refreshed: "refresh_complete",
		engine.Started: "apply_start", engine.StillRunning: "apply_progress", engine.Finished: "apply_complete", engine.Failed: "apply_errored",
		engine.Provisioning: "provision_start", engine.ProvisionerOutput: "provision_progress",
		engine.Opening: "ephemeral_op_start", engine.Opened: "ephemeral_op_complete",
		engine.Closing: "ephemeral_op_start", engine.Closed: "ephemeral_op_complete",
	}[e.Kind]
	hook := hookMessage{Resource: resourceOf(e.Addr.Instance), IDKey: e.IDName, IDValue: e.ID, Provisioner: e.Provisioner, Output: e.Line}
	elapsed := e.Elapsed.Round(time.Second)
	switch e.Kind {
	case engine.Refreshed:
		text = e.Addr.String() + ": Refresh complete"
		if e.IDName != "" {
			text += " [" + e.IDName + "=" + e.ID + "]"
		}
	case engine.Started:
		hook.Action = actionName(e.Action)
	case engine.StillRunning, engine.Finished, engine.Failed:
		hook.Action, hook.Elapsed = actionName(e.Action), new(int(elapsed.Seconds()))
		if e.Kind != engine.Finished || e.Action == plan.Delete {
			hook.IDKey, hook.IDValue = "", ""
		}
		if e.Kind == engine.Failed {
			noun := map[plan.Action]string{plan.Create: "Creation", plan.Update: "Modifications", plan.Delete: "Destruction", plan.Read: "Refresh"}[e.Action]
			text = e.Addr.String() + ": " + noun + " errored after " + elapsed.String()
		}
	case engine.ProvisionerOutput:
		text = e.Addr.Instance.String() + ": (" + e.Provisioner + "): " + e.Line
	case engine.Opening, engine.Opened:
		hook.Action = "open"
	case engine.Closing, engine.Closed:
		hook.Action = "close"
	}
	if e.Action == plan.Read {
		text = strings.NewReplacer(": Reading...", ": Refreshing...", ": Read complete", ": Refresh complete").Replace(text)
	}
	if kind != "" && text != "" {
		r.emit(kind, strings.TrimSuffix(text, "\n"), fields{"hook": hook})
	}
}

// endProvisioner tells that a provisioner is over, which shows only in the object's next event.
func (r *run) endProvisioner(e engine.Event) {
	name, running := r.provisioning[e.Addr]
	if running && e.Kind != engine.ProvisionerOutput && e.Kind != engine.StillRunning {
		kind, outcome := "provision_complete", "complete"
		if e.Kind == engine.Failed {
			kind, outcome = "provision_errored", "errored"
		}
		r.emit(kind, e.Addr.Instance.String()+": ("+name+") Provisioning "+outcome, fields{"hook": hookMessage{Resource: resourceOf(e.Addr.Instance), Provisioner: name}})
		delete(r.provisioning, e.Addr)
	}
	if e.Kind == engine.Provisioning {
		r.provisioning[e.Addr] = e.Provisioner
	}
}
