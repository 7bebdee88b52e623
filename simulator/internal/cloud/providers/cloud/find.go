package cloud

import (
	"net/netip"
	"slices"
	"strings"

	"tftutor/simulator/internal/terraform/provider/kit"
	"tftutor/simulator/world"
)

// Query says which objects a caller is after: those with Value in the attribute Name, or all when it is empty.
type Query struct{ Name, Value string }

// Index files the objects of a type under keys, so that a call finds some without reading them all.
type Index struct {
	// Name tells the index from the type's others.
	Name string
	Keys func(kit.Object) []string
}

// ByAttribute files objects under the values of an attribute, whose name may be dotted.
func ByAttribute(name string) Index {
	return Index{Name: name, Keys: func(object kit.Object) []string { return object.Strings(name) }}
}

// filed returns the stored objects under a key, in every region.
func (c *Call) filed(kind string, index Index, key string) []world.Object {
	return c.World.Cloud.Find(kind, index.Name, key, func(stored world.Object) []string { return index.Keys(c.open(stored)) })
}

// Find returns the objects that the call sees under a key of an index. Of the built-in ones, it may
// leave out those that do not answer the query.
func (c *Call) Find(kind string, index Index, key string, query Query) []kit.Object {
	objects := c.opened(c.filed(kind, index, key))
	for _, object := range c.untouched(kind, query) {
		if slices.Contains(index.Keys(object), key) {
			objects = append(objects, object)
		}
	}
	return objects
}

func (c *Call) opened(all []world.Object) []kit.Object {
	var objects []kit.Object
	for _, stored := range all {
		if c.sees(stored) {
			objects = append(objects, c.open(stored))
		}
	}
	return objects
}

// untouched returns the built-in objects that no stored one has taken the place of.
func (c *Call) untouched(kind string, query Query) []kit.Object {
	return slices.DeleteFunc(c.builtIn(kind, query), func(object kit.Object) bool {
		_, overridden := c.slot(kind, c.keyOf(kind, object))
		return overridden
	})
}

// List returns the objects of a type that the call sees, as they are stored, the built-in ones included.
func (c *Call) List(kind string) []kit.Object {
	return append(c.opened(c.World.Cloud.List(kind)), c.untouched(kind, Query{})...)
}

// Where returns the objects of a type with this value in an attribute, whose name may be dotted.
func (c *Call) Where(kind, name, value string) []kit.Object {
	return c.Find(kind, ByAttribute(name), value, Query{name, value})
}

// Holds reports whether the objects of a resource type have such an attribute.
func (c *Call) Holds(kind, name string) bool {
	return c.about(kind, nil).Model.Schema.Attributes[name] != nil
}

// First returns the first object that Where finds, or nil.
func (c *Call) First(kind, name, value string) kit.Object {
	if found := c.Where(kind, name, value); len(found) > 0 {
		return found[0]
	}
	return nil
}

// ByParent files an object under its id without the slash and the name that end it.
func ByParent() Index {
	return Index{Name: "parent of id", Keys: func(object kit.Object) []string {
		return []string{strings.TrimSuffix(object.String("id"), "/"+object.String("name"))}
	}}
}

// Overlapping returns the objects that networks files under network, and whose attribute rangeName
// shares an address with block.
func (c *Call) Overlapping(kind string, networks Index, network, rangeName string, block netip.Prefix) []kit.Object {
	networkOf := func(object kit.Object) string { return strings.Join(networks.Keys(object), "") }
	// Of two ranges that overlap, one holds the other. So each is filed as itself, and as inside each wider one.
	index := Index{Name: networks.Name + " and " + rangeName, Keys: func(object kit.Object) []string {
		var keys []string
		for _, text := range object.Strings(rangeName) {
			own, _ := netip.ParsePrefix(text)
			keys = append(keys, networkOf(object)+" is "+own.Masked().String())
			for _, wider := range widerThan(own) {
				keys = append(keys, networkOf(object)+" in "+wider.String())
			}
		}
		return keys
	}}
	stored := c.filed(kind, index, network+" in "+block.Masked().String())
	for _, outer := range append(widerThan(block), block.Masked()) {
		stored = append(stored, c.filed(kind, index, network+" is "+outer.String())...)
	}
	slices.SortFunc(stored, func(a, b world.Object) int { return strings.Compare(a.ID, b.ID) })
	objects := c.opened(stored)
	for _, object := range c.untouched(kind, Query{networks.Name, network}) {
		if own, err := netip.ParsePrefix(object.String(rangeName)); err == nil && networkOf(object) == network && own.Overlaps(block) {
			objects = append(objects, object)
		}
	}
	return objects
}

func widerThan(block netip.Prefix) []netip.Prefix {
	var wider []netip.Prefix
	for bits := range block.Bits() {
		wider = append(wider, netip.PrefixFrom(block.Addr(), bits).Masked())
	}
	return wider
}

// FreeAddress returns the first address, from start on, that is neither in used nor a key of the
// index once it has prefix before it.
func (c *Call) FreeAddress(kind string, index Index, prefix string, start netip.Addr, used []string) netip.Addr {
	taken := c.World.Cloud.Keys(kind, index.Name, func(stored world.Object) []string { return index.Keys(c.open(stored)) })
	key := []byte(prefix)
	address := start
	for ; address.IsValid(); address = address.Next() {
		key = address.AppendTo(key[:len(prefix)])
		if !taken(key) && !slices.Contains(used, string(key[len(prefix):])) {
			break
		}
	}
	return address
}
