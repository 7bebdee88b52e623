package jsonview

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/registry"
)

type configuration struct {
	ProviderConfig map[string]providerBlock `json:"provider_config,omitempty"`
	RootModule     moduleBody               `json:"root_module"`
}

type providerBlock struct {
	Name              string      `json:"name"`
	FullName          string      `json:"full_name"`
	Alias             string      `json:"alias,omitempty"`
	VersionConstraint string      `json:"version_constraint,omitempty"`
	ModuleAddress     addr.Module `json:"module_address,omitempty"`
	Expressions       expressions `json:"expressions,omitempty"`
}

type moduleBody struct {
	Outputs     map[string]outputBlock   `json:"outputs,omitempty"`
	Resources   []resourceBlock          `json:"resources,omitempty"`
	ModuleCalls map[string]moduleBlock   `json:"module_calls,omitempty"`
	Variables   map[string]variableBlock `json:"variables,omitempty"`
}

type outputBlock struct {
	Sensitive   bool       `json:"sensitive,omitempty"`
	Expression  expression `json:"expression"`
	DependsOn   []string   `json:"depends_on,omitempty"`
	Description string     `json:"description,omitempty"`
}

type repetition struct {
	Count   *expression `json:"count_expression,omitempty"`
	ForEach *expression `json:"for_each_expression,omitempty"`
}

type resourceBlock struct {
	Address           string             `json:"address"`
	Mode              string             `json:"mode"`
	Type              string             `json:"type"`
	Name              string             `json:"name"`
	ProviderConfigKey string             `json:"provider_config_key"`
	Provisioners      []provisionerBlock `json:"provisioners,omitempty"`
	Expressions       expressions        `json:"expressions,omitempty"`
	SchemaVersion     int                `json:"schema_version"`
	repetition
	DependsOn []string `json:"depends_on,omitempty"`
}

type provisionerBlock struct {
	Type        string      `json:"type"`
	Expressions expressions `json:"expressions,omitempty"`
}

type moduleBlock struct {
	Source      string      `json:"source"`
	Expressions expressions `json:"expressions,omitempty"`
	repetition
	Module            moduleBody `json:"module"`
	VersionConstraint string     `json:"version_constraint,omitempty"`
	DependsOn         []string   `json:"depends_on,omitempty"`
}

type variableBlock struct {
	Default     tree   `json:"default,omitempty"`
	Description string `json:"description,omitempty"`
	Sensitive   bool   `json:"sensitive,omitempty"`
}

// providerKeys maps a module's names for provider configurations to their keys in provider_config.
type providerKeys map[addr.LocalProvider]string

func (e Encoder) configuration(root *config.Config) configuration {
	c := configuration{ProviderConfig: map[string]providerBlock{}}
	c.RootModule = e.moduleBody(root, e.providerBlocks(root, providerKeys{}, c.ProviderConfig), c.ProviderConfig)
	return c
}

// providerBlocks lists the provider configurations that a module has of its own, stated or implied,
// and returns the keys of all that it names.
func (e Encoder) providerBlocks(m *config.Config, handed providerKeys, all map[string]providerBlock) providerKeys {
	keys, used := providerKeys{}, slices.Collect(maps.Keys(m.Providers))
	if m.Call != nil {
		for _, passed := range m.Call.Providers {
			used = append(used, passed.InChild)
		}
	}
	for name := range m.RequiredProviders {
		used = append(used, addr.LocalProvider{Name: name})
	}
	for _, r := range m.Resources {
		used = append(used, r.Provider)
	}
	for _, local := range used {
		declared := m.Providers[local]
		if key, ok := handed[local]; ok && declared == nil {
			keys[local] = key
			continue
		}
		source := m.ProviderFor(local.Name)
		block := providerBlock{Name: local.Name, FullName: source.String(), Alias: local.Alias, ModuleAddress: m.Path}
		if required := m.RequiredProviders[local.Name]; required != nil {
			block.VersionConstraint = registry.Normalize(required.Version.Required).String()
		}
		if p := e.Providers[source]; p != nil && declared != nil {
			block.Expressions = blockExpressions(declared.Body, p.ConfigSchema())
		}
		keys[local] = strings.TrimPrefix(string(m.Path)+":"+local.String(), ":")
		all[keys[local]] = block
	}
	return keys
}

func handedDown(call *config.ModuleCall, keys providerKeys) providerKeys {
	handed := maps.Clone(keys)
	maps.DeleteFunc(handed, func(local addr.LocalProvider, _ string) bool { return local.Alias != "" })
	for _, passed := range call.Providers {
		handed[passed.InChild] = cmp.Or(keys[passed.InParent], passed.InParent.String())
	}
	return handed
}

func (e Encoder) moduleBody(m *config.Config, keys providerKeys, providers map[string]providerBlock) moduleBody {
	body := moduleBody{Outputs: map[string]outputBlock{}, ModuleCalls: map[string]moduleBlock{}, Variables: map[string]variableBlock{}}
	for name, o := range m.Outputs {
		body.Outputs[name] = outputBlock{o.Sensitive, describe(o.Expr), spellAll(o.DependsOn), o.Description}
	}
	for name, v := range m.Variables {
		block := variableBlock{Description: v.Description, Sensitive: v.Sensitive}
		if !v.Required() {
			block.Default = known(v.Default)
		}
		body.Variables[name] = block
	}
	managedFirst := func(a, b addr.Resource) int { return cmp.Or(cmp.Compare(a.Mode, b.Mode), a.Compare(b)) }
	for _, at := range slices.SortedFunc(maps.Keys(m.Resources), managedFirst) {
		body.Resources = append(body.Resources, e.resourceBlock(m.Resources[at], keys))
	}
	for name, child := range m.Children {
		call := m.Calls[name]
		body.ModuleCalls[name] = moduleBlock{
			Source: call.Source, Expressions: argumentExpressions(call.Body), repetition: repeated(call.Repetition),
			Module:            e.moduleBody(child, e.providerBlocks(child, handedDown(call, keys), providers), providers),
			VersionConstraint: call.Version.Required.String(), DependsOn: spellAll(call.DependsOn),
		}
	}
	return body
}

func (e Encoder) resourceBlock(r *config.Resource, keys providerKeys) resourceBlock {
	block := resourceBlock{Address: r.Addr.String(), Mode: r.Addr.Mode.String(), Type: r.Addr.Type, Name: r.Addr.Name,
		ProviderConfigKey: keys[r.Provider], repetition: repeated(r.Repetition), DependsOn: spellAll(r.DependsOn)}
	if body := e.Providers.Schema(r.Source, r.Addr); body != nil {
		block.Expressions, block.SchemaVersion = blockExpressions(r.Body, body), body.Version
	}
	for _, p := range r.Provisioners {
		block.Provisioners = append(block.Provisioners, provisionerBlock{p.Type, argumentExpressions(p.Body)})
	}
	return block
}

func repeated(r config.Repetition) repetition {
	return repetition{Count: describeIfAny(r.Count), ForEach: describeIfAny(r.ForEach)}
}
