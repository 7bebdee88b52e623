package tftest

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/engine"
)

func (r *Runner) checkAssertion(assert *config.Condition, scope *engine.Scope, outer map[string]map[string]cty.Value) (Status, hcl.Diagnostics) {
	ctx, diags := scope.Context(outer, assert.Test, assert.Message)
	if diags = append(diags, r.checkNames(ctx, false, assert.Test, assert.Message)...); diags.HasErrors() {
		return Error, diags
	}
	result, more := assert.Test.Value(ctx)
	message, evenMore := assert.Message.Value(ctx)
	if diags = slices.Concat(diags, more, evenMore); diags.HasErrors() {
		return Error, diags
	}
	result, _ = result.UnmarkDeep()
	result, err := convert.Convert(result, cty.Bool)
	status, d := Error, diag.ErrorAt(assert.Test.Range(), "Invalid condition run", "A condition has to give true or false.")
	switch {
	case err != nil || result.IsNull():
	case !result.IsKnown():
		d.Summary, d.Detail = "Unknown condition value", "This run only plans, and the condition uses a value that is known after apply. "+
			"Test an argument that the configuration sets, or use command = apply."
	case result.True():
		return Pass, diags
	default:
		status, d.Summary, d.Detail = Fail, "Test assertion failed", "The error message cannot be shown."
		if text, err := convert.Convert(message, cty.String); err == nil && text.IsKnown() && !text.IsNull() && !text.IsMarked() {
			d.Detail = strings.TrimSpace(text.AsString())
		}
	}
	d.Expression, d.EvalContext = assert.Test, ctx
	return status, append(diags, d)
}

// checkExpected reports the entries of expect_failures that are of a kind which has no conditions.
func checkExpected(run *config.TestRun) hcl.Diagnostics {
	var diags hcl.Diagnostics
	for _, expected := range run.ExpectFailures {
		if ref, _ := addr.ParseReference(expected); ref.Kind != addr.RefVariable && ref.Kind != addr.RefResource {
			diags = append(diags, diag.ErrorAt(expected.SourceRange(), "Invalid `expect_failures` reference",
				"Only what has conditions can be expected to fail: a variable, an output, a resource, a data source or a check block."))
		}
	}
	return diags
}

func checkableName(traversal hcl.Traversal) string {
	if target, diags := addr.ParseTarget(traversal); !diags.HasErrors() {
		return target.String()
	}
	return traversal.RootName()
}

// isAbout reports whether a diagnostic is the failure of an object that expect_failures lists.
func isAbout(d *hcl.Diagnostic, expected hcl.Traversal) bool {
	failed, name := diag.InfoOf(d).Checkable, checkableName(expected)
	return failed == name || strings.HasPrefix(failed, name+"[")
}

// withoutExpected drops the failures that a run expects, and reports those that did not happen.
// In a test, any other failed check block is an error.
func withoutExpected(run *config.TestRun, diags hcl.Diagnostics) hcl.Diagnostics {
	var kept hcl.Diagnostics
	for _, d := range diags {
		if slices.ContainsFunc(run.ExpectFailures, func(expected hcl.Traversal) bool { return isAbout(d, expected) }) {
			continue
		}
		if diag.InfoOf(d).CheckBlock {
			d.Severity = hcl.DiagError
		}
		kept = append(kept, d)
	}
	for _, expected := range run.ExpectFailures {
		if !slices.ContainsFunc(diags, func(d *hcl.Diagnostic) bool { return isAbout(d, expected) }) {
			kept = append(kept, diag.ErrorAt(expected.SourceRange(), "Missing expected failure", "The run expects a condition of %s to fail, and none did.", checkableName(expected)))
		}
	}
	return kept
}

// expectedTooEarly explains why an expected failure still fails a run that applies.
func expectedTooEarly(run *config.TestRun, diags hcl.Diagnostics) hcl.Diagnostics {
	var notes hcl.Diagnostics
	for _, d := range diags {
		if slices.ContainsFunc(run.ExpectFailures, func(expected hcl.Traversal) bool { return isAbout(d, expected) }) {
			notes = append(notes, diag.Warning("Expected failure while planning", "The failure came while planning, so there was nothing to apply. Add command = plan to the run."))
		}
	}
	return notes
}
