package addr

import (
	"cmp"
	"strings"
)

// Mode is the kind of block that declares a resource.
type Mode uint8

// The modes.
const (
	Managed Mode = iota
	Data
	Ephemeral
)

// String returns the word that state and JSON output use.
func (m Mode) String() string { return [...]string{"managed", "data", "ephemeral"}[m] }

// Keyword returns the block type.
func (m Mode) Keyword() string { return [...]string{"resource", "data", "ephemeral"}[m] }

// Resource is a resource with all its instances.
type Resource struct {
	Module     Module
	Mode       Mode
	Type, Name string
}

// String returns the address as it is typed.
func (r Resource) String() string {
	if r.Mode == Managed {
		return r.Module.prefix() + r.Type + "." + r.Name
	}
	return r.Module.prefix() + r.Mode.String() + "." + r.Type + "." + r.Name
}

// In returns the same resource in another module.
func (r Resource) In(m Module) Resource {
	r.Module = m
	return r
}

// Config returns the address of the resource's block: its module path loses its keys.
func (r Resource) Config() Resource { return r.In(r.Module.Config()) }

// Instance returns one instance of the resource.
func (r Resource) Instance(key Key) Instance { return Instance{Resource: r, Key: key} }

// Compare orders by module, then data sources before resources, then type and name.
func (r Resource) Compare(other Resource) int {
	return cmp.Or(r.Module.Compare(other.Module), strings.Compare(r.Mode.String(), other.Mode.String()),
		strings.Compare(r.Type, other.Type), strings.Compare(r.Name, other.Name))
}

// Instance is one instance of a resource.
type Instance struct {
	Resource
	Key Key
}

// String returns the address as it is typed.
func (i Instance) String() string { return i.Resource.String() + i.Key.String() }

// Compare orders by resource, then by key.
func (i Instance) Compare(other Instance) int {
	if i.Resource == other.Resource {
		return i.Key.Compare(other.Key)
	}
	return i.Resource.Compare(other.Resource)
}

// Current returns the address of the instance's current object.
func (i Instance) Current() Object { return Object{Instance: i} }

// Object is an instance's current object or, with Deposed set, an old one awaiting destruction.
type Object struct {
	Instance
	Deposed string
}

// String returns the address as progress lines show it.
func (o Object) String() string {
	if o.Deposed == "" {
		return o.Instance.String()
	}
	return o.Instance.String() + " (deposed object " + o.Deposed + ")"
}

// Compare orders the current object before the deposed ones.
func (o Object) Compare(other Object) int {
	return cmp.Or(o.Instance.Compare(other.Instance), strings.Compare(o.Deposed, other.Deposed))
}
