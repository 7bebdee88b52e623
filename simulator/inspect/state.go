package inspect

import (
	"encoding/json"
	"strings"

	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"tftutor/simulator/internal/cloud/providers"
	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/state"
)

// Object is what a state records of one object.
type Object struct {
	// ID is the id under which the cloud has the object, or else its id attribute.
	Address, Type, ID      string
	Data, Tainted, Deposed bool
	// Attrs is a JSON object. Secrets are not hidden.
	Attrs string
}

// Objects lists the state's objects, in Terraform's order.
func (f *Folder) Objects() ([]Object, error) {
	stored, err := f.state()
	var objects []Object
	for _, at := range stored.Addresses() {
		o := stored.Objects[at]
		objects = append(objects, Object{
			Address: at.Instance.String(), Type: at.Type, ID: f.identify(at.Type, o),
			Data: at.Mode == addr.Data, Tainted: o.Tainted, Deposed: at.Deposed != "", Attrs: string(o.Attrs),
		})
	}
	return objects, err
}

// identify returns the id under which the cloud has a state's object. That is not always the id
// attribute: some types are stored by their arguments, and a name may be in use in two regions.
func (f *Folder) identify(kind string, o *state.Object) string {
	if !InCloud(kind) {
		return o.ID()
	}
	template, known := f.keys[kind]
	if !known {
		if vendor, ok := providers.Cloud(kind); ok && vendor.Model(addr.Managed, kind) != nil {
			template = vendor.Model(addr.Managed, kind).Key
		}
		f.keys[kind] = template
	}
	var attrs map[string]json.RawMessage
	_ = json.Unmarshal(o.Attrs, &attrs) // damage leaves the object without an id
	attribute := func(name string) (text string) {
		if json.Unmarshal(attrs[name], &text) != nil {
			return string(attrs[name])
		}
		return text
	}
	key := ""
	for piece := range strings.SplitSeq(template, "}") {
		literal, name, _ := strings.Cut(piece, "{")
		key += literal + attribute(name)
	}
	candidates := []string{key}
	if arn := strings.Split(attribute("arn"), ":"); len(arn) > 3 {
		candidates = []string{key + "@" + arn[3], key}
	}
	for _, id := range candidates {
		if _, exists := f.world.Cloud.Get(kind, id); exists {
			return id
		}
	}
	return attribute("id")
}

// Output is an output in a state. Its value is decoded JSON.
type Output struct {
	Value     any
	Sensitive bool
}

// Outputs returns the state's outputs, by name.
func (f *Folder) Outputs() (map[string]Output, error) {
	stored, err := f.state()
	outputs := map[string]Output{}
	for name, output := range stored.Outputs {
		outputs[name] = Output{Value: plain(output.Value), Sensitive: output.Sensitive}
	}
	return outputs, err
}

// plain returns a value as decoded JSON, without marks, and with null for what is unknown.
func plain(value cty.Value) (decoded any) {
	value, _ = value.UnmarkDeep()
	if encoded, err := (ctyjson.SimpleJSONValue{Value: cty.UnknownAsNull(value)}).MarshalJSON(); err == nil {
		_ = json.Unmarshal(encoded, &decoded)
	}
	return decoded
}
