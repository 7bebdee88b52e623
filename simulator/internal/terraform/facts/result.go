package facts

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/mark"
	"tftutor/simulator/internal/terraform/render"
	"tftutor/simulator/result"
)

// Result returns the run in public types.
func (r *Run) Result() result.Run {
	run := result.Run{Command: r.Command(), Args: slices.Clone(r.Words), Dir: r.Dir, Status: r.Status, Prompts: r.Prompts, Values: r.Values, Providers: r.Providers}
	for _, d := range r.Diagnostics {
		run.Diagnostics = append(run.Diagnostics, diagnosticOf(d))
	}
	if r.Refusal != "" {
		summary, detail, _ := strings.Cut(strings.TrimSpace(r.Refusal), "\n")
		run.Diagnostics = append(run.Diagnostics, result.Diagnostic{
			Code: cmp.Or(r.RefusalCode, result.Refused), Severity: result.Error,
			Summary: strings.TrimPrefix(summary, "Error: "), Detail: strings.TrimSpace(detail),
		})
	}
	// A refresh plans too, but only keeps what it read.
	if r.Plan != nil && run.Command != "refresh" {
		run.Plan = planOf(r.Plan)
	}
	if r.Applied {
		run.Apply = &result.Apply{Counts: countsOf(r.Done), Finished: addressesOf(r.Finished), Failed: addressesOf(r.Failed)}
	}
	if last := cmp.Or(r.Written, r.Read); last != nil && (r.Applied || run.Command == "refresh" || run.Command == "output") {
		run.Outputs = map[string]result.Value{}
		for name, output := range last.Outputs {
			run.Outputs[name] = outputValue(output.Value, output.Sensitive)
		}
	}
	return run
}

func diagnosticOf(d *hcl.Diagnostic) result.Diagnostic {
	found := result.Diagnostic{Code: diag.CodeOf(d), Severity: result.Error, Summary: d.Summary, Detail: d.Detail}
	if d.Severity == hcl.DiagWarning {
		found.Severity = result.Warning
	}
	if info, ok := d.Extra.(*diag.Info); ok {
		found.Address = info.Address
	}
	if at := d.Subject; at != nil {
		found.Place = result.Place{File: at.Filename, Line: at.Start.Line, Column: at.Start.Column}
	}
	return found
}

func countsOf(t render.Tally) result.Counts {
	return result.Counts{Add: t.Add, Change: t.Change, Destroy: t.Remove, Import: t.Import}
}

func addressesOf(objects []addr.Object) (addresses []string) {
	for _, object := range objects {
		addresses = append(addresses, object.Instance.String())
	}
	return addresses
}

// ValueOf returns a value in the public type, with its marked parts hidden.
func ValueOf(value cty.Value) result.Value {
	plain, marks := value.UnmarkDeep()
	_, sensitive := marks[mark.Sensitive]
	shown := result.Value{Text: render.Value(value), Unknown: !plain.IsWhollyKnown(), Sensitive: sensitive}
	switch {
	case len(marks) > 0 || shown.Unknown:
	case plain.Type() == cty.Number && !plain.IsNull() && plain.AsBigFloat().IsInt():
		shown.JSON = []byte(shown.Text) // the encoder is slow on numbers, which a large plan would feel
	default:
		shown.JSON, _ = ctyjson.SimpleJSONValue{Value: plain}.MarshalJSON() // only an infinite number fails, and has no JSON
	}
	return shown
}

func outputValue(value cty.Value, sensitive bool) result.Value {
	if sensitive && !value.IsNull() {
		value = value.Mark(mark.Sensitive)
	}
	return ValueOf(value)
}
