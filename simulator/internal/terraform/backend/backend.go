// Package backend stores states: where they are kept, their workspaces, and their locks.
// A Backend moves text and knows nothing of its meaning. A Store, on top of it, keeps serial and lineage.
package backend

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/internal/terraform/schema"
	"tftutor/simulator/world"
)

// DefaultWorkspace is the workspace that always exists.
const DefaultWorkspace = "default"

// Backend is a configured place for states. It lives for one command.
type Backend interface {
	// Workspaces lists the workspaces: the default one first, if there is one, then by name.
	Workspaces() ([]string, error)
	// CreateWorkspace makes a workspace exist. It does nothing to one that does.
	CreateWorkspace(name string) error
	DeleteWorkspace(name string) error

	// Read returns a workspace's state file, or "" when it has none.
	Read(workspace string) (string, error)
	Write(workspace, text string) error
	// Location says where a workspace's state is kept, for people: a path or a URL.
	Location(workspace string) string

	// Lock fails with a *LockedError when someone else holds the lock. It fills in info.Path.
	// A backend that is not set up for locking does nothing.
	Lock(workspace string, info LockInfo) error
	// Unlock releases the lock with this id, whoever took it.
	Unlock(workspace, id string) error
}

// Host is the machine that a backend is used from.
type Host struct {
	World   *world.World
	Cloud   Cloud
	Release release.Release
	// Dir is Terraform's working directory, and Env its environment.
	Dir string
	Env map[string]string
}

// Type is a kind of backend.
type Type struct {
	Name string
	// Schema describes the backend block. A Required argument may still come from -backend-config or a prompt.
	Schema *schema.Block
	// Configure checks the settings and connects. A diagnostic without a place is given the
	// block's, guided by diag.AtPath.
	Configure func(host Host, settings cty.Value) (Backend, hcl.Diagnostics)
}

// Names lists the backends that Terraform has, simulated or not.
func Names() []string {
	return []string{"azurerm", "cloud", "consul", "cos", "gcs", "http", "inmem", "kubernetes", "local", "oci", "oss", "pg", "remote", "s3"}
}

// Lookup returns the kind of backend with this name, or says why there is none.
func Lookup(name string, r release.Release) (*Type, *hcl.Diagnostic) {
	switch name {
	case "local":
		return localType(), nil
	case "s3":
		return s3Type(r), nil
	case "gcs":
		return gcsType(), nil
	case "azurerm":
		return azureType(), nil
	case CloudType, "remote":
		return hostedType(name, r), nil
	}
	if slices.Contains(Names(), name) {
		return nil, diag.NotSimulated("the " + name + " backend")
	}
	return nil, diag.Error("Unsupported backend type",
		"Terraform has no backend named %q.%s Backends are built in, and providers cannot add any. The usual ones are local, s3, gcs and azurerm.",
		name, diag.DidYouMean(name, Names()))
}

// Refusal is an error from where states are kept, with our advice on it.
type Refusal struct{ Reason, Advice string }

func (r *Refusal) Error() string { return r.Reason }
