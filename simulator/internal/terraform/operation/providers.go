package operation

import (
	"fmt"
	"maps"

	"github.com/hashicorp/go-version"
	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/internal/terraform/provider"
	"tftutor/simulator/internal/terraform/registry"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/internal/terraform/state"
)

// Needs holds providers, with the constraints on their versions.
type Needs = map[addr.Provider]version.Constraints

// ProvidersOf returns the providers of the objects in a state, which may be nil.
func ProvidersOf(stored *state.State) Needs {
	required := Needs{}
	if stored != nil {
		for _, object := range stored.Objects {
			required[object.Provider.Provider] = nil
		}
	}
	return required
}

// Requirements returns the providers that a configuration needs, and those that only its state still does.
func Requirements(tree *config.Config, stored *state.State) Needs {
	required := ProvidersOf(stored)
	maps.Copy(required, tree.Requirements())
	return required
}

// CheckProviders reports a required provider that is not installed, since values cannot be read without its schemas.
func CheckProviders(installed provider.Set, required Needs) hcl.Diagnostics {
	for _, p := range registry.Sorted(required) {
		if installed[p] == nil {
			return diag.List(diag.Error("Failed to load plugin schemas", "The provider %s is needed to read these resources, and is not installed. "+
				"Run \"terraform init\". If the provider has a new address, use \"terraform state replace-provider\".", p))
		}
	}
	return nil
}

// checkStateProviders checks that the providers which the state names are installed. Before 1.12's check
// of them all, planning needs only those of objects without a block: elsewhere the block's takes over.
func (o *Operation) checkStateProviders(mode plan.Mode) hcl.Diagnostics {
	checksAll := o.Dir.Release.Has(release.StateProvidersChecked)
	lacking := o.State.Clone()
	maps.DeleteFunc(lacking.Objects, func(at addr.Object, object *state.Object) bool {
		return o.Providers[object.Provider.Provider] != nil || !checksAll && o.Config.Resource(at.Resource) != nil
	})
	if len(lacking.Objects) == 0 {
		return nil
	}
	if mode == plan.Destroy {
		return CheckProviders(o.Providers, ProvidersOf(lacking))
	}
	at := lacking.Addresses()[0]
	source, title := lacking.Objects[at].Provider.Provider, "Missing required provider"
	if !checksAll {
		title = fmt.Sprintf("failed to read schema for %s in %s: failed to instantiate provider %[2]q to obtain schema: unavailable provider %[2]q", at.Instance, source)
	}
	return diag.List(diag.Error(title, "The state has resources of the provider %s, which is not installed. Even destroying them needs it. Run \"terraform init\".", source))
}
