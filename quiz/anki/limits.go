package anki

import "errors"

const (
	// MaxFileSize bounds a package, and what it unpacks to. Its media is never unpacked.
	MaxFileSize = 256 << 20
	// maxText bounds a text file, and the text of a package's notes.
	maxText = 64 << 20
	// maxNoteSize bounds the two sides of a note, with their markup.
	maxNoteSize = 1 << 20
	maxNotes    = 200_000
	maxCards    = 500_000
)

const tooLong = "it is over the limit of 1 MiB for a note"

var (
	errTooLarge        = errors.New("it is over the limit of 256 MiB for a package")
	errUnpacksTooLarge = errors.New("its collection unpacks to over the limit of 256 MiB")
	errTooMuchText     = errors.New("it is over the limit of 64 MiB of text")
	errTooManyNotes    = errors.New("it is over the limit of 200,000 notes")
	errTooManyCards    = errors.New("it is over the limit of 500,000 cards")
)

// SizeLimit returns how large a card file may be, given its first bytes, and the error for a larger one.
func SizeLimit(start []byte) (limit int64, tooLarge error) {
	if isPackage(start) {
		return MaxFileSize, errTooLarge
	}
	return maxText, errTooMuchText
}
