package archive

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"tftutor/simulator/internal/terraform/lang/funcs"
	"tftutor/simulator/internal/terraform/provider/kit"
	"tftutor/simulator/world"
)

// members returns the content of each file that goes into the archive, by its name there.
func members(c *kit.Call) (map[string]string, error) {
	found, files := map[string]string{}, &c.World.Files
	switch {
	case c.Object.Has("source_file"):
		name := c.Object.String("source_file")
		content, err := files.Read(world.Resolve(c.Dir, name))
		if err != nil {
			return nil, fmt.Errorf("could not archive missing file: %s", name)
		}
		found[path.Base(name)] = content
	case c.Object.Has("source_dir"):
		dir := world.Resolve(c.Dir, c.Object.String("source_dir"))
		if info, _ := files.Stat(dir); !info.IsDir() {
			return nil, fmt.Errorf("could not archive missing directory: %s", c.Object.String("source_dir"))
		}
		for _, entry := range files.Walk(dir) {
			if name := strings.TrimPrefix(entry.Path[len(dir):], "/"); !entry.IsDir() && !excluded(c.Object, name) {
				found[name], _ = files.Read(entry.Path)
			}
		}
	case c.Object.Has("source_content_filename"):
		found[c.Object.String("source_content_filename")] = c.Object.String("source_content")
	}
	for _, block := range c.Object.Elements("source") {
		found[kit.ObjectOf(block).String("filename")] = kit.ObjectOf(block).String("content")
	}
	if len(found) == 0 {
		return nil, errors.New("the archive would be empty")
	}
	return found, nil
}

// excluded reports whether a pattern matches the file, or a folder that it is in.
func excluded(object kit.Object, name string) bool {
	for ; name != "."; name = path.Dir(name) {
		for _, pattern := range object.Strings("excludes") {
			if glob, err := funcs.CompileGlob(pattern); err == nil && glob.MatchString(name) {
				return true
			}
		}
	}
	return false
}

func pack(c *kit.Call) ([]byte, error) {
	files, err := members(c)
	if err != nil {
		return nil, err
	}
	mode, err := strconv.ParseUint(cmp.Or(c.Object.String("output_file_mode"), "0644"), 0, 12)
	if err != nil {
		return nil, errors.New(`output_file_mode must be octal, such as "0644"`)
	}
	var out bytes.Buffer
	switch kind := c.Object.String("type"); kind {
	case "zip":
		err = writeZip(&out, files, fs.FileMode(mode))
	case "tar.gz":
		err = writeTarball(&out, files, int64(mode))
	default:
		err = fmt.Errorf("archive type not supported: %s", kind)
	}
	return out.Bytes(), err
}

func writeZip(out io.Writer, files map[string]string, mode fs.FileMode) error {
	archive := zip.NewWriter(out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		header.SetMode(mode)
		member, err := archive.CreateHeader(header)
		if err == nil {
			_, err = io.WriteString(member, files[name])
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

func writeTarball(out io.Writer, files map[string]string, mode int64) error {
	compressed := gzip.NewWriter(out)
	archive := tar.NewWriter(compressed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		err := archive.WriteHeader(&tar.Header{Name: name, Mode: mode, Size: int64(len(files[name]))})
		if err == nil {
			_, err = io.WriteString(archive, files[name])
		}
		if err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}
