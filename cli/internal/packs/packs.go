// Package packs keeps the learner's own courses, each a folder under "packs" in the data folder.
// Adding one is all or nothing, and one that cannot be loaded is left out and reported.
package packs

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"tftutor/cli/internal/kept"
	"tftutor/internal/hostcopy"
	"tftutor/lessons"
)

//go:embed template
var template embed.FS

// Scaffold writes a small pack, with one of everything, into a new or empty folder.
func Scaffold(dir string) error {
	files, err := fs.Sub(template, "template")
	if err != nil {
		return err
	}
	return hostcopy.Fill(dir, func(staging string) error { return os.CopyFS(staging, files) })
}

// NameOf returns the name that a pack in a folder gets.
func NameOf(dir string) string {
	absolute, _ := filepath.Abs(dir)
	return strings.Trim(regexp.MustCompile(`[^a-z0-9]+`).ReplaceAllString(strings.ToLower(filepath.Base(absolute)), "-"), "-")
}

// Shelf is the folder that holds the added packs.
type Shelf struct {
	dir  string
	kept kept.Folder
}

// In returns the shelf of a data folder.
func In(dataDir string) Shelf { return Shelf{filepath.Join(dataDir, "packs"), kept.In(dataDir)} }

func (s Shelf) path(name string) string { return filepath.Join(s.dir, name) }

// Names lists the packs.
func (s Shelf) Names() []string {
	entries, _ := os.ReadDir(s.dir)
	var names []string
	for _, entry := range entries {
		if info, err := os.Stat(s.path(entry.Name())); err == nil && info.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, entry.Name())
		}
	}
	return names
}

// Load reads one pack.
func (s Shelf) Load(name string) (*lessons.Library, error) {
	return lessons.Load(os.DirFS(s.path(name)))
}

// AddTo adds every pack that loads to a library, and returns a line about each that does not.
func (s Shelf) AddTo(library *lessons.Library) (warnings []string) {
	for _, name := range s.Names() {
		if pack, err := s.Load(name); err == nil {
			library.AddPack(name, pack)
		} else {
			warnings = append(warnings, fmt.Sprintf("The pack %s is broken, and was left out. See: tftutor pack list", name))
		}
	}
	return warnings
}

// Remove takes a pack out of the course. The progress made in it stays, and is there again if it is
// added back. A folder that holds more than Add put there is not deleted, and kept says where it went.
func (s Shelf) Remove(name string) (kept string, err error) {
	if !slices.Contains(s.Names(), name) {
		return "", fmt.Errorf("there is no pack %q; see: tftutor pack list", name)
	}
	if s.unedited(name) && len(otherFiles(s.path(name))) == 0 {
		return "", os.RemoveAll(s.path(name))
	}
	return s.setAside(name)
}
