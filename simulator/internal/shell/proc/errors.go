package proc

import (
	"errors"
	"io/fs"

	"tftutor/simulator/world"
)

// Reason words a file error as Unix tools do, without the file's name.
func Reason(err error) string {
	var pathError *fs.PathError
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "No such file or directory"
	case errors.Is(err, fs.ErrExist):
		return "File exists"
	case errors.Is(err, world.ErrIsDir):
		return "Is a directory"
	case errors.Is(err, world.ErrNotDir):
		return "Not a directory"
	case errors.As(err, &pathError):
		return pathError.Err.Error()
	}
	return err.Error()
}

// Unsupported is the error for something real that the shell or a tool lacks. It holds a noun phrase.
type Unsupported string

func (u Unsupported) Error() string { return string(u) + " is not simulated." }
