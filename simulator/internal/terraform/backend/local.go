package backend

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/state"
	"tftutor/simulator/world"
)

const (
	stateFileName = "terraform.tfstate"
	// NoBackup, as Local.Backup, keeps no backup.
	NoBackup = "-"
)

// Local keeps states in files. Its paths are relative to the working directory, and may be empty.
type Local struct {
	Host Host
	// Path and WorkspaceDir are the arguments of the backend block.
	Path, WorkspaceDir string
	// In, Out and Backup are the -state, -state-out and -backup options. They win over the block.
	In, Out, Backup string

	held string
}

func localType() *Type {
	return &Type{Name: "local", Schema: arguments("path workspace_dir", "", ""), Configure: configureLocal}
}

func configureLocal(host Host, settings cty.Value) (Backend, hcl.Diagnostics) {
	var diags hcl.Diagnostics
	read := func(name, title string) string {
		value := settings.GetAttr(name)
		if value.IsNull() {
			return ""
		}
		if value.AsString() == "" {
			diags = append(diags, refuseAt(name, title, "%q is empty. Give it a value, or leave it out.", name))
		}
		return value.AsString()
	}
	local := &Local{Host: host, Path: read("path", "Invalid local state file path"), WorkspaceDir: read("workspace_dir", "Invalid local workspace directory path")}
	return local, diags
}

func (l *Local) files() *world.Files        { return &l.Host.World.Files }
func (l *Local) resolve(name string) string { return world.Resolve(l.Host.Dir, name) }

func (l *Local) workspaceDir(name string) string {
	return path.Join(cmp.Or(l.WorkspaceDir, stateFileName+".d"), name)
}

func (l *Local) source(workspace string) string {
	if workspace == DefaultWorkspace {
		return cmp.Or(l.In, l.Path, stateFileName)
	}
	return cmp.Or(l.In, path.Join(l.workspaceDir(workspace), stateFileName))
}

// Location implements Backend.
func (l *Local) Location(workspace string) string { return cmp.Or(l.Out, l.source(workspace)) }

// Workspaces implements Backend.
func (l *Local) Workspaces() ([]string, error) {
	names := []string{DefaultWorkspace}
	entries, err := l.files().List(l.resolve(l.workspaceDir("")))
	if errors.Is(err, fs.ErrNotExist) {
		return names, nil
	}
	for _, entry := range entries {
		if entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// CreateWorkspace implements Backend.
func (l *Local) CreateWorkspace(name string) error {
	if name == DefaultWorkspace {
		return nil
	}
	return l.files().MkdirAll(l.resolve(l.workspaceDir(name)))
}

// DeleteWorkspace implements Backend.
func (l *Local) DeleteWorkspace(name string) error {
	l.files().RemoveAll(l.resolve(l.workspaceDir(name)))
	return nil
}

// Read implements Backend.
func (l *Local) Read(workspace string) (string, error) { return l.read(l.source(workspace)) }

func (l *Local) read(name string) (string, error) {
	text, err := l.files().Read(l.resolve(name))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", &state.FormatError{Summary: "Failed to read state file", Detail: fmt.Sprintf("The state file could not be read: read %s: %s", name, errors.Unwrap(err))}
	}
	return text, nil
}

// Write implements Backend.
func (l *Local) Write(workspace, text string) error { return l.write(l.Location(workspace), text) }

func (l *Local) write(name, text string) error {
	if err := l.files().MkdirAll(path.Dir(l.resolve(name))); err != nil {
		return err
	}
	return l.files().WriteLarge(l.resolve(name), text)
}

// backUp copies the file that the next Write will overwrite.
func (l *Local) backUp(workspace string) error {
	old, err := l.read(l.Location(workspace))
	if err != nil || old == "" || l.Backup == NoBackup {
		return err
	}
	return l.write(cmp.Or(l.Backup, l.Location(workspace)+".backup"), old)
}

// lockFiles returns the file that describes a lock, and the one that stands for the operating
// system's lock. Only the second excludes anyone, so a leftover description is harmless.
func (l *Local) lockFiles(workspace string) (description, system string) {
	file := l.resolve(l.Location(workspace))
	return path.Join(path.Dir(file), "."+path.Base(file)+".lock.info"), fmt.Sprintf("/.flock-%.8x", sha256.Sum256([]byte(file)))
}

// Lock implements Backend.
func (l *Local) Lock(workspace string, info LockInfo) error {
	description, system := l.lockFiles(workspace)
	if held, err := l.files().Read(system); err == nil {
		return &LockedError{Reason: "resource temporarily unavailable", Holder: decodeLock(held)}
	}
	info.Path, l.held = l.Location(workspace), info.ID
	return errors.Join(l.write(description, info.encode()), l.write(system, info.encode()))
}

// Unlock implements Backend. Only the command that took a local lock can release it.
func (l *Local) Unlock(workspace, id string) error {
	if l.held == "" || l.held != id {
		return errors.New("LocalState not locked")
	}
	description, system := l.lockFiles(workspace)
	l.files().RemoveAll(description)
	l.files().RemoveAll(system)
	l.held = ""
	return nil
}
