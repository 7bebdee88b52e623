package config

import (
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/diag"
)

// checkProviderWiring checks how provider configurations pass from c to the modules below it.
// repeated is the place of a count, for_each or depends_on on the way down to c, if any.
func checkProviderWiring(c *Config, repeated *hcl.Range) hcl.Diagnostics {
	diags := duplicateRequirements(c)
	if c.Parent != nil {
		diags = append(diags, checkCall(c, repeated)...)
	}
	for _, name := range slices.Sorted(maps.Keys(c.Children)) {
		child, at := c.Children[name], repeated
		switch call := child.Call; {
		case call.Count != nil:
			at = call.Count.Range().Ptr()
		case call.ForEach != nil:
			at = call.ForEach.Range().Ptr()
		case len(call.DependsOn) > 0:
			at = call.DependsOn[0].SourceRange().Ptr()
		}
		diags = append(diags, checkProviderWiring(child, at)...)
	}
	return diags
}

func duplicateRequirements(c *Config) hcl.Diagnostics {
	var diags hcl.Diagnostics
	names := map[addr.Provider]string{}
	for _, name := range slices.Sorted(maps.Keys(c.RequiredProviders)) {
		required := c.RequiredProviders[name]
		if first, ok := names[required.Source]; ok {
			diags = append(diags, diag.WarningAt(required.Range, "Duplicate required provider",
				"%s is already required as %q. For a second configuration, add a provider block with an alias.", required.Source.Short(), first))
		}
		names[required.Source] = name
	}
	return diags
}

func checkCall(c *Config, repeated *hcl.Range) hcl.Diagnostics {
	var diags hcl.Diagnostics
	call := c.Call
	passed := func(local addr.LocalProvider) bool {
		return slices.ContainsFunc(call.Providers, func(p PassedProvider) bool { return p.InChild == local })
	}
	for _, p := range c.sortedProviders() {
		switch {
		case p.IsEmpty():
			diags = append(diags, diag.WarningAt(p.Range, "Redundant empty provider block",
				"A module needs no empty provider block. List the provider in its required_providers instead, with configuration_aliases for any alias."))
		case repeated != nil:
			return append(diags, diag.ErrorAt(*repeated, "Module is incompatible with count, for_each, and depends_on",
				"%s has a provider block of its own, in %s. Move that block to the root module, and let the module inherit it or pass it with providers.",
				c.Path, p.Range.Filename))
		}
	}
	declared := map[addr.LocalProvider]bool{}
	for _, name := range slices.Sorted(maps.Keys(c.RequiredProviders)) {
		declared[addr.LocalProvider{Name: name}] = true
		for _, alias := range c.RequiredProviders[name].Aliases {
			declared[alias] = true
			if !passed(alias) && c.Providers[alias] == nil {
				diags = append(diags, diag.ErrorAt(call.Range, "Missing required provider configuration",
					"The module lists %[1]s in configuration_aliases, and an alias is never inherited. Pass one: providers = { %[1]s = ... }.", alias))
			}
		}
	}
	for _, p := range call.Providers {
		own := c.Providers[p.InChild]
		inChild, inParent := c.ProviderFor(p.InChild.Name), c.Parent.ProviderFor(p.InParent.Name)
		switch {
		case own != nil && !own.IsEmpty():
			diags = append(diags, diag.ErrorAt(p.ChildRange, "Cannot override provider configuration",
				"%s configures %s itself, so it cannot be given another configuration. Remove its provider block.", c.Path, p.InChild))
		case inChild != inParent:
			diags = append(diags, diag.ErrorAt(p.ChildRange, "Provider type mismatch",
				"In the module, %s means %s. Here, %s means %s. Give both the same source in required_providers.",
				p.InChild.Name, inChild.Short(), p.InParent.Name, inParent.Short()))
		}
		if own == nil && !declared[p.InChild] {
			diags = append(diags, diag.WarningAt(p.ChildRange, "Reference to undefined provider",
				"%s does not say that it takes %s. List it in that module's required_providers, with configuration_aliases for an alias.", c.Path, p.InChild))
		}
	}
	return diags
}
