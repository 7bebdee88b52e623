package command

import (
	"maps"

	"github.com/hashicorp/go-version"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/provider"
	"tftutor/simulator/internal/terraform/registry"
	"tftutor/simulator/internal/terraform/state"
)

// needs holds providers, with the constraints on their versions.
type needs = map[addr.Provider]version.Constraints

// providersOf returns the providers of the objects in a state, which may be nil.
func providersOf(stored *state.State) needs {
	required := needs{}
	if stored != nil {
		for _, object := range stored.Objects {
			required[object.Provider.Provider] = nil
		}
	}
	return required
}

// requirements returns the providers that a configuration needs, and those that only its state still does.
func requirements(tree *config.Config, stored *state.State) needs {
	required := providersOf(stored)
	maps.Copy(required, tree.Requirements())
	return required
}

// haveProviders checks that every required provider is installed, since values cannot be read without its schemas.
func (r *run) haveProviders(installed provider.Set, required needs) bool {
	for _, p := range registry.Sorted(required) {
		if installed[p] == nil {
			r.add(diag.Error("Failed to load plugin schemas", "The provider %s is needed to read these resources, and is not installed. "+
				"Run \"terraform init\". If the provider has a new address, use \"terraform state replace-provider\".", p))
			return false
		}
	}
	return true
}

// checkCoreVersion keeps a Terraform that the configuration rules out from rewriting its state.
func (r *run) checkCoreVersion() bool {
	tree, diags := r.dir.Config()
	return !r.broken(diags) && !r.failed(tree.CheckCoreVersion(r.dir.Release.Version()))
}
