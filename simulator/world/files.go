package world

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"path"
	"slices"
	"strings"
)

// Limits on what a world stores.
const (
	MaxFileSize  = 1 << 20
	MaxWorldSize = 64 << 20
)

// Errors of file operations, besides fs.ErrNotExist and fs.ErrExist. Each comes in an *fs.PathError.
var (
	ErrIsDir         = errors.New("is a directory")
	ErrNotDir        = errors.New("not a directory")
	ErrFileTooLarge  = errors.New("over tftutor's limit of 1 MiB a file")
	ErrWorldTooLarge = errors.New("over tftutor's limit of 64 MiB a world")
)

const (
	dirMode  = fs.ModeDir | 0o755
	fileMode = fs.FileMode(0o644)
	// entryCost keeps a flood of empty files inside the size limit too.
	entryCost = 256
)

type entry struct {
	data string
	mode fs.FileMode
}

// Files is a file system in memory. Every name given to it is absolute and clean: see Resolve.
type Files struct {
	// children holds the paths in each folder, after IndexFolders. It is neither cloned nor saved.
	children map[string]map[string]bool

	entries table[string, entry]
	size    int
}

// Info describes a file or a folder.
type Info struct {
	Path string
	Size int
	Mode fs.FileMode
}

// Name returns the last element of the path.
func (i Info) Name() string { return path.Base(i.Path) }

// IsDir reports whether this is a folder.
func (i Info) IsDir() bool { return i.Mode.IsDir() }

// Resolve returns the absolute, clean form of name as seen from dir.
func Resolve(dir, name string) string {
	if path.IsAbs(name) {
		return path.Clean(name)
	}
	return path.Join(dir, name)
}

// Stat describes name, and reports whether it exists.
func (f *Files) Stat(name string) (Info, bool) {
	e, ok := f.entries.items[name]
	return Info{Path: name, Size: len(e.data), Mode: e.mode}, ok
}

// Unused returns name if it is free, and otherwise name with a number.
func (f *Files) Unused(name string) string {
	candidate := name
	for n := 2; ; n++ {
		if _, taken := f.Stat(candidate); !taken {
			return candidate
		}
		candidate = fmt.Sprintf("%s-%d", name, n)
	}
}

// Read returns a file's content.
func (f *Files) Read(name string) (string, error) {
	e, ok := f.entries.items[name]
	switch {
	case !ok:
		return "", pathError("open", name, fs.ErrNotExist)
	case e.mode.IsDir():
		return "", pathError("read", name, ErrIsDir)
	}
	return e.data, nil
}

// Write creates or replaces a file of at most MaxFileSize in an existing folder.
func (f *Files) Write(name, data string) error {
	if len(data) > MaxFileSize {
		return pathError("write", name, ErrFileTooLarge)
	}
	return f.WriteLarge(name, data)
}

// WriteLarge is Write with only the world's limit, for state, saved plans and copies of them.
func (f *Files) WriteLarge(name, data string) error {
	mode := fileMode
	if old, ok := f.entries.items[name]; ok {
		if old.mode.IsDir() {
			return pathError("open", name, ErrIsDir)
		}
		mode = old.mode
	}
	return f.put("open", name, entry{data: data, mode: mode})
}

// Create is Write that also makes the folders above the file.
func (f *Files) Create(name, data string) error {
	if err := f.MkdirAll(path.Dir(name)); err != nil {
		return err
	}
	return f.Write(name, data)
}

// CreateTree makes a folder, and creates files in it by their relative names.
func (f *Files) CreateTree(dir string, files map[string]string) error {
	if err := f.MkdirAll(dir); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := f.Create(path.Join(dir, name), files[name]); err != nil {
			return err
		}
	}
	return nil
}

// MkdirAll creates a folder and any missing parents.
func (f *Files) MkdirAll(name string) error {
	if e, ok := f.entries.items[name]; ok {
		if !e.mode.IsDir() {
			return pathError("mkdir", name, ErrNotDir)
		}
		return nil
	}
	if !path.IsAbs(name) {
		return pathError("mkdir", name, fs.ErrInvalid)
	}
	if err := f.MkdirAll(path.Dir(name)); err != nil {
		return err
	}
	return f.put("mkdir", name, entry{mode: dirMode})
}

// Chmod sets the permission bits. They are shown, and never enforced.
func (f *Files) Chmod(name string, perm fs.FileMode) error {
	e, ok := f.entries.items[name]
	if !ok {
		return pathError("chmod", name, fs.ErrNotExist)
	}
	e.mode = e.mode.Type() | perm.Perm()
	f.entries.set(name, e)
	return nil
}

// RemoveAll removes name and everything below it. The root folder itself stays.
func (f *Files) RemoveAll(name string) {
	info, ok := f.Stat(name)
	if !ok {
		return
	}
	doomed := []Info{info}
	if info.IsDir() {
		doomed = append(doomed, f.Walk(name)...)
	}
	for _, each := range doomed {
		if each.Path != "/" {
			f.size -= cost(each.Path, f.entries.items[each.Path])
			f.entries.remove(each.Path)
			delete(f.children[path.Dir(each.Path)], each.Path)
			delete(f.children, each.Path)
		}
	}
}

// List returns what a folder holds, sorted by name.
func (f *Files) List(dir string) ([]Info, error) {
	switch info, ok := f.Stat(dir); {
	case !ok:
		return nil, pathError("open", dir, fs.ErrNotExist)
	case !info.IsDir():
		return nil, pathError("open", dir, ErrNotDir)
	}
	return f.below(dir, false), nil
}

// Walk returns everything below a folder, sorted by path.
func (f *Files) Walk(dir string) []Info { return f.below(dir, true) }

// IndexFolders makes List and Walk cost only what they find, in this world and not in its clones.
func (f *Files) IndexFolders() {
	if f.children != nil {
		return
	}
	f.children = map[string]map[string]bool{}
	for name := range f.entries.items {
		f.index(name)
	}
}

func (f *Files) index(name string) {
	if f.children == nil || name == "/" {
		return
	}
	dir := path.Dir(name)
	if f.children[dir] == nil {
		f.children[dir] = map[string]bool{}
	}
	f.children[dir][name] = true
}

// candidates returns at least the paths that below wants.
func (f *Files) candidates(dir string, deep bool) iter.Seq[string] {
	if f.children == nil {
		return maps.Keys(f.entries.items)
	}
	names := slices.Collect(maps.Keys(f.children[path.Clean(dir)]))
	for i := 0; deep && i < len(names); i++ {
		names = slices.AppendSeq(names, maps.Keys(f.children[names[i]]))
	}
	return slices.Values(names)
}

func (f *Files) below(dir string, deep bool) []Info {
	prefix := strings.TrimSuffix(dir, "/") + "/"
	var found []Info
	for name := range f.candidates(dir, deep) {
		if rest, ok := strings.CutPrefix(name, prefix); ok && rest != "" && (deep || !strings.Contains(rest, "/")) {
			info, _ := f.Stat(name)
			found = append(found, info)
		}
	}
	slices.SortFunc(found, func(a, b Info) int { return strings.Compare(a.Path, b.Path) })
	return found
}

func (f *Files) put(op, name string, e entry) error {
	switch parent, ok := f.entries.items[path.Dir(name)]; {
	case !ok:
		return pathError(op, name, fs.ErrNotExist)
	case !parent.mode.IsDir():
		return pathError(op, name, ErrNotDir)
	}
	size := f.size + cost(name, e)
	if old, ok := f.entries.items[name]; ok {
		size -= cost(name, old)
	}
	if size > MaxWorldSize {
		return pathError(op, name, ErrWorldTooLarge)
	}
	f.size = size
	f.entries.set(name, e)
	f.index(name)
	return nil
}

func cost(name string, e entry) int { return entryCost + len(name) + len(e.data) }

func pathError(op, name string, err error) error {
	return &fs.PathError{Op: op, Path: name, Err: err}
}
