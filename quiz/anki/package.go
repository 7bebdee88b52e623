package anki

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/zstd"
)

// readPackage reads an .apkg: a zip file with a SQLite database in it.
func readPackage(data []byte, c *collector) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return fmt.Errorf("it is a damaged zip file: %w", err)
	}
	dir, err := os.MkdirTemp("", "tftutor-import")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	// A current package also holds an old-format collection, whose one card says to upgrade Anki.
	for _, name := range []string{"collection.anki21b", "collection.anki21", "collection.anki2"} {
		if packed, err := archive.Open(name); err == nil {
			database := filepath.Join(dir, "collection")
			if err := errors.Join(unpack(packed, strings.HasSuffix(name, "b"), database), packed.Close()); err != nil {
				return err
			}
			return readCollection(database, c)
		}
	}
	return errors.New("it is a zip file, but not an Anki package; save a spreadsheet as CSV first")
}

func unpack(packed io.Reader, compressed bool, to string) error {
	if compressed {
		decoder, err := zstd.NewReader(packed, zstd.WithDecoderMaxMemory(MaxFileSize), zstd.WithDecoderConcurrency(1))
		if err != nil {
			return err
		}
		defer decoder.Close()
		packed = decoder
	}
	file, err := os.Create(to)
	if err != nil {
		return err
	}
	size, err := io.Copy(file, io.LimitReader(packed, MaxFileSize+1))
	if size > MaxFileSize {
		err = errUnpacksTooLarge
	} else if err != nil {
		err = fmt.Errorf("its collection cannot be unpacked: %w", err)
	}
	return errors.Join(err, file.Close())
}
