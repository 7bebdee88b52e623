package coach

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/gocty"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/mark"
	"tftutor/simulator/internal/terraform/plan"
)

func (run *reviewedRun) secretInState() (text, next string) {
	if !run.Applied || run.Written == nil {
		return "", ""
	}
	secret := ""
	for _, name := range slices.Sorted(maps.Keys(run.Written.Outputs)) {
		if output := run.Written.Outputs[name]; output.Sensitive && !plan.Blank(output.Value) && (run.Read == nil || !run.Read.Outputs[name].Sensitive) {
			secret = "the output " + name
		}
	}
	for _, c := range run.changes(func(c *plan.Change) bool { return c.Action != plan.NoOp && run.Written.Objects[c.Addr] != nil }) {
		if name := storedSecret(c.After, run.Written.Objects[c.Addr].Attrs); name != "" {
			secret = c.Addr.String() + "." + name
			break
		}
	}
	if secret == "" {
		return "", ""
	}
	return fmt.Sprintf("The value of %s is now in %s, in plain text. Being sensitive hides it on the screen, and nowhere else.", secret, run.Location),
		"See for yourself with `terraform state pull`. Keep states out of version control, in a backend that encrypts them."
}

// storedSecret names a sensitive attribute that has a value in the state.
func storedSecret(planned cty.Value, attrs json.RawMessage) string {
	plain, paths := mark.Strip(planned)
	var stored any
	if len(paths) == 0 || json.Unmarshal(attrs, &stored) != nil {
		return ""
	}
	var names []string
	for _, path := range paths {
		// A set of blocks is marked whole for an attribute that none of them may have set.
		if value, err := path.Apply(plain); len(path) == 0 || err != nil || value.Type().IsSetType() && value.Type().ElementType().IsObjectType() {
			continue
		}
		// A password's hash is sensitive too, but the password makes the point.
		if name := diag.PathString(path); name != "bcrypt_hash" && filled(storedAt(stored, path)) {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return slices.Min(names)
}

// storedAt follows a path through an object as the state has it.
func storedAt(stored any, path cty.Path) any {
	for _, step := range path {
		var key cty.Value
		switch step := step.(type) {
		case cty.GetAttrStep:
			key = cty.StringVal(step.Name)
		case cty.IndexStep:
			key = step.Key
		}
		fields, _ := stored.(map[string]any)
		items, _ := stored.([]any)
		var index int
		switch {
		case key.Type() == cty.String:
			stored = fields[key.AsString()]
		case gocty.FromCtyValue(key, &index) == nil && index < len(items):
			stored = items[index]
		default:
			return nil
		}
		// An attribute of any type is kept beside its type.
		if wrapper, _ := stored.(map[string]any); len(wrapper) == 2 && wrapper["type"] != nil {
			if value, ok := wrapper["value"]; ok {
				stored = value
			}
		}
	}
	return stored
}

// filled reports whether decoded JSON holds anything but nulls and empty texts.
func filled(value any) bool {
	switch value := value.(type) {
	case map[string]any:
		return slices.ContainsFunc(slices.Collect(maps.Values(value)), filled)
	case []any:
		return slices.ContainsFunc(value, filled)
	}
	return value != nil && value != ""
}
