package excerpt

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/mark"
)

// Value says what one reference in an expression held, as in `var.size` `is 3`.
type Value struct {
	Traversal string `json:"traversal"`
	Statement string `json:"statement"`
}

func values(d *hcl.Diagnostic) []Value {
	found := []Value{}
	if d.Expression == nil || d.EvalContext == nil {
		return found
	}
	statements := map[string]string{}
	for _, traversal := range d.Expression.Variables() {
		// A reference that fails is described as far as it got.
		for ; len(traversal) > 1; traversal = traversal[:len(traversal)-1] {
			if value, diags := traversal.TraverseAbs(d.EvalContext); !diags.HasErrors() {
				statements[Spell(traversal)] = statement(value, d.Summary)
				break
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(statements)) {
		if statements[name] != "" {
			found = append(found, Value{Traversal: name, Statement: statements[name]})
		}
	}
	return found
}

// statement mentions a sensitive or unknown value only where that is likely to be the trouble.
func statement(value cty.Value, summary string) string {
	aboutRepetition := strings.Contains(summary, "for_each") || strings.Contains(summary, "count")
	switch {
	case value.HasMark(mark.Sensitive) && aboutRepetition:
		return "has a sensitive value"
	case value.HasMark(mark.Ephemeral) && (aboutRepetition || strings.Contains(summary, "phemeral")):
		return "has an ephemeral value"
	case value.IsMarked():
		return ""
	case value.IsKnown():
		return "is " + describe(value)
	case value.Type() == cty.DynamicPseudoType && aboutRepetition:
		return "will be known only after apply"
	case value.Type() == cty.DynamicPseudoType:
		return ""
	case aboutRepetition:
		return "is a " + value.Type().FriendlyName() + ", known only after apply"
	}
	return "is a " + value.Type().FriendlyName()
}

func describe(value cty.Value) string {
	switch kind := value.Type(); {
	case value.IsNull():
		return "null"
	case kind == cty.String:
		return strconv.Quote(value.AsString())
	case kind == cty.Number:
		return value.AsBigFloat().Text('g', 10)
	case kind == cty.Bool:
		return strconv.FormatBool(value.True())
	case kind.IsObjectType():
		names := slices.Collect(maps.Keys(kind.AttributeTypes()))
		switch len(names) {
		case 0:
			return "object with no attributes"
		case 1:
			return fmt.Sprintf("object with 1 attribute %q", names[0])
		}
		return fmt.Sprintf("object with %d attributes", len(names))
	case !value.CanIterateElements():
		return kind.FriendlyName()
	case value.LengthInt() == 0:
		return "empty " + kind.FriendlyName()
	case value.LengthInt() == 1:
		return kind.FriendlyName() + " with 1 element"
	default:
		return fmt.Sprintf("%s with %d elements", kind.FriendlyName(), value.LengthInt())
	}
}

// Spell writes a reference as it is typed.
func Spell(traversal hcl.Traversal) string {
	text := traversal.RootName()
	for _, step := range traversal[1:] {
		if index, ok := step.(hcl.TraverseIndex); !ok {
			text += "." + addr.StepName(step)
		} else if key, ok := addr.KeyOf(index.Key); ok {
			text += key.String()
		} else {
			text += "[...]"
		}
	}
	return text
}

func call(d *hcl.Diagnostic) string {
	extra, ok := hcl.DiagnosticExtra[hclsyntax.FunctionCallDiagExtra](d)
	if !ok {
		return ""
	}
	name := extra.CalledFunctionName()
	for context := d.EvalContext; context != nil; context = context.Parent() {
		function, ok := context.Functions[name]
		if !ok {
			continue
		}
		var parameters []string
		for _, parameter := range function.Params() {
			parameters = append(parameters, parameter.Name)
		}
		if rest := function.VarParam(); rest != nil {
			parameters = append(parameters, rest.Name+"...")
		}
		return name + "(" + strings.Join(parameters, ", ") + ")"
	}
	return ""
}
