package proc

import (
	"strings"
)

// Quote returns the command line that a shell reads as exactly these words.
func Quote(words ...string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=/.,:@%"
	quoted := make([]string, len(words))
	for i, word := range words {
		if word == "" || strings.Trim(word, plain) != "" {
			word = SingleQuote(word)
		}
		quoted[i] = word
	}
	return strings.Join(quoted, " ")
}

// SingleQuote puts a word in single quotes, whether or not it needs them.
func SingleQuote(word string) string { return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'" }
