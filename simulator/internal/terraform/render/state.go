package render

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/render/diff"
	"tftutor/simulator/internal/terraform/state"
)

// State draws every object and then the outputs, as `show` does. s may be nil.
// It fails when an object has no schema, or does not fit it.
func (r Renderer) State(s *state.State) (string, error) {
	if s == nil {
		return "No state.\n", nil
	}
	if s.Empty() {
		return "The state file is empty. No resources are represented.\n", nil
	}
	var out strings.Builder
	addresses := s.Addresses()
	// A module's children follow it directly, whatever their depth.
	slices.SortStableFunc(addresses, func(a, b addr.Object) int { return strings.Compare(string(a.Module), string(b.Module)) })
	for i, at := range addresses {
		if i > 0 {
			out.WriteByte('\n')
			if at.Module != addresses[i-1].Module {
				out.WriteByte('\n')
			}
		}
		text, err := r.Object(at, s.Objects[at])
		if err != nil {
			return "", err
		}
		out.WriteString(text)
	}
	if len(s.Outputs) > 0 {
		out.WriteString("\n\nOutputs:\n\n")
	}
	for _, name := range slices.Sorted(maps.Keys(s.Outputs)) {
		out.WriteString(name + " = ")
		diff.OfStoredOutput(r.Release, s.Outputs[name].Value, s.Outputs[name].Sensitive).
			Print(&out, diff.Style{Everything: true, NoSymbols: true})
		out.WriteByte('\n')
	}
	return out.String(), nil
}

// Object draws one object, as `state show` does.
func (r Renderer) Object(at addr.Object, object *state.Object) (string, error) {
	value, err := r.Providers.Decode(at, object)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	out.WriteString("# " + at.Instance.String() + ":")
	if at.Deposed != "" {
		out.WriteString(" (deposed object " + at.Deposed + ")")
	} else if object.Tainted {
		out.WriteString(" (tainted)")
	}
	fmt.Fprintf(&out, "\n%s %q %q ", at.Mode.Keyword(), at.Type, at.Name)
	diff.OfResource(r.Release, diff.Resource{Schema: r.Providers.Schema(object.Provider.Provider, at.Resource), Before: value, After: value}).
		Print(&out, diff.Style{Everything: true, NoSymbols: true})
	out.WriteByte('\n')
	return out.String(), nil
}

// Outputs draws a `name = value` line for each output, as `output` does. After an apply, the caller
// puts "\nOutputs:\n\n" before it.
func Outputs(outputs map[string]state.Output) string {
	var out strings.Builder
	for _, name := range slices.Sorted(maps.Keys(outputs)) {
		text := "<sensitive>"
		if output := outputs[name]; !output.Sensitive {
			text = Value(output.Value)
		}
		out.WriteString(name + " = " + text + "\n")
	}
	return out.String()
}
