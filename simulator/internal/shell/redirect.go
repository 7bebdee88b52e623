package shell

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"tftutor/simulator/internal/shell/proc"
	"tftutor/simulator/terminal"
	"tftutor/simulator/world"
)

func (r *runner) redirect(redirect *syntax.Redirect) error {
	descriptor := ""
	if redirect.N != nil {
		descriptor = redirect.N.Value
	}
	switch redirect.Op {
	case syntax.RdrIn, syntax.Hdoc, syntax.DashHdoc, syntax.WordHdoc:
		if descriptor != "" && descriptor != "0" {
			return proc.Unsupported("Reading from file descriptor " + descriptor)
		}
		return r.redirectInput(redirect)
	case syntax.RdrOut, syntax.AppOut, syntax.RdrClob, syntax.RdrAll, syntax.AppAll, syntax.DplOut:
		if descriptor != "" && descriptor != "1" && descriptor != "2" {
			return proc.Unsupported("Writing to file descriptor " + descriptor)
		}
		return r.redirectOutput(redirect, descriptor)
	}
	return proc.Unsupported("The redirection " + redirect.Op.String())
}

func (r *runner) redirectInput(redirect *syntax.Redirect) (err error) {
	var text string
	switch redirect.Op {
	case syntax.RdrIn:
		var name string
		if name, err = r.target(redirect.Word); err != nil || name == "/dev/stdin" {
			return err
		}
		text, err = r.readFile(name)
	case syntax.WordHdoc:
		text, err = r.literal(redirect.Word)
		text += "\n"
	default:
		text, err = r.hereDocument(redirect)
	}
	r.stdin = &textInput{text}
	return err
}

func (r *runner) hereDocument(redirect *syntax.Redirect) (string, error) {
	if redirect.Hdoc == nil {
		return "", nil
	}
	body := *redirect.Hdoc
	if redirect.Op == syntax.DashHdoc {
		body.Parts = withoutLeadingTabs(body.Parts)
	}
	if isQuoted(redirect.Word) {
		return body.Lit(), nil
	}
	return r.document(&body)
}

func withoutLeadingTabs(parts []syntax.WordPart) []syntax.WordPart {
	stripped := make([]syntax.WordPart, len(parts))
	for i, part := range parts {
		if text, ok := part.(*syntax.Lit); ok {
			lines := strings.Split(text.Value, "\n")
			for n := range lines {
				if n > 0 || i == 0 {
					lines[n] = strings.TrimLeft(lines[n], "\t")
				}
			}
			part = &syntax.Lit{Value: strings.Join(lines, "\n")}
		}
		stripped[i] = part
	}
	return stripped
}

func (r *runner) redirectOutput(redirect *syntax.Redirect, descriptor string) error {
	name, err := r.target(redirect.Word)
	if err != nil {
		return err
	}
	both := redirect.Op == syntax.RdrAll || redirect.Op == syntax.AppAll
	if redirect.Op == syntax.DplOut {
		switch {
		case name == "1":
			name = "/dev/stdout"
		case name == "2":
			name = "/dev/stderr"
		case name == "-":
			name = "/dev/null"
		case strings.Trim(name, "0123456789") == "":
			return fmt.Errorf("%s: Bad file descriptor", name)
		default:
			both = true
		}
	}
	output, err := r.openOutput(name, redirect.Op == syntax.AppOut || redirect.Op == syntax.AppAll)
	if err != nil {
		return err
	}
	if both || descriptor == "2" {
		r.stderr = output
	}
	if descriptor != "2" {
		r.stdout = output
	}
	return nil
}

func (r *runner) openOutput(name string, appending bool) (io.Writer, error) {
	path := r.path(name)
	switch path {
	case "/dev/null":
		return io.Discard, nil
	case "/dev/stdout":
		return r.stdout, nil
	case "/dev/stderr":
		return r.stderr, nil
	case "/dev/tty":
		return screen{r.job, terminal.Stdout}, nil
	}
	if strings.HasSuffix(name, "/") {
		return nil, fileError(name, world.ErrIsDir)
	}
	if info, exists := r.world.Files.Stat(path); !exists || info.IsDir() || !appending {
		if err := r.world.Files.Write(path, ""); err != nil {
			return nil, fileError(name, err)
		}
	}
	r.noticeLarge(name)
	return &fileOutput{job: r.job, world: r.world, name: name, path: path, content: r.job.mirror(path)}, nil
}

func (r *runner) target(word *syntax.Word) (string, error) {
	names, err := r.fields(word)
	if err != nil {
		return "", err
	}
	if len(names) != 1 {
		return "", fmt.Errorf("%s: ambiguous redirect", sourceOf(word))
	}
	if names[0] == "" {
		return "", errors.New(": No such file or directory")
	}
	return names[0], nil
}

func (r *runner) readFile(name string) (string, error) {
	if name == "/dev/null" {
		return "", nil
	}
	text, err := r.world.Files.Read(r.path(name))
	if err != nil {
		return "", fileError(name, err)
	}
	r.noticeLarge(name)
	return text, nil
}

// noticeLarge lets a job that handles a large file, such as a big state, write copies of it.
func (r *runner) noticeLarge(name string) {
	if info, ok := r.world.Files.Stat(r.path(name)); ok && info.Size > world.MaxFileSize {
		r.job.large = true
	}
}

func fileError(name string, err error) error {
	if isLimit(err) {
		return err
	}
	return fmt.Errorf("%s: %s", name, proc.Reason(err))
}

func sourceOf(node syntax.Node) string {
	var text strings.Builder
	_ = syntax.NewPrinter().Print(&text, node)
	return text.String()
}
