package jsonview

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/state"
)

type stateDocument struct {
	FormatVersion    string  `json:"format_version"`
	TerraformVersion string  `json:"terraform_version,omitempty"`
	Values           *values `json:"values,omitempty"`
	Checks           []check `json:"checks,omitempty"`
}

type values struct {
	Outputs    map[string]output `json:"outputs,omitempty"`
	RootModule *module           `json:"root_module"`
}

type output struct {
	Sensitive bool            `json:"sensitive"`
	Value     tree            `json:"value,omitempty"`
	Type      json.RawMessage `json:"type,omitempty"`
}

type module struct {
	Resources    []resource  `json:"resources,omitempty"`
	Address      addr.Module `json:"address,omitempty"`
	ChildModules []*module   `json:"child_modules,omitempty"`
}

// identity is how every document names a resource instance.
type identity struct {
	Mode         string `json:"mode"`
	Type         string `json:"type"`
	Name         string `json:"name"`
	Index        tree   `json:"index,omitempty"`
	ProviderName string `json:"provider_name"`
}

type resource struct {
	Address string `json:"address"`
	identity
	SchemaVersion   int      `json:"schema_version"`
	Values          tree     `json:"values"`
	SensitiveValues tree     `json:"sensitive_values"`
	DependsOn       []string `json:"depends_on,omitempty"`
	Tainted         bool     `json:"tainted,omitempty"`
	DeposedKey      string   `json:"deposed_key,omitempty"`
}

func identify(at addr.Instance, source addr.ProviderConfig) identity {
	return identity{Mode: at.Mode.String(), Type: at.Type, Name: at.Name, Index: index(at.Key), ProviderName: source.Provider.String()}
}

func index(key addr.Key) tree {
	if key == addr.NoKey {
		return nil
	}
	return known(key.Value())
}

// modules builds the tree of module instances as resources are added to it.
type modules map[addr.Module]*module

func (m modules) at(path addr.Module) *module {
	if m[path] == nil {
		m[path] = &module{Address: path}
		if path != addr.Root {
			parent, _ := path.Parent()
			m.at(parent).ChildModules = append(m.at(parent).ChildModules, m[path])
		}
	}
	return m[path]
}

func (m modules) add(path addr.Module, r resource) {
	m.at(path).Resources = append(m.at(path).Resources, r)
}

func (m modules) root() *module {
	for each := range maps.Values(m) {
		slices.SortFunc(each.ChildModules, func(a, b *module) int { return strings.Compare(string(a.Address), string(b.Address)) })
	}
	return m.at(addr.Root)
}

// State returns what `show -json` prints. s may be nil.
func (e Encoder) State(s *state.State) ([]byte, error) {
	document, err := e.state(s)
	if err != nil {
		return nil, err
	}
	return json.Marshal(document)
}

func (e Encoder) state(s *state.State) (*stateDocument, error) {
	document := &stateDocument{FormatVersion: "1.0"}
	if s.Empty() {
		return document, nil
	}
	all := modules{}
	for _, at := range s.Addresses() {
		object := s.Objects[at]
		value, err := e.Providers.Decode(at, object)
		if err != nil {
			return nil, err
		}
		all.add(at.Module, resource{
			Address: at.Instance.String(), identity: identify(at.Instance, object.Provider), SchemaVersion: object.SchemaVersion,
			Values: known(value), SensitiveValues: sensitiveParts(value),
			DependsOn: object.Dependencies, Tainted: object.Tainted, DeposedKey: at.Deposed,
		})
	}
	document.TerraformVersion, document.Checks = e.Release.Version(), checks(s.Checks)
	document.Values = &values{Outputs: map[string]output{}, RootModule: all.root()}
	for name, stored := range s.Outputs {
		document.Values.Outputs[name] = output{Sensitive: stored.Sensitive, Value: known(stored.Value), Type: typeOf(stored.Value.Type())}
	}
	return document, nil
}
