package safetext

import "testing"

func TestCleanWholeAndInPieces(t *testing.T) {
	for text, want := range map[string]string{
		"plain\ttext\r\n日本語\n":   "plain\ttext\r\n日本語\n",
		"\x1b[2J\a\x00\x7f":      "^[[2J^G^@^?",
		"over\rwritten\r":        "over^Mwritten^M",
		"\u009b31m \u202eturned": "<U+009B>31m <U+202E>turned",
		"\x9b cut \xe6\x97":      "\uFFFD cut \uFFFD\uFFFD",
	} {
		if got := Clean(text); got != want {
			t.Errorf("Clean(%q) = %q, want %q", text, got, want)
		}
		var stream Stream
		got := ""
		for i := range len(text) {
			got += stream.Next(text[i : i+1])
		}
		if got += stream.End(); got != want {
			t.Errorf("byte by byte, %q = %q, want %q", text, got, want)
		}
	}
}
