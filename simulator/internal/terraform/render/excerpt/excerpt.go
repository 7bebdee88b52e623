// Package excerpt finds what a diagnostic quotes: its lines of source, the block around them, and
// the values that its expression used. The text and JSON forms of a diagnostic share it.
package excerpt

import (
	"bytes"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hcled"
)

// Excerpt is the source that a diagnostic is about.
type Excerpt struct {
	// Context is the enclosing block's header, such as `resource "local_file" "a"`, or "".
	Context string
	// Code holds whole lines, from StartLine on, without the last newline.
	Code      string
	StartLine int
	// HighlightStart and HighlightEnd are the subject's offsets in Code.
	HighlightStart, HighlightEnd int
	// Call is the function being called, such as "upper(str)", or "".
	Call   string
	Values []Value
}

// Of returns nil when the diagnostic has no place, or the source is not among files.
func Of(d *hcl.Diagnostic, files map[string]*hcl.File) *Excerpt {
	if d.Subject == nil {
		return nil
	}
	file, subject := files[d.Subject.Filename], Subject(d)
	if file == nil || file.Bytes == nil {
		return nil
	}
	quoted := subject
	if d.Context != nil && d.Context.Filename == subject.Filename {
		quoted = hcl.RangeOver(subject, *d.Context)
	}
	source := file.Bytes
	within := func(offset int) int { return min(max(offset, 0), len(source)) }
	first := within(quoted.Start.Byte)
	start, end := bytes.LastIndexByte(source[:first], '\n')+1, max(first, within(quoted.End.Byte-1))
	if rest := bytes.IndexByte(source[end:], '\n'); rest >= 0 {
		end += rest
	} else {
		end = len(source)
	}
	code := string(bytes.TrimSuffix(source[start:end], []byte("\r")))
	e := &Excerpt{
		Code:           code,
		StartLine:      quoted.Start.Line,
		HighlightStart: min(max(subject.Start.Byte-start, 0), len(code)),
		HighlightEnd:   min(max(subject.End.Byte-start, 0), len(code)),
		Call:           call(d),
		Values:         values(d),
	}
	if file.Nav != nil {
		e.Context = hcled.ContextString(file, subject.Start.Byte)
	}
	return e
}

// Subject returns the place of a diagnostic that has one, widened to a character if it is empty.
func Subject(d *hcl.Diagnostic) hcl.Range {
	subject := *d.Subject
	if subject.End == (hcl.Pos{}) {
		subject.End = subject.Start
	}
	if subject.Empty() {
		subject.End.Byte++
		subject.End.Column++
	}
	return subject
}
