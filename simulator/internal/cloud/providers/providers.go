// Package providers is the list of simulated providers. Each lives in a package of its own, built on kit.
package providers

import (
	"maps"
	"slices"

	"tftutor/simulator/internal/cloud/providers/archive"
	"tftutor/simulator/internal/cloud/providers/aws"
	"tftutor/simulator/internal/cloud/providers/azurerm"
	"tftutor/simulator/internal/cloud/providers/cloud"
	"tftutor/simulator/internal/cloud/providers/google"
	"tftutor/simulator/internal/cloud/providers/local"
	"tftutor/simulator/internal/cloud/providers/null"
	"tftutor/simulator/internal/cloud/providers/random"
	"tftutor/simulator/internal/cloud/providers/timing"
	"tftutor/simulator/internal/cloud/providers/tls"
	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/builtin"
	"tftutor/simulator/internal/terraform/provider"
)

func clouds() map[string]func() *cloud.Provider {
	return map[string]func() *cloud.Provider{"aws": aws.New, "azurerm": azurerm.New, "google": google.New}
}

func others() map[string]func() provider.Provider {
	return map[string]func() provider.Provider{
		"archive": archive.New, "local": local.New, "null": null.New, "random": random.New,
		"terraform": builtin.New, "time": timing.New, "tls": tls.New,
	}
}

// Names lists the simulated providers, sorted.
func Names() []string {
	return slices.Sorted(slices.Values(slices.AppendSeq(CloudNames(), maps.Keys(others()))))
}

// CloudNames lists the providers whose objects live in the cloud, sorted.
func CloudNames() []string { return slices.Sorted(maps.Keys(clouds())) }

// InCloud reports whether a type such as "aws_vpc" belongs to one of CloudNames.
func InCloud(kind string) bool { return clouds()[addr.ProviderName(kind)] != nil }

// Cloud returns the cloud provider of this name, or the one that a type belongs to.
func Cloud(name string) (*cloud.Provider, bool) {
	if build, ok := clouds()[addr.ProviderName(name)]; ok {
		return build(), true
	}
	return nil, false
}

// Lookup returns the simulation of a provider. One simulation stands for all its versions.
func Lookup(source addr.Provider) (provider.Provider, bool) {
	if source != addr.ImpliedProvider(source.Type) {
		return nil, false
	}
	if p, ok := Cloud(source.Type); ok {
		return p, true
	}
	if build, ok := others()[source.Type]; ok {
		return build(), true
	}
	return nil, false
}

// Of returns the provider that a type belongs to.
func Of(kind string) (provider.Provider, bool) {
	return Lookup(addr.ImpliedProvider(addr.ProviderName(kind)))
}
