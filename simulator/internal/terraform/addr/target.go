package addr

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tftutor/simulator/internal/terraform/diag"
)

// Target is an address as a person types it: a module, a resource or an instance.
// For a module, only Module is set.
type Target struct{ Instance }

// IsModule reports whether the target names a module.
func (t Target) IsModule() bool { return t.Type == "" }

// String returns the address as it is typed.
func (t Target) String() string {
	if t.IsModule() {
		return string(t.Module)
	}
	return t.Instance.String()
}

// Contains reports whether the target covers an instance. A last step without a key covers every key.
func (t Target) Contains(i Instance) bool {
	if t.IsModule() {
		return t.ContainsModule(i.Module)
	}
	return t.Resource == i.Resource && (t.Key == NoKey || t.Key == i.Key)
}

// ContainsModule reports whether the target covers all of a module instance.
func (t Target) ContainsModule(m Module) bool {
	n := len(t.Module)
	return t.IsModule() && (t.Module.Contains(m) || len(m) > n && m[:n] == t.Module && m[n] == '[')
}

// ParseTargetString reads an address from the command line.
func ParseTargetString(text string) (Target, hcl.Diagnostics) {
	traversal, diags := hclsyntax.ParseTraversalAbs([]byte(text), "", hcl.InitialPos)
	if diags.HasErrors() {
		return Target{}, diags
	}
	return ParseTarget(traversal)
}

// ParseModule reads a module address as state records it.
func ParseModule(text string) (Module, hcl.Diagnostics) {
	if text == "" {
		return Root, nil
	}
	target, diags := ParseTargetString(text)
	if !diags.HasErrors() && !target.IsModule() {
		diags = diag.List(diag.Error("Invalid module instance address", "%q names a resource, not a module.", text))
	}
	return target.Module, diags
}

// ParseTarget reads an address from a traversal.
func ParseTarget(traversal hcl.Traversal) (Target, hcl.Diagnostics) {
	var target Target
	rest := traversal
	for len(rest) > 0 && StepName(rest[0]) == "module" {
		if len(rest) < 2 || StepName(rest[1]) == "" {
			return Target{}, invalid(rest, "Invalid address operator", `"module." must be followed by the module's name.`)
		}
		name, key := StepName(rest[1]), NoKey
		rest = rest[2:]
		if len(rest) > 0 && StepName(rest[0]) == "" {
			var ok bool
			if key, ok = stepKey(rest[0]); !ok {
				return Target{}, invalid(rest, "Invalid address operator", "A module's key is a whole number or a quoted string.")
			}
			rest = rest[1:]
		}
		target.Module = target.Module.Child(name, key)
	}
	if len(rest) == 0 {
		return target, nil
	}
	switch StepName(rest[0]) {
	case "data":
		target.Mode, rest = Data, rest[1:]
	case "ephemeral":
		target.Mode, rest = Ephemeral, rest[1:]
	case "resource":
		if len(rest) > 2 && StepName(rest[2]) != "" {
			rest = rest[1:]
		}
	}
	if len(rest) < 2 || StepName(rest[0]) == "" || StepName(rest[1]) == "" {
		return Target{}, invalid(traversal, "Invalid address", "A resource address is a type and a name, as in aws_instance.web.")
	}
	target.Type, target.Name = StepName(rest[0]), StepName(rest[1])
	if len(rest) > 2 {
		var ok bool
		if target.Key, ok = stepKey(rest[2]); !ok || len(rest) > 3 {
			return Target{}, invalid(rest[2:], "Invalid address",
				`An address ends with the resource's name, or with one key in brackets such as [0] or ["a"]. It cannot name an attribute.`)
		}
	}
	return target, nil
}

func stepKey(step hcl.Traverser) (Key, bool) {
	index, ok := step.(hcl.TraverseIndex)
	if !ok {
		return NoKey, false
	}
	return KeyOf(index.Key)
}

func invalid(at hcl.Traversal, summary, detail string) hcl.Diagnostics {
	return diag.List(diag.ErrorAt(at.SourceRange(), summary, "%s", detail))
}
