package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/diag"
)

// Arrange returns diagnostics as Terraform lists them: warnings first, then by place, with
// warnings that share a title folded into the first of them.
func Arrange(diags hcl.Diagnostics) hcl.Diagnostics {
	sorted := slices.SortedStableFunc(slices.Values(diags), compareDiagnostics)
	foldable := func(d *hcl.Diagnostic) bool {
		info, ok := d.Extra.(*diag.Info)
		// Each failed check has something of its own to say.
		return d.Severity == hcl.DiagWarning && d.Subject != nil && (!ok || !info.CheckBlock)
	}
	similar := map[string]int{}
	for _, d := range sorted {
		if foldable(d) {
			similar[d.Summary]++
		}
	}
	var arranged hcl.Diagnostics
	for _, d := range sorted {
		if !foldable(d) {
			arranged = append(arranged, d)
		} else if count := similar[d.Summary]; count > 0 {
			arranged = append(arranged, fold(*d, count-1))
			similar[d.Summary] = 0
		}
	}
	return arranged
}

func compareDiagnostics(a, b *hcl.Diagnostic) int {
	switch {
	case a.Severity != b.Severity:
		return cmp.Compare(b.Severity, a.Severity)
	case a.Subject == nil && b.Subject == nil:
		return 0
	case a.Subject == nil:
		return -1
	case b.Subject == nil:
		return 1
	}
	x, y := a.Subject, b.Subject
	return cmp.Or(cmp.Compare(strings.Count(x.Filename, "/"), strings.Count(y.Filename, "/")),
		cmp.Compare(x.Filename, y.Filename), cmp.Compare(x.Start.Byte, y.Start.Byte), cmp.Compare(x.End.Byte, y.End.Byte))
}

// fold returns a copy of a warning that stands for others too.
func fold(d hcl.Diagnostic, others int) *hcl.Diagnostic {
	if others == 0 {
		return &d
	}
	info := *diag.InfoOf(&d)
	info.Similar = others
	d.Extra = &info
	remark := fmt.Sprintf("(and %d more similar warnings elsewhere)", others)
	if others == 1 {
		remark = "(and one more similar warning elsewhere)"
	}
	d.Detail = strings.TrimPrefix(d.Detail+"\n\n"+remark, "\n\n")
	return &d
}
