package addr

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// DefaultHost is the host that a provider or module source implies.
const DefaultHost = "registry.terraform.io"

// Provider is a provider's source address.
type Provider struct{ Host, Namespace, Type string }

// BuiltIn is the provider of terraform_data and terraform_remote_state.
var BuiltIn = Provider{Host: "terraform.io", Namespace: "builtin", Type: "terraform"}

// ImpliedProvider returns the provider that a local name means when no source is given.
func ImpliedProvider(name string) Provider {
	if name = strings.ToLower(name); name == BuiltIn.Type {
		return BuiltIn
	}
	return Provider{Host: DefaultHost, Namespace: "hashicorp", Type: name}
}

// ProviderName returns the local name of the provider that a resource type implies: aws for aws_vpc.
func ProviderName(kind string) string {
	name, _, _ := strings.Cut(kind, "_")
	return name
}

// String returns the full address.
func (p Provider) String() string { return p.Host + "/" + p.Namespace + "/" + p.Type }

// Short leaves out the default host.
func (p Provider) Short() string { return strings.TrimPrefix(p.String(), DefaultHost+"/") }

// The ways in which a provider source can be wrong. Each text is Terraform's title for it.
var (
	ErrProviderSource    = errors.New("Invalid provider source string")   //nolint:staticcheck // a title
	ErrProviderHost      = errors.New("Invalid provider source hostname") //nolint:staticcheck // a title
	ErrProviderNamespace = errors.New("Invalid provider namespace")       //nolint:staticcheck // a title
	ErrProviderType      = errors.New("Invalid provider type")            //nolint:staticcheck // a title
)

var (
	providerPart = regexp.MustCompile(`^[\pL\d]+(-[\pL\d]+)*$`)
	providerHost = regexp.MustCompile(`^[\pL\d-]+(\.[\pL\d-]+)*(:\d+)?$`)
)

// ValidProviderName reports whether name can be a provider's type, namespace or local name.
func ValidProviderName(name string) bool { return providerPart.MatchString(name) }

// ParseProvider reads "type", "namespace/type" or "host/namespace/type".
func ParseProvider(source string) (Provider, error) {
	parts := strings.Split(strings.ToLower(source), "/")
	if len(parts) > 3 || strings.Contains("/"+source+"/", "//") {
		return Provider{}, ErrProviderSource
	}
	// Only a local name can imply the built-in provider. The source "terraform" is in the registry.
	p := Provider{Host: DefaultHost, Namespace: "hashicorp", Type: parts[len(parts)-1]}
	if len(parts) > 1 {
		p.Namespace = parts[len(parts)-2]
	}
	if len(parts) > 2 {
		p.Host = parts[0]
	}
	switch {
	case !ValidProviderName(p.Type) || strings.HasPrefix(p.Type, "terraform-"):
		return Provider{}, ErrProviderType
	case !ValidProviderName(p.Namespace) && p.Namespace != "-":
		return Provider{}, ErrProviderNamespace
	case !providerHost.MatchString(p.Host):
		return Provider{}, ErrProviderHost
	}
	return p, nil
}

// ProviderConfig is one configuration of a provider. Its Module has no keys.
type ProviderConfig struct {
	Module   Module
	Provider Provider
	Alias    string
}

// String returns the address as state records it.
func (c ProviderConfig) String() string {
	text := c.Module.prefix() + `provider["` + c.Provider.String() + `"]`
	if c.Alias != "" {
		text += "." + c.Alias
	}
	return text
}

var providerConfig = regexp.MustCompile(`^((?:module\.[^.\[]+\.)*)provider\["([^"]+)"\](?:\.(.+))?$`)

// ParseProviderConfig reads what ProviderConfig.String wrote.
func ParseProviderConfig(text string) (ProviderConfig, error) {
	match := providerConfig.FindStringSubmatch(text)
	if match == nil || match[3] != "" && !hclsyntax.ValidIdentifier(match[3]) {
		return ProviderConfig{}, fmt.Errorf("%q is not the address of a provider configuration", text)
	}
	provider, err := ParseProvider(match[2])
	return ProviderConfig{Module: Module(strings.TrimSuffix(match[1], ".")), Provider: provider, Alias: match[3]}, err
}

// LocalProvider is a provider configuration as one module calls it: aws, or aws.west.
type LocalProvider struct{ Name, Alias string }

// String returns the name as it is typed.
func (l LocalProvider) String() string {
	if l.Alias == "" {
		return l.Name
	}
	return l.Name + "." + l.Alias
}

// StepName returns the name in a step of a traversal, or "" when the step is an index.
func StepName(step hcl.Traverser) string {
	switch step := step.(type) {
	case hcl.TraverseRoot:
		return step.Name
	case hcl.TraverseAttr:
		return step.Name
	}
	return ""
}
