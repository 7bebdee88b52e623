package backend

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hcldec"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/result"
)

// Settings say which backend to use and how. Init keeps them in the data folder, and a saved plan holds a copy.
type Settings struct {
	Type   string          `json:"type"`
	Config json.RawMessage `json:"config"`
	// Hash is of the backend block alone, without -backend-config. It tells when the block is edited.
	Hash uint32 `json:"hash"`
}

// Implied returns the settings of a configuration without a backend block.
func Implied() *Settings { return &Settings{Type: "local", Config: json.RawMessage("{}")} }

// Connect returns the backend that the settings describe. Warnings were for init to give.
func (s *Settings) Connect(host Host) (Backend, hcl.Diagnostics) {
	kind, missing := Lookup(s.Type, host.Release)
	if missing != nil {
		return nil, diag.List(missing)
	}
	value, err := s.Value(kind)
	if err != nil {
		return nil, diag.List(diag.Error("Failed to decode current backend config",
			"The settings that init saved do not fit the %s backend: %s. Run \"terraform init -reconfigure\" to write them again.", s.Type, err))
	}
	b, diags := kind.Configure(host, value)
	if diags.HasErrors() {
		return nil, diags
	}
	return b, nil
}

// Value decodes the settings.
func (s *Settings) Value(kind *Type) (cty.Value, error) {
	value, err := ctyjson.Unmarshal(s.Config, kind.Schema.Type())
	if err == nil && value.IsNull() {
		value = kind.Schema.Empty()
	}
	return value, err
}

// Settings records values of this backend's schema. block holds what the backend block alone says.
func (t *Type) Settings(block, merged cty.Value) *Settings {
	encoded, _ := ctyjson.Marshal(merged, t.Schema.Type())
	return &Settings{Type: t.Name, Config: encoded, Hash: t.Hash(block)}
}

// Hash sums up a backend block. Arguments that are left out do not count, so a release that adds
// arguments gives the same hash.
func (t *Type) Hash(block cty.Value) uint32 {
	if !block.IsWhollyKnown() {
		return 0
	}
	set := block.AsValueMap()
	maps.DeleteFunc(set, func(_ string, value cty.Value) bool { return value.IsNull() })
	encoded, _ := ctyjson.SimpleJSONValue{Value: cty.ObjectVal(set)}.MarshalJSON()
	return crc32.ChecksumIEEE(append(encoded, t.Name...))
}

// Decode reads a backend block or a -backend-config file, in which any argument may be missing.
func (t *Type) Decode(body hcl.Body) (cty.Value, hcl.Diagnostics) {
	spec := maps.Clone(t.Schema.Spec())
	for name, each := range spec {
		if attribute, ok := each.(*hcldec.AttrSpec); ok {
			spec[name] = &hcldec.AttrSpec{Name: name, Type: attribute.Type}
		}
	}
	value, diags := hcldec.Decode(body, spec, nil)
	elsewhere := `pass it with "terraform init -backend-config=KEY=VALUE".`
	if t.Name == CloudType {
		elsewhere = "export TF_CLOUD_ORGANIZATION, TF_CLOUD_PROJECT, TF_CLOUD_HOSTNAME or TF_WORKSPACE."
	}
	diag.ExplainConstants(diags, "The backend is set up before anything is evaluated, so its settings must be plain values. "+
		"To vary one, leave it out here and "+elsewhere)
	for _, d := range diags {
		if t.Name == "s3" && diag.CodeOf(d) == result.UnsupportedArgument && strings.Contains(d.Detail, `"use_lockfile"`) {
			_ = diag.Needs(d, "use_lockfile", release.S3LockFile)
		}
	}
	return value, diags
}

// Missing lists the required arguments that have no value.
func (t *Type) Missing(value cty.Value) []string {
	var names []string
	for _, name := range slices.Sorted(maps.Keys(t.Schema.Attributes)) {
		if t.Schema.Attributes[name].Required && value.GetAttr(name).IsNull() {
			names = append(names, name)
		}
	}
	return names
}

// With returns value with one argument set.
func (t *Type) With(value cty.Value, name string, argument cty.Value) (cty.Value, error) {
	if !t.Schema.Type().HasAttribute(name) {
		return value, fmt.Errorf("the %s backend has no argument named %q.%s", t.Name, name,
			diag.DidYouMean(name, slices.Sorted(maps.Keys(t.Schema.Attributes))))
	}
	converted, err := convert.Convert(argument, partial(t.Schema.Type().AttributeType(name)))
	if err != nil {
		return value, fmt.Errorf("the value of %q does not fit: %w", name, err)
	}
	arguments := value.AsValueMap()
	arguments[name] = converted
	return cty.ObjectVal(arguments), nil
}

// partial lets a value of an object type leave out any attribute.
func partial(kind cty.Type) cty.Type {
	if !kind.IsObjectType() {
		return kind
	}
	return cty.ObjectWithOptionalAttrs(kind.AttributeTypes(), slices.Collect(maps.Keys(kind.AttributeTypes())))
}
