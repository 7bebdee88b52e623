package render

import (
	"fmt"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/render/excerpt"
)

// DiagnosticStyle says how to draw diagnostics.
type DiagnosticStyle struct {
	// Files holds the sources to quote: the parser's Files. It may be nil.
	Files map[string]*hcl.File
	// Unboxed leaves out the rule down the left side, as -no-color does.
	Unboxed bool
}

// Diagnostic draws one error or warning. Its diag.Info.Note is the caller's to say.
func Diagnostic(d *hcl.Diagnostic, style DiagnosticStyle) string {
	severity, limit := "Error: ", uint(width-3)
	if d.Severity == hcl.DiagWarning {
		severity = "Warning: "
	}
	if style.Unboxed {
		limit = width - 1
	}
	text := severity + d.Summary + "\n\n"
	if info, ok := d.Extra.(*diag.Info); ok && info.Address != "" {
		text += "  with " + info.Address
		if d.Subject == nil {
			text += "\n\n"
		} else {
			text += ",\n"
		}
	}
	if d.Subject != nil {
		text += source(d, style.Files) + "\n"
	}
	if d.Detail != "" {
		text += wrap(d.Detail, limit) + "\n"
	}
	if style.Unboxed {
		return "\n" + text
	}
	return "╷\n│ " + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n│ ") + "\n╵\n"
}

func source(d *hcl.Diagnostic, files map[string]*hcl.File) string {
	var out strings.Builder
	fmt.Fprintf(&out, "  on %s line %d", d.Subject.Filename, d.Subject.Start.Line)
	quoted := excerpt.Of(d, files)
	if quoted == nil {
		return out.String() + ":\n  (source code not available)\n"
	}
	if quoted.Context != "" {
		out.WriteString(", in " + quoted.Context)
	}
	out.WriteString(":\n")
	for i, line := range strings.Split(quoted.Code, "\n") {
		fmt.Fprintf(&out, "%4d: %s\n", quoted.StartLine+i, clip(strings.TrimSuffix(line, "\r")))
	}
	if quoted.Call != "" || len(quoted.Values) > 0 {
		out.WriteString("    ├────────────────\n")
	}
	if quoted.Call != "" {
		out.WriteString("    │ while calling " + quoted.Call + "\n")
	}
	for _, value := range quoted.Values {
		out.WriteString("    │ " + value.Traversal + " " + clip(value.Statement) + "\n")
	}
	return out.String()
}

// maxQuoted bounds a quoted line, so that an error in a file of one huge line stays readable.
const maxQuoted = 2000

func clip(line string) string {
	if len(line) <= maxQuoted {
		return line
	}
	return strings.ToValidUTF8(line[:maxQuoted], "") + "..."
}

// CompactWarnings draws arranged warnings as -compact-warnings does.
func CompactWarnings(warnings hcl.Diagnostics) string {
	var out strings.Builder
	out.WriteString("\nWarnings:\n\n")
	for _, d := range warnings {
		out.WriteString("- " + d.Summary + "\n")
		if d.Subject == nil {
			continue
		}
		fmt.Fprintf(&out, "  on %s line %d", d.Subject.Filename, d.Subject.Start.Line)
		if info, ok := d.Extra.(*diag.Info); ok && info.Similar > 0 {
			fmt.Fprintf(&out, " (and %d more)", info.Similar)
		}
		out.WriteByte('\n')
	}
	return out.String() + "\nLeave out -compact-warnings to read them in full.\n"
}
