package workdir

import (
	"errors"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/backend"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/state"
	"tftutor/simulator/result"
)

// RemoteState reads a state of another configuration, for terraform_remote_state. settings is an
// object or a map of the backend's arguments, and may be null.
func (d *Dir) RemoteState(name string, settings cty.Value, workspace string) (*state.State, hcl.Diagnostics) {
	const invalid = "Invalid backend configuration"
	kind, missing := backend.Lookup(name, d.Release)
	if missing != nil {
		if diag.CodeOf(missing) != result.NotSimulated {
			missing.Summary = invalid
			missing = diag.Coded(result.InvalidBackend, missing)
		}
		return nil, diag.List(diag.AtPath(missing, cty.GetAttrPath("backend")))
	}
	refuse := func(format string, args ...any) (*state.State, hcl.Diagnostics) {
		return nil, diag.List(diag.AtPath(diag.Coded(result.InvalidBackend, diag.Error(invalid, format, args...)), cty.GetAttrPath("config")))
	}
	value := kind.Schema.Empty()
	if !settings.IsNull() && !settings.Type().IsObjectType() && !settings.Type().IsMapType() {
		return refuse("config must be an object, such as { path = \"../network/terraform.tfstate\" }.")
	}
	if !settings.IsNull() {
		for key, argument := range settings.Elements() {
			var err error
			if value, err = kind.With(value, key.AsString(), argument); err != nil {
				return refuse("In config, %s", err)
			}
		}
	}
	if absent := kind.Missing(value); len(absent) > 0 {
		return refuse("The %s backend also needs %s in config.", name, strings.Join(absent, " and "))
	}
	b, diags := kind.Configure(d.Host, value)
	if diags.HasErrors() {
		return nil, diags
	}
	// Opening a workspace in a bucket creates it, even for a reader.
	if _, hosted := b.(*backend.Hosted); !hosted && name != "local" {
		if err := b.CreateWorkspace(workspace); err != nil {
			return nil, diag.List(diag.AtPath(diag.Error("Error loading state error",
				"The other configuration's state could not be reached: %s", err), cty.GetAttrPath("backend")))
		}
	}
	stored, err := backend.NewStore(d.Host, b, workspace).Load()
	var format *state.FormatError
	if errors.As(err, &format) {
		return nil, diag.List(diag.Coded(format.Code, diag.Error(format.Summary, "The other configuration's state is damaged. %s", format.Detail)))
	} else if err != nil {
		return nil, diag.List(diag.Error("Error loading state error", "The other configuration's state could not be read: %s", err))
	}
	return stored, nil
}
