package render

import (
	"fmt"

	"tftutor/simulator/internal/terraform/plan"
)

// Tally counts what a plan will do, or what an apply did.
type Tally struct {
	Add       int    `json:"add"`
	Change    int    `json:"change"`
	Import    int    `json:"import"`
	Remove    int    `json:"remove"`
	Operation string `json:"operation"`
}

// Count adds one change.
func (t *Tally) Count(action plan.Action) {
	if action == plan.Create || action.IsReplace() {
		t.Add++
	}
	if action == plan.Delete || action.IsReplace() {
		t.Remove++
	}
	if action == plan.Update {
		t.Change++
	}
}

// String returns the line that ends a plan, an apply or a destroy.
func (t Tally) String() string {
	imported := func(words string) string {
		if t.Import == 0 {
			return ""
		}
		return fmt.Sprintf("%d %s, ", t.Import, words)
	}
	switch t.Operation {
	case "plan":
		return fmt.Sprintf("Plan: %s%d to add, %d to change, %d to destroy.", imported("to import"), t.Add, t.Change, t.Remove)
	case "destroy":
		return fmt.Sprintf("Destroy complete! Resources: %d destroyed.", t.Remove)
	}
	return fmt.Sprintf("Apply complete! Resources: %s%d added, %d changed, %d destroyed.", imported("imported"), t.Add, t.Change, t.Remove)
}

// TallyOf counts planned changes.
func TallyOf(changes []*plan.Change) Tally {
	t := Tally{Operation: "plan"}
	for _, c := range changes {
		t.Count(c.Action)
		if c.ImportID != "" {
			t.Import++
		}
	}
	return t
}
