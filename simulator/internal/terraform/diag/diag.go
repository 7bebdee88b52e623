// Package diag builds errors and warnings. They are values, gathered where they arise and printed
// elsewhere. A summary is Terraform's own title; a detail is our explanation.
package diag

import (
	"fmt"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/shell/spelling"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/result"
)

// Error returns an error that has no place in a file.
func Error(summary, detail string, args ...any) *hcl.Diagnostic {
	return &hcl.Diagnostic{Severity: hcl.DiagError, Summary: summary, Detail: fmt.Sprintf(detail, args...)}
}

// ErrorAt returns an error about a place in a file.
func ErrorAt(at hcl.Range, summary, detail string, args ...any) *hcl.Diagnostic {
	d := Error(summary, detail, args...)
	d.Subject = &at
	return d
}

// Warning returns a warning that has no place in a file.
func Warning(summary, detail string, args ...any) *hcl.Diagnostic {
	d := Error(summary, detail, args...)
	d.Severity = hcl.DiagWarning
	return d
}

// WarningAt returns a warning about a place in a file.
func WarningAt(at hcl.Range, summary, detail string, args ...any) *hcl.Diagnostic {
	d := Warning(summary, detail, args...)
	d.Subject = &at
	return d
}

// NotSimulated reports something valid that tftutor lacks. what is a noun phrase.
func NotSimulated(what string) *hcl.Diagnostic {
	return Coded(result.NotSimulated, Error("Not simulated: "+what, "This is valid in real Terraform. tftutor does not simulate it, so nothing was done."))
}

// IsLimit reports whether d came from Limit.
func IsLimit(d *hcl.Diagnostic) bool { return CodeOf(d) == result.OverLimit }

// Limit reports that one of tftutor's own limits was passed. limit reads like "20,000 resource instances".
func Limit(limit string) *hcl.Diagnostic {
	d := Error("Over tftutor's limit of "+limit, "The limit is the simulator's own, and keeps it quick. Real Terraform would carry on.")
	InfoOf(d).Limit = limit
	return Coded(result.OverLimit, d)
}

// LimitAt is Limit for a place in a file.
func LimitAt(at hcl.Range, limit string) *hcl.Diagnostic {
	d := Limit(limit)
	d.Subject = &at
	return d
}

// List gathers diagnostics.
func List(diags ...*hcl.Diagnostic) hcl.Diagnostics { return diags }

// Steady returns diagnostics with each run of one title, in one file, put in the order of that file.
// Such a run often comes out of a map, as hcl's "Unsupported argument" does, in an order that changes.
func Steady(diags hcl.Diagnostics) hcl.Diagnostics {
	diags = slices.Clone(diags)
	alike := func(a, b *hcl.Diagnostic) bool {
		return a.Subject != nil && b.Subject != nil && a.Summary == b.Summary && a.Subject.Filename == b.Subject.Filename
	}
	for start, end := 0, 1; start < len(diags); start, end = end, end+1 {
		for end < len(diags) && alike(diags[start], diags[end]) {
			end++
		}
		slices.SortStableFunc(diags[start:end], func(a, b *hcl.Diagnostic) int { return a.Subject.Start.Byte - b.Subject.Start.Byte })
	}
	return diags
}

// Info is what we know about a diagnostic besides what hcl.Diagnostic holds.
type Info struct {
	// Address names the resource instance or provider concerned. It prints as "with ADDRESS,".
	Address string
	// Path is the attribute that a provider complains of. The engine turns it into a place.
	Path cty.Path
	// Unplaced is set on a provider's diagnostic that Terraform shows without a file and line.
	Unplaced bool
	// Note is said in tftutor's own voice, after the diagnostic.
	Note string
	// CheckBlock is set on the failure of a check block, which a test run counts as an error.
	CheckBlock bool
	// Checkable is the address of the object whose own condition failed, for expect_failures.
	Checkable string
	// Limit names the limit that was passed, if one was.
	Limit string
	// Similar counts the other warnings that this one stands for, once they are arranged for printing.
	Similar int

	code    result.Code
	wrapped any
}

// UnwrapDiagnosticExtra lets hcl.DiagnosticExtra find what the diagnostic carried before.
func (i *Info) UnwrapDiagnosticExtra() any { return i.wrapped }

// InfoOf returns the diagnostic's Info for reading or changing, and adds one if there is none.
func InfoOf(d *hcl.Diagnostic) *Info {
	info, ok := d.Extra.(*Info)
	if !ok {
		info = &Info{wrapped: d.Extra}
		d.Extra = info
	}
	return info
}

// AtPath ties a provider's diagnostic to an attribute.
func AtPath(d *hcl.Diagnostic, path cty.Path) *hcl.Diagnostic {
	InfoOf(d).Path = path
	return d
}

// Noted adds what tftutor has to say in its own voice, which Terraform's detail must not hold.
func Noted(d *hcl.Diagnostic, note string, args ...any) *hcl.Diagnostic {
	InfoOf(d).Note = fmt.Sprintf(note, args...)
	return d
}

// SignedOut adds the note on how to sign in to the simulated cloud.
func SignedOut(d *hcl.Diagnostic) *hcl.Diagnostic {
	return Noted(d, "The simulated cloud takes any made-up credentials, so never type real ones. `cloud login` signs you in too.")
}

// Needs adds the note that says which release brought what the learner tried.
func Needs(d *hcl.Diagnostic, what string, feature release.Feature) *hcl.Diagnostic {
	InfoOf(d).Note = feature.Advice(what)
	return d
}

// ExplainConstants gives its detail to each error about a reference or a call where only a constant may stand.
func ExplainConstants(diags hcl.Diagnostics, detail string) {
	for _, d := range diags {
		if code := CodeOf(d); code == result.VariablesNotAllowed || code == result.FunctionsNotAllowed {
			d.Detail = detail
		}
	}
}

// DidYouMean returns ` Did you mean "x"?` for the name nearest to given, or "" when none is near.
func DidYouMean(given string, names []string) string {
	if best := spelling.Closest(given, names); best != "" {
		return fmt.Sprintf(" Did you mean %q?", best)
	}
	return ""
}
