package jsonview

import (
	"encoding/json"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/render/excerpt"
)

type diagnostic struct {
	Severity string       `json:"severity"`
	Summary  string       `json:"summary"`
	Detail   string       `json:"detail"`
	Address  string       `json:"address,omitempty"`
	Range    *sourceRange `json:"range,omitempty"`
	Snippet  *snippet     `json:"snippet,omitempty"`
}

type sourceRange struct {
	Filename string   `json:"filename"`
	Start    position `json:"start"`
	End      position `json:"end"`
}

type position struct {
	Line   int `json:"line"`
	Column int `json:"column"`
	Byte   int `json:"byte"`
}

type snippet struct {
	Context              *string         `json:"context"`
	Code                 string          `json:"code"`
	StartLine            int             `json:"start_line"`
	HighlightStartOffset int             `json:"highlight_start_offset"`
	HighlightEndOffset   int             `json:"highlight_end_offset"`
	Values               []excerpt.Value `json:"values"`
}

// Diagnostic returns the object that `validate -json` and the -json streams hold for a diagnostic.
// files is the parser's Files, and may be nil.
func Diagnostic(d *hcl.Diagnostic, files map[string]*hcl.File) json.RawMessage {
	described := diagnostic{Severity: "error", Summary: d.Summary, Detail: d.Detail}
	if d.Severity == hcl.DiagWarning {
		described.Severity = "warning"
	}
	if info, ok := d.Extra.(*diag.Info); ok {
		described.Address = info.Address
	}
	if d.Subject != nil {
		subject := excerpt.Subject(d)
		described.Range = &sourceRange{subject.Filename, position(subject.Start), position(subject.End)}
	}
	if quoted := excerpt.Of(d, files); quoted != nil {
		described.Snippet = &snippet{Code: quoted.Code, StartLine: quoted.StartLine,
			HighlightStartOffset: quoted.HighlightStart, HighlightEndOffset: quoted.HighlightEnd, Values: quoted.Values}
		if quoted.Context != "" {
			described.Snippet.Context = &quoted.Context
		}
	}
	// Strings and numbers always encode.
	encoded, _ := json.Marshal(described)
	return encoded
}
