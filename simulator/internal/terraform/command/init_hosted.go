package command

import (
	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/backend"
	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/diag"
)

func hasCloudBlock(root *config.Module) bool {
	return root.Backend != nil && root.Backend.Type == backend.CloudType
}

// noteLocalRuns says how the simulated service differs from the real one.
func noteLocalRuns(r *run, b backend.Backend) {
	if _, hosted := b.(*backend.Hosted); hosted {
		r.note("By default " + r.dir.Release.CloudName() + " runs plans and applies on its own machines. In tftutor it keeps the state and the lock, " +
			"and runs execute locally, as in its local execution mode.")
	}
}

func (i *backendInit) wasCloud() bool { return i.saved != nil && i.saved.Type == backend.CloudType }

func (i *backendInit) isCloud() bool {
	return i.declared != nil && i.declared.Type.Name == backend.CloudType
}

// settleCloud is settle when a cloud block is there, or was.
func (i *backendInit) settleCloud() (backend.Backend, hcl.Diagnostics) {
	service := i.dir.Release.CloudName()
	var diags hcl.Diagnostics
	for _, option := range []string{"backend-config", "reconfigure", "migrate-state", "force-copy"} {
		if i.args.Given(option) && (i.isCloud() || option != "backend-config") {
			diags = append(diags, diag.Error("Invalid command-line option", "-%s is for backend blocks, and does not apply to %s. "+
				"Put the settings in the cloud block or in TF_CLOUD_ variables, and run plain \"terraform init\": it asks about any state to migrate.", option, service))
		}
	}
	switch {
	case diags.HasErrors():
		return nil, diags
	case !i.isCloud():
		return nil, diag.List(diag.Error("Migrating state from "+service+" to another backend is not yet implemented.",
			"Move it by hand. Put the cloud block back, and run:\n  terraform state pull > saved.tfstate\n\nThen remove the block again, and run:\n"+
				"  rm -r .terraform\n  terraform init\n  terraform state push saved.tfstate"))
	case i.saved == nil:
		return i.adopt(backend.Implied(), true)
	case !i.wasCloud() && i.saved.Type != "remote":
		return i.adopt(i.saved, false)
	}
	// The states are in the service already, so other settings only point at other workspaces.
	b, diags := i.configure()
	if diags.HasErrors() {
		return nil, diags
	}
	return b, i.record(i.declared.Type.Settings(i.declared.Value, i.merged))
}
