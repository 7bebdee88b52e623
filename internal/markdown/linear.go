package markdown

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"tftutor/internal/fences"
	"tftutor/internal/layout"
)

// linearCode indents a code block and never wraps it. A diagram is announced, so that a listener can skip it.
func linearCode(lines []string, fence fences.Fence) []string {
	var rows []string
	text := strings.Join(lines, "\n")
	if fence.Language == "diagram" {
		rows, text = []string{fmt.Sprintf("Diagram, %s:", layout.Count(len(lines), "line"))}, strings.Map(asciiLine, text)
	} else if text = excerptBar().ReplaceAllString(Unframe(text), "$1"); fence.File != "" {
		rows = []string{"File " + fence.File + ":"}
	}
	return append(rows, layout.Indent(strings.Split(strings.Trim(text, "\n"), "\n"), 4)...)
}

func asciiLine(r rune) rune {
	switch r {
	case '─':
		return '-'
	case '│':
		return '|'
	case '►':
		return '>'
	case '◄':
		return '<'
	case '▲':
		return '^'
	case '▼':
		return 'v'
	}
	if r > '─' && r <= '╿' {
		return '+'
	}
	return r
}

var (
	// excerptBar is the bar beside some lines of an error, as against the trunk of a tree.
	excerptBar = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^│ ([^─\n]*)$`) })
	framed     = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?m)^(╷\n(│.*\n)+╵|(│ (Error|Warning): .*)(\n│.*)*|─{20,})$`)
	})
	branch = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^[│ \x{a0}]*[├└]── `) })
	frame  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^([╷╵]|─+|│ ?( +(│|├─+))?)`) })
)

// Unframe takes away the rules in Terraform's output, and the bars beside its errors and warnings.
// A tree becomes an indented list.
func Unframe(output string) string {
	output = framed().ReplaceAllStringFunc(output, func(block string) string { return frame().ReplaceAllString(block, "") })
	return branch().ReplaceAllStringFunc(output, func(lines string) string {
		return layout.Spaces(layout.Width(lines)-layout.Width("├── ")) + "- "
	})
}
