// Package owneditor hands a temporary copy of a text to the learner's own editor. The command comes
// from the real environment, and never from the simulated one.
package owneditor

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"mvdan.cc/sh/v3/shell"
)

// Chosen is the variable that names an editor to use in place of the built-in one.
const Chosen = "TFTUTOR_EDITOR"

// ErrUnset says that the environment names no editor.
var ErrUnset = errors.New("set EDITOR before you start tftutor")

// Copy is a text in a temporary file. Run its Command, and then call Finish.
type Copy struct {
	Command *exec.Cmd
	file    string
}

// Prepare writes the copy.
func Prepare(name, text string, getenv func(string) string) (*Copy, error) {
	words, err := command(getenv)
	if err != nil {
		return nil, failed(err)
	}
	dir, err := os.MkdirTemp("", "tftutor-edit-")
	if err != nil {
		return nil, failed(err)
	}
	file := filepath.Join(dir, regexp.MustCompile(`[^\w.-]`).ReplaceAllString(path.Base(name), "_"))
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		_ = os.RemoveAll(dir)
		return nil, failed(err)
	}
	return &Copy{Command: exec.Command(words[0], append(words[1:], file)...), file: file}, nil
}

// Finish takes the outcome of the Command, removes the copy and returns its text.
func (c *Copy) Finish(ran error) (string, error) {
	defer os.RemoveAll(filepath.Dir(c.file))
	data, err := os.ReadFile(c.file)
	if err = cmp.Or(ran, err); err != nil {
		return "", failed(err)
	}
	return string(data), nil
}

func failed(err error) error { return fmt.Errorf("cannot use your editor: %w", err) }

// command splits the editor's line as a shell would, but leaves a Windows path whole.
func command(getenv func(string) string) ([]string, error) {
	line := strings.TrimSpace(cmp.Or(getenv(Chosen), getenv("VISUAL"), getenv("EDITOR")))
	var words []string
	// A path may hold spaces without quotes, so the program is the longest beginning that names one.
	for end := len(line); end > 0; end = strings.LastIndexByte(line[:end], ' ') {
		if _, err := exec.LookPath(line[:end]); err == nil {
			words, line = []string{line[:end]}, line[end:]
			break
		}
	}
	rest, err := fields(line, getenv)
	if words = append(words, rest...); err == nil && len(words) == 0 {
		err = ErrUnset
	}
	return words, err
}

// fields takes a backslash for an escape only before a space, a quote or a dollar sign.
func fields(line string, getenv func(string) string) ([]string, error) {
	const hidden = "\uE000" // a character for private use, which no shell gives a meaning
	words, err := shell.Fields(strings.NewReplacer(`\ `, `\ `, `\"`, `\"`, `\'`, `\'`, `\$`, `\$`, `\`, hidden).Replace(line), getenv)
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, hidden, `\`)
	}
	return words, err
}
