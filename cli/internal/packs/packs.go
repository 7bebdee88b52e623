// Package packs keeps the learner's own courses, each a folder under "packs" in the data folder.
// Adding one is all or nothing, and one that cannot be loaded is left out and reported.
package packs

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"tftutor/lessons"
)

//go:embed template
var template embed.FS

const maxPackSize = 64 << 20

// Scaffold writes a small pack, with one of everything, into a new or empty folder.
func Scaffold(dir string) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		return fmt.Errorf("%s is not empty", dir)
	}
	files, err := fs.Sub(template, "template")
	if err != nil {
		return err
	}
	return os.CopyFS(dir, files)
}

// NameOf returns the name that a pack in a folder gets.
func NameOf(dir string) string {
	absolute, _ := filepath.Abs(dir)
	return strings.Trim(regexp.MustCompile(`[^a-z0-9]+`).ReplaceAllString(strings.ToLower(filepath.Base(absolute)), "-"), "-")
}

// Shelf is the folder that holds the added packs.
type Shelf string

// In returns the shelf of a data folder.
func In(dataDir string) Shelf { return Shelf(filepath.Join(dataDir, "packs")) }

func (s Shelf) path(name string) string { return filepath.Join(string(s), name) }

// Names lists the packs.
func (s Shelf) Names() []string {
	entries, _ := os.ReadDir(string(s))
	var names []string
	for _, entry := range entries {
		if entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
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

// Add copies a pack's content onto the shelf, in place of any pack of that name.
func (s Shelf) Add(name string, files fs.FS) error {
	if name == "" || name != NameOf(name) {
		return fmt.Errorf("%q cannot name a pack: use lower-case letters, digits and hyphens, with --name", name)
	}
	if err := os.MkdirAll(string(s), 0o700); err != nil {
		return err
	}
	work, err := os.MkdirTemp(string(s), ".adding")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	fresh, old := filepath.Join(work, "new"), filepath.Join(work, "old")
	if err := copyContent(files, fresh); err != nil {
		return err
	}
	if err := os.Rename(s.path(name), old); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.Rename(fresh, s.path(name)); err != nil {
		return errors.Join(err, os.Rename(old, s.path(name)))
	}
	return nil
}

func copyContent(files fs.FS, to string) error {
	var size int64
	for _, folder := range []string{"lessons", "questions", "cards", "proofs", "labs"} {
		entries, _ := fs.ReadDir(files, folder)
		if err := os.MkdirAll(filepath.Join(to, folder), 0o700); err != nil {
			return err
		}
		for _, entry := range entries {
			if entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
				continue
			}
			name := path.Join(folder, entry.Name())
			info, err := fs.Stat(files, name)
			if err != nil {
				return err
			}
			if !info.Mode().IsRegular() {
				return fmt.Errorf("%s is not an ordinary file", name)
			}
			if size += info.Size(); size > maxPackSize {
				return errors.New("the pack is over the limit of 64 MiB")
			}
			data, err := fs.ReadFile(files, name)
			if err == nil {
				err = os.WriteFile(filepath.Join(to, folder, entry.Name()), data, 0o600)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// Remove deletes a pack. The progress made in it stays, and is there again if it is added back.
func (s Shelf) Remove(name string) error {
	if !slices.Contains(s.Names(), name) {
		return fmt.Errorf("there is no pack %q; see: tftutor pack list", name)
	}
	return os.RemoveAll(s.path(name))
}
