package anki

import (
	"archive/zip"
	"bytes"
	"strings"
)

// packageComment marks the zip file of a package that tftutor wrote. Anki writes no comment.
const packageComment = "tftutor-cards"

// IsExport reports whether data is an export of cards that tftutor made, as text or as a package,
// and to which no note has been added since.
func IsExport(data []byte) bool {
	if archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data))); err == nil {
		return archive.Comment == packageComment
	}
	rows, ours := strings.CutPrefix(string(data), header)
	for row := range strings.Lines(rows) {
		ours = ours && (strings.HasPrefix(row, guidPrefix) || strings.TrimSpace(row) == "")
	}
	return ours
}
