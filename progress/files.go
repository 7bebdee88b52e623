package progress

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// storeFiles returns a store's file, and those that SQLite keeps beside it.
func storeFiles(path string) []string {
	return []string{path, path + "-wal", path + "-shm", path + "-journal"}
}

// prepareFiles makes the store's files the owner's alone, before SQLite would create them for all to read.
func prepareFiles(path string, now time.Time) error {
	// SQLite deletes a log that has lost its database, and the log may hold the last work of a file that was moved away.
	if size(path+"-wal") > 0 && size(path) == 0 {
		if _, err := setAside(path, now); err != nil {
			return err
		}
	}
	// Closing any handle on a file drops the process's locks on it, so one that exists is not opened.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		_ = file.Close()
	}
	for _, file := range append(storeFiles(path), backups(filepath.Dir(path))...) {
		if info, err := os.Stat(file); err == nil && info.Mode().Perm()&0o077 != 0 {
			_ = os.Chmod(file, info.Mode().Perm()&^0o077) // some file systems have no modes
		}
	}
	return nil
}

func size(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// setAside renames whichever of a store's files exist, and returns the new name of the first.
func setAside(path string, now time.Time) (first string, err error) {
	stem := path + ".damaged-" + now.Format("20060102-150405")
	aside := stem
	for n := 2; exists(aside) || exists(aside+"-wal"); n++ {
		aside = fmt.Sprintf("%s_%d", stem, n)
	}
	targets := storeFiles(aside)
	for i, file := range storeFiles(path) {
		switch err := os.Rename(file, targets[i]); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return first, err
		case first == "":
			first = targets[i]
		}
	}
	return first, nil
}

// IsOwnFile reports whether a path names the store of a data folder, or one of its backups.
func IsOwnFile(dir, path string) bool {
	named, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(append(storeFiles(filepath.Join(dir, FileName)), backups(dir)...), func(own string) bool {
		info, err := os.Stat(own)
		return err == nil && os.SameFile(info, named)
	})
}
