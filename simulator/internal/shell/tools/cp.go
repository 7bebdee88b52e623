package tools

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"tftutor/simulator/internal/shell/proc"
	"tftutor/simulator/world"
)

// Cp copies files and folders.
func Cp(p *proc.Process) int {
	o, ok := usage{
		options: "r|R|a|recursive|archive f|force p n|no-clobber v|verbose T|no-target-directory t|target-directory=",
		lacks:   "bdiHlLPsSuxZ",
	}.parse(p)
	if !ok {
		return 1
	}
	return transfer(p, o, func(from, to string, source world.Info) error {
		if source.IsDir() && !o.has("r") {
			return fmt.Errorf("-r not specified; omitting directory '%s'", from)
		}
		if inside(p.Path(to), source.Path) {
			return fmt.Errorf("cannot copy a directory, '%s', into itself, '%s'", from, to)
		}
		if err := copyTree(p.World, source, p.Path(to), to); err != nil && source.IsDir() {
			return fmt.Errorf("cannot create directory '%s': %s", to, proc.Reason(err))
		} else if err != nil {
			return fmt.Errorf("cannot create regular file '%s': %s", to, proc.Reason(err))
		}
		if o.has("v") {
			p.Printf("'%s' -> '%s'\n", from, to)
		}
		return nil
	})
}

// transfer pairs each source of cp or mv with its destination. A pair that fails changes nothing.
func transfer(p *proc.Process, o options, each func(from, to string, source world.Info) error) (status int) {
	names := append(o.operands, o.values["t"]...)
	if len(names) == 0 {
		return fail(p, "missing file operand")
	} else if len(names) == 1 {
		return fail(p, "missing destination file operand after '%s'", names[0])
	}
	sources, target := names[:len(names)-1], names[len(names)-1]
	info, exists := stat(p, target)
	intoFolder := exists && info.IsDir() && !o.has("T")
	if several := len(sources) > 1 || o.has("t"); several && !exists {
		return fail(p, "target '%s': No such file or directory", target)
	} else if several && !intoFolder {
		return fail(p, "target '%s': Not a directory", target)
	}
	for _, from := range sources {
		to := target
		if intoFolder {
			to = strings.TrimSuffix(target, "/") + "/" + path.Base(from)
		}
		source, found := stat(p, from)
		old, taken := stat(p, to)
		switch {
		case stopped(p):
			return 1
		case !found:
			status = fail(p, "cannot stat '%s': No such file or directory", from)
		case taken && o.has("n"):
		case source.Path == old.Path:
			status = fail(p, "'%s' and '%s' are the same file", from, to)
		case taken && old.IsDir() && !source.IsDir():
			status = fail(p, "cannot overwrite directory '%s' with non-directory", to)
		case taken && !old.IsDir() && source.IsDir():
			status = fail(p, "cannot overwrite non-directory '%s' with directory '%s'", to, from)
		default:
			files := &p.World.Files
			if source.IsDir() || p.Args[0] == "mv" {
				files = &p.World.Clone().Files
			}
			if err := each(from, to, source); err != nil {
				p.World.Files, status = *files, report(p, err)
			}
		}
	}
	return status
}

func inside(name, dir string) bool { return strings.HasPrefix(name, strings.TrimSuffix(dir, "/")+"/") }

// copyTree copies a file or folder to an absolute path, which was typed as typed.
func copyTree(w *world.World, source world.Info, to, typed string) error {
	items := []world.Info{source}
	if _, ok := w.Files.Stat(path.Dir(to)); !ok {
		return fs.ErrNotExist
	} else if source.IsDir() {
		items = append(items, w.Files.Walk(source.Path)...)
	} else if strings.HasSuffix(typed, "/") {
		return world.ErrNotDir
	}
	for _, item := range items {
		if err := copyItem(&w.Files, item, to+strings.TrimPrefix(item.Path, source.Path)); err != nil {
			return err
		}
	}
	return nil
}

func copyItem(files *world.Files, item world.Info, to string) error {
	if item.IsDir() {
		return files.MkdirAll(to)
	}
	_, existed := files.Stat(to)
	text, err := files.Read(item.Path)
	if err != nil {
		return err
	}
	if err := files.WriteLarge(to, text); err != nil || existed {
		return err
	}
	return files.Chmod(to, item.Mode)
}
