package cards

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

const fence = "```"

// Block is a run of lines of a side in the Text format. That format has two marks and no escapes:
// lines between two fences of three backticks are code, and so is what a line has in backticks.
type Block struct {
	Text string
	// Code is set for what stood between fences, and Language is the word after the first.
	Code     bool
	Language string
}

var (
	fenced   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("(?ms)^```([\\w+#-]*)\n(.+?)\n```$") })
	backtick = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("`+[^`\n]+`+") })
)

// Blocks splits text into prose and code. A line break stands between each block and the next.
func Blocks(text string) []Block {
	if !strings.Contains(text, fence) {
		return []Block{{Text: text}}
	}
	var blocks []Block
	from := 0
	for _, at := range fenced().FindAllStringSubmatchIndex(text, -1) {
		if strings.TrimSpace(text[at[4]:at[5]]) == "" {
			continue
		}
		if at[0] > from {
			blocks = append(blocks, Block{Text: text[from : at[0]-1]})
		}
		blocks = append(blocks, Block{Text: text[at[4]:at[5]], Code: true, Language: text[at[2]:at[3]]})
		from = at[1] + 1
	}
	if from < len(text) {
		blocks = append(blocks, Block{Text: text[from:]})
	}
	return blocks
}

// ReplaceCode replaces each piece of prose that is between single backticks. with is given it without them.
func ReplaceCode(prose string, with func(code string) string) string {
	if !strings.Contains(prose, "`") {
		return prose
	}
	return backtick().ReplaceAllStringFunc(prose, func(span string) string {
		if code := span[1 : len(span)-1]; !strings.Contains(code, "`") && code == strings.TrimSpace(code) {
			return with(code)
		}
		return span
	})
}

// Trim takes the space from around a side. The first of several lines keeps its indentation.
func Trim(text string) string {
	text = strings.TrimRightFunc(text, unicode.IsSpace)
	bare := strings.TrimLeftFunc(text, unicode.IsSpace)
	if !strings.Contains(bare, "\n") {
		return bare
	}
	// One space is a slip of the hand, and no indentation.
	if indented := text[strings.LastIndex(text[:len(text)-len(bare)], "\n")+1:]; indented != " "+bare {
		return indented
	}
	return bare
}

// OneLine returns text with each run of spaces and line breaks as one space.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
