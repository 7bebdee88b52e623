// Package render turns plans, states, values, progress and diagnostics into the text that
// Terraform prints. The text has no colour, and no sensitive value ever reaches it. Unless its
// comment says otherwise, a function returns whole lines, with the blank lines that Terraform
// prints before them.
package render

import (
	"strings"

	"github.com/mitchellh/go-wordwrap"

	"tftutor/simulator/internal/terraform/provider"
	"tftutor/simulator/internal/terraform/release"
)

// Renderer draws what needs the providers' schemas, as one release does.
type Renderer struct {
	Providers provider.Set
	Release   release.Release
}

// width is what Terraform assumes of a terminal that it cannot measure.
const width = 78

// Rule is the line that parts the sections of a plan, with the blank line before it.
const Rule = "\n─────────────────────────────────────────────────────────────────────────────\n"

// Wrap breaks paragraphs at Terraform's 78 columns. Lines that start with a space are left alone.
func Wrap(text string) string { return wrap(text, width-1) }

func wrap(text string, limit uint) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if !strings.HasPrefix(line, " ") {
			lines[i] = wordwrap.WrapString(line, limit)
		}
	}
	return strings.Join(lines, "\n")
}

func paragraph(text string) string { return "\n" + Wrap(text) + "\n" }
