package lessons

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"gopkg.in/yaml.v3"

	"tftutor/internal/textfile"
	"tftutor/simulator/world"
)

// sourceFile is one file of a course while it is being read.
type sourceFile struct {
	name, text string
	problems   *Problems
}

// readText returns a file as UTF-8 with plain line endings, however it was saved.
func readText(files fs.FS, name string) (string, error) {
	// Opening a named pipe would wait for ever.
	if info, err := fs.Stat(files, name); err == nil && !info.Mode().IsRegular() {
		return "", errors.New("this is not an ordinary file")
	}
	file, err := files.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, world.MaxFileSize+1))
	if err != nil {
		return "", err
	} else if len(data) > world.MaxFileSize {
		return "", world.ErrFileTooLarge
	}
	return strings.ReplaceAll(string(textfile.Decode(data, unicode.UTF8)), "\r\n", "\n"), nil
}

func (f *sourceFile) errorf(line int, format string, args ...any) {
	f.problems.Addf(f.name, line, format, args...)
}

// decode reads YAML that starts on the file's first line, and reports whether it was well formed.
func (f *sourceFile) decode(text string, into any) bool {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	err := decoder.Decode(into)
	if errors.Is(err, io.EOF) {
		return true
	}
	if err == nil {
		var next yaml.Node
		if err = decoder.Decode(&next); errors.Is(err, io.EOF) {
			return true
		} else if err == nil {
			f.errorf(next.Line, "a second YAML document starts here: remove the ---")
			return false
		}
	}
	messages := []string{strings.TrimPrefix(err.Error(), "yaml: ")}
	if mismatch, ok := errors.AsType[*yaml.TypeError](err); ok {
		messages = mismatch.Errors
	}
	for _, message := range messages {
		line := 0
		if _, err := fmt.Sscanf(message, "line %d:", &line); err == nil {
			_, message, _ = strings.Cut(message, ": ")
		}
		if field, _, ok := strings.Cut(message, " not found in type "); ok {
			message = "unknown " + field
		} else if strings.Contains(message, "cannot start any token") || strings.Contains(message, "mapping values are not allowed") {
			message += ` (text that starts with a backtick or holds ": " needs quotes, or > before it)`
		}
		f.errorf(line, "%s", message)
	}
	return false
}

// checkID keeps ids safe to use as file names, in links and on a command line.
func (f *sourceFile) checkID(line int, kind, id string) {
	if id == "" {
		f.errorf(line, "this %s has no id", kind)
	} else if id[0] == '-' || strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		f.errorf(line, "%s id %q must be lower-case letters and digits, joined by hyphens", kind, id)
	}
}
