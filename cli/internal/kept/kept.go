// Package kept is where a command puts what it replaces, when that may be the learner's only copy.
package kept

import (
	"os"
	"path/filepath"
	"time"
)

// Folder is "kept" in the data folder. tftutor never deletes from it.
type Folder string

// In returns the folder of a data folder.
func In(dataDir string) Folder { return Folder(filepath.Join(dataDir, "kept")) }

// Place returns an unused path for a file or folder of this name.
func (f Folder) Place(name string) (string, error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return "", err
	}
	dir, err := os.MkdirTemp(string(f), time.Now().Format(time.DateOnly)+"-")
	return filepath.Join(dir, name), err
}
