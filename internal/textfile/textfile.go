// Package textfile reads files as editors save them. It works on bytes, and opens nothing.
package textfile

import (
	"regexp"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/tools/txtar"
)

// Decode returns data as UTF-8. A byte order mark names its encoding, and is dropped. Without one, the
// encoding is unmarked.
func Decode(data []byte, unmarked encoding.Encoding) []byte {
	// Decoders replace what they cannot read, so there is no error.
	text, _, _ := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	return text
}

// Script decodes text whose bytes matter. One saved with CRLF throughout reads like a clean one. With
// mixed endings the CRs are meant, as in a here-document, and stay.
func Script(data []byte) string {
	text := string(Decode(data, encoding.Nop))
	if strings.Count(text, "\r\n") == strings.Count(text, "\n") {
		return strings.ReplaceAll(text, "\r\n", "\n")
	}
	return text
}

var paddedMarker = regexp.MustCompile(`(?m)^(-- .+ --)[ \t]+$`)

// Archive splits txtar text into its sections. A marker line may end in spaces, which no editor shows.
func Archive(text string) *txtar.Archive {
	if strings.Contains(text, " \n") || strings.Contains(text, "\t\n") {
		text = paddedMarker.ReplaceAllString(text, "$1")
	}
	return txtar.Parse([]byte(text))
}
