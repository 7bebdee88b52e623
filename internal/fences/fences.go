// Package fences reads the fenced code blocks of a lesson's Markdown, for the loader and the renderer alike.
package fences

import "strings"

// Fence is a fenced block of Markdown, such as one that opens with "hcl file=main.tf example=first".
type Fence struct {
	Language string
	// File and Example are the values of file= and example=.
	File, Example string
	// Fresh says that the example starts over before this fence.
	Fresh bool
	// Unknown holds any other words of the opening line.
	Unknown []string
	// Text is what lies between the opening and closing lines, each line ending in a newline.
	Text string
	// Line is the number of the opening line, from 1.
	Line     int
	Unclosed bool
}

// In returns the blocks that backticks fence off in a Markdown text.
func In(markdown string) []Fence {
	var (
		fences         []Fence
		open           *Fence
		text           strings.Builder
		indent, marker string
		number         int
	)
	for line := range strings.Lines(markdown) {
		number++
		trimmed := strings.TrimSpace(line)
		info := strings.TrimLeft(trimmed, "`")
		switch {
		case open == nil:
			if len(trimmed)-len(info) >= 3 && !strings.Contains(info, "`") {
				indent, marker = line[:strings.IndexByte(line, '`')], trimmed[:len(trimmed)-len(info)]
				open = new(ParseInfo(info))
				open.Line = number
			}
		case info == "" && strings.HasPrefix(trimmed, marker):
			open.Text = text.String()
			fences, open = append(fences, *open), nil
			text.Reset()
		default:
			text.WriteString(strings.TrimPrefix(line, indent))
		}
	}
	if open != nil {
		open.Text, open.Unclosed = text.String(), true
		fences = append(fences, *open)
	}
	return fences
}

// ParseInfo reads what follows the backticks on a fence's opening line.
func ParseInfo(info string) Fence {
	var fence Fence
	for i, word := range strings.Fields(info) {
		switch key, value, _ := strings.Cut(word, "="); {
		case i == 0:
			fence.Language = word
		case key == "file" && value != "":
			fence.File = value
		case key == "example" && value != "":
			fence.Example = value
		case word == "fresh":
			fence.Fresh = true
		default:
			fence.Unknown = append(fence.Unknown, word)
		}
	}
	return fence
}
