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
	"time"

	"mvdan.cc/sh/v3/shell"
)

// Chosen is the variable that names an editor to use in place of the built-in one.
const Chosen = "TFTUTOR_EDITOR"

// ErrUnset says that the environment names no editor.
var ErrUnset = errors.New("set EDITOR before you start tftutor")

// Copy is the path of a temporary file, alone in its folder.
type Copy string

const folderPrefix = "tftutor-edit-"

// Prepare writes a text to a copy, which is a new one unless given, and returns the command that edits it.
func Prepare(name, text string, c Copy, getenv func(string) string) (*exec.Cmd, Copy, error) {
	words, err := command(getenv)
	if err != nil {
		return nil, "", failed(err)
	}
	if _, err := c.Read(); err != nil {
		dir, err := os.MkdirTemp("", folderPrefix)
		if err != nil {
			return nil, "", failed(err)
		}
		c = Copy(filepath.Join(dir, regexp.MustCompile(`[^\w.-]`).ReplaceAllString(path.Base(name), "_")))
	}
	if err := os.WriteFile(string(c), []byte(text), 0o600); err != nil {
		c.Remove()
		return nil, "", failed(err)
	}
	return exec.Command(words[0], append(words[1:], string(c))...), c, nil
}

// ours guards against a stored path that Prepare did not make.
func (c Copy) ours() bool {
	return strings.HasPrefix(filepath.Base(filepath.Dir(string(c))), folderPrefix)
}

// Read returns the copy's text.
func (c Copy) Read() (string, error) {
	if !c.ours() {
		return "", failed(os.ErrNotExist)
	}
	data, err := os.ReadFile(string(c))
	if err != nil {
		return "", failed(err)
	}
	return string(data), nil
}

// Abandoned reports whether the copy is gone, or has not been written for a day.
func (c Copy) Abandoned() bool {
	info, err := os.Stat(string(c))
	return err != nil || time.Since(info.ModTime()) > 24*time.Hour
}

// Remove deletes the copy.
func (c Copy) Remove() {
	if c.ours() {
		_ = os.RemoveAll(filepath.Dir(string(c)))
	}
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
