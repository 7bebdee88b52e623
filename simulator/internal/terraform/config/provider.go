package config

import (
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/diag"
)

func (d *decoder) provider(block *hcl.Block) {
	content, rest := d.partial(block.Body, shape{
		optional: []string{"alias", "version", "count", "depends_on", "for_each", "source"},
		blocks:   []string{"_", "lifecycle", "locals"},
	})
	if !d.checkProviderName(block.Labels[0], block.DefRange) {
		return
	}
	p := &Provider{LocalProvider: addr.LocalProvider{Name: block.Labels[0]}, Body: escaped(rest, content), Range: block.DefRange}
	literal(d, content, "alias", &p.Alias)
	if content.Attributes["alias"] != nil && !hclsyntax.ValidIdentifier(p.Alias) {
		d.add(diag.Error("Invalid provider configuration alias", "%q cannot be an alias: use letters, digits, underscores and dashes.", p.Alias))
	}
	if attr, ok := content.Attributes["version"]; ok {
		d.add(diag.WarningAt(attr.Expr.Range(), "Version constraints inside provider configuration blocks are deprecated",
			"The constraint still works. Its place is now required_providers, in the terraform block."))
		p.Version = d.providerConstraint(attr.Expr, attr.Range)
	}
	for _, name := range []string{"count", "depends_on", "for_each", "source"} {
		if attr, ok := content.Attributes[name]; ok {
			d.errorAt(attr.NameRange, "Reserved argument name in provider block",
				"A provider block cannot have %s. A source goes in required_providers, and each further configuration is a block with its own alias.", name)
		}
	}
	for _, inner := range content.Blocks {
		if inner.Type != "_" {
			d.reserved(inner, "provider")
		}
	}
	declare(d, d.module.Providers, p.LocalProvider, p, func(p *Provider) hcl.Range { return p.Range },
		"Duplicate provider configuration", "The provider configuration "+p.String()+" (a second one needs its own alias)")
}

func (d *decoder) checkProviderName(name string, at hcl.Range) bool {
	valid := addr.ValidProviderName(name) && name == strings.ToLower(name)
	if !valid {
		d.errorAt(at, "Invalid provider local name", "%q cannot name a provider: use lower-case letters, digits and dashes.", name)
	}
	return valid
}

// providerReference reads aws or aws.west.
func (d *decoder) providerReference(expr hcl.Expression) (addr.LocalProvider, bool) {
	traversal, _ := hcl.AbsTraversalForExpr(d.unquoted(expr, quotedReference))
	if len(traversal) == 0 || len(traversal) > 2 || addr.StepName(traversal[len(traversal)-1]) == "" {
		d.errorAt(expr.Range(), "Invalid provider configuration reference",
			"Write the provider's name, or name.alias, as in aws.west. It cannot be chosen by an expression.")
		return addr.LocalProvider{}, false
	}
	local := addr.LocalProvider{Name: traversal.RootName()}
	if len(traversal) == 2 {
		local.Alias = addr.StepName(traversal[1])
	}
	return local, d.checkProviderName(local.Name, expr.Range())
}

// ImpliedProvider returns the default provider configuration of a resource type.
func ImpliedProvider(kind string) addr.LocalProvider {
	return addr.LocalProvider{Name: addr.ProviderName(kind)}
}

// sortedProviders returns the provider blocks, by name and alias.
func (m *Module) sortedProviders() []*Provider {
	return slices.SortedFunc(maps.Values(m.Providers), func(a, b *Provider) int { return strings.Compare(a.String(), b.String()) })
}

// IsEmpty reports whether the block sets nothing but an alias.
func (p *Provider) IsEmpty() bool {
	_, diags := p.Body.Content(&hcl.BodySchema{})
	return !diags.HasErrors() && p.Version.Required == nil
}
