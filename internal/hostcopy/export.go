package hostcopy

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tftutor/simulator/world"
)

// Export writes what is under a world's home into dir, which must be new or empty, and counts the
// files. It leaves out what init made, since real Terraform could not use it.
func Export(w *world.World, dir string) (files int, err error) {
	err = Fill(dir, func(staging string) (err error) {
		files, err = writeFiles(w, staging)
		return err
	})
	return files, err
}

func writeFiles(w *world.World, dir string) (files int, err error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return 0, err
	}
	defer root.Close()
	for _, info := range w.Files.Walk(world.Home) {
		name := strings.TrimPrefix(info.Path, world.Home+"/")
		switch {
		case slices.Contains(strings.Split(name, "/"), ".terraform"), info.Name() == ".terraform.lock.hcl":
		case info.IsDir():
			err = root.MkdirAll(filepath.FromSlash(name), 0o755)
		default:
			text, _ := w.Files.Read(info.Path)
			if err = create(root, filepath.FromSlash(name), text, info.Mode.Perm()|0o600); err == nil {
				files++
			}
		}
		if err != nil {
			return files, fmt.Errorf("cannot write %s, so nothing was copied: %w", name, cause(err))
		}
	}
	return files, nil
}

func create(root *os.Root, name, text string, mode os.FileMode) error {
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = io.WriteString(file, text)
	return errors.Join(err, file.Close())
}
