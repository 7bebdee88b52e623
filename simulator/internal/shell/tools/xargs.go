package tools

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"tftutor/simulator/internal/shell/limit"
	"tftutor/simulator/internal/shell/proc"
)

// Xargs runs a command with arguments that it reads from its input.
func Xargs(p *proc.Process) (status int) {
	o, ok := usage{
		options: "n|max-args= L|max-lines= I= d|delimiter= 0|null r|no-run-if-empty t|verbose", lacks: "aeEilopPsx", leading: true,
	}.parse(p)
	if !ok {
		return 1
	}
	command := o.operands
	if len(command) == 0 {
		command = []string{"echo"}
	}
	text, err := p.Stdin.ReadAll()
	if err != nil {
		return report(p, err)
	}
	batches, err := xargsBatches(o, text)
	if err != nil {
		return report(p, err)
	}
	child := *p
	child.Stdin = nil
	for _, batch := range batches {
		args := slices.Concat(command, batch)
		if o.has("I") {
			args = substituted(command, o.value("I"), batch[0])
		}
		if o.has("t") {
			p.Errorf("%s\n", proc.Quote(args...))
		}
		switch result := runCommand(&child, args); {
		case result == 126 || result == 127 || stopped(p):
			return result
		case result != 0:
			status = 123
		}
	}
	return status
}

// xargsBatches returns the arguments for each run of the command.
func xargsBatches(o options, text string) ([][]string, error) {
	delimiter, _ := unescape(o.value("d"))
	if o.has("0") {
		delimiter = "\x00"
	}
	var lines [][]string
	if delimiter != "" && text != "" {
		lines = slices.Collect(slices.Chunk(strings.Split(strings.TrimSuffix(text, delimiter), delimiter), 1))
	} else {
		for _, line := range splitLines(text) {
			words, err := splitQuoted(strings.TrimLeft(line, " \t"), !o.has("I"))
			if err != nil {
				return nil, err
			} else if len(words) > 0 {
				lines = append(lines, words)
			}
		}
	}
	if o.has("I") {
		return lines, nil
	}
	all := slices.Concat(lines...)
	perRun, wordsErr := o.count("n", len(all)+1)
	linesPerRun, linesErr := o.count("L", 1)
	switch {
	case wordsErr != nil || linesErr != nil || perRun == 0 || linesPerRun == 0:
		return nil, errors.New("the value of -n or -L must be a number from 1 up")
	case len(all) == 0 && !o.has("r"):
		return [][]string{nil}, nil
	case !o.has("L"):
		return slices.Collect(slices.Chunk(all, perRun)), nil
	}
	var batches [][]string
	for group := range slices.Chunk(lines, linesPerRun) {
		batches = append(batches, slices.Concat(group...))
	}
	return batches, nil
}

// splitQuoted removes quotes and backslashes from a line, and may split it at the blanks outside them.
func splitQuoted(line string, atBlanks bool) (words []string, err error) {
	var word []rune
	var quote rune
	escaped := false
	for _, char := range line {
		switch {
		case escaped, quote != 0 && char != quote:
			word, escaped = append(word, char), false
		case quote != 0:
			quote = 0
		case char == '\\':
			escaped = true
		case char == '"' || char == '\'':
			quote, word = char, append([]rune{}, word...)
		case !atBlanks || !unicode.IsSpace(char):
			word = append(word, char)
		case word != nil:
			words, word = append(words, string(word)), nil
		}
	}
	if quote != 0 {
		return nil, errors.New("unmatched quote; by default quotes are special to xargs unless you use the -0 option")
	} else if word != nil {
		words = append(words, string(word))
	}
	return words, nil
}

func substituted(command []string, placeholder, value string) []string {
	args := make([]string, len(command))
	for i, word := range command {
		args[i] = strings.Replace(word, placeholder, value, limit.Value/(len(value)+1)/len(command)+1)
	}
	return args
}

// runCommand starts another program. The first word is prefixed so that it cannot read as a keyword.
func runCommand(p *proc.Process, args []string) int {
	return p.Shell(p, "command "+proc.Quote(args...))
}
