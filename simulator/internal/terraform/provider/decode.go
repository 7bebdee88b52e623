package provider

import (
	"fmt"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/state"
)

// Decode returns a stored object. Everything sensitive is marked, whether the state
// or the schema says so.
func (s Set) Decode(at addr.Object, object *state.Object) (cty.Value, error) {
	body := s.Schema(object.Provider.Provider, at.Resource)
	if body == nil {
		return cty.NilVal, fmt.Errorf("no schema found for %s (in provider %s)", at, object.Provider.Provider)
	}
	value, err := object.Value(body)
	if err != nil {
		return cty.NilVal, fmt.Errorf("%s: %w", at, err)
	}
	return body.WithSecrets(value), nil
}
