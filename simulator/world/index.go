package world

import (
	"maps"
	"slices"
)

// catalogue finds objects without going through them all. It is worked out from the objects when
// first asked for, belongs to one world, and is neither cloned nor saved.
type catalogue map[string]*typeCatalogue

type typeCatalogue struct {
	ids     idSet
	indexes map[string]*index
}

type idSet map[string]bool

// index files the objects of one type under keys.
type index struct {
	ids  map[string]idSet
	keys map[string][]string
	// stale holds the ids that have been put or deleted since the index was last used.
	stale idSet
}

func (c catalogue) of(kind string) *typeCatalogue {
	if c[kind] == nil {
		c[kind] = &typeCatalogue{ids: idSet{}, indexes: map[string]*index{}}
	}
	return c[kind]
}

// note records that an object has been put or deleted.
func (c catalogue) note(kind, id string, exists bool) {
	if c == nil {
		return
	}
	t := c.of(kind)
	if exists {
		t.ids[id] = true
	} else {
		delete(t.ids, id)
	}
	for _, each := range t.indexes {
		each.stale[id] = true
	}
}

func (c *Cloud) catalogued() catalogue {
	if c.catalogue == nil {
		c.catalogue = catalogue{}
		for key := range c.objects.items {
			c.catalogue.note(key.kind, key.id, true)
		}
	}
	return c.catalogue
}

// Types returns the types that have objects, sorted. Like Put, it may not be called beside another call.
func (c *Cloud) Types() []string {
	all := c.catalogued()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(kind string) bool { return len(all[kind].ids) == 0 })
}

// Find returns the objects of a type for which keysOf gives key, sorted by id. The answers of keysOf
// are kept under the index's name, so one name must always come with the same rule, which looks
// only at its object. Like Put, Find may not be called beside another call.
func (c *Cloud) Find(kind, name, key string, keysOf func(Object) []string) []Object {
	return c.withIDs(kind, c.index(kind, name, keysOf).ids[key])
}

// Keys returns a test for the keys under which Find would find something. It holds until the next change.
func (c *Cloud) Keys(kind, name string, keysOf func(Object) []string) func(key []byte) bool {
	x := c.index(kind, name, keysOf)
	return func(key []byte) bool { return x.ids[string(key)] != nil }
}

// index returns an index that is up to date.
func (c *Cloud) index(kind, name string, keysOf func(Object) []string) *index {
	t := c.catalogued().of(kind)
	if t.indexes[name] == nil {
		t.indexes[name] = &index{ids: map[string]idSet{}, keys: map[string][]string{}, stale: maps.Clone(t.ids)}
	}
	x := t.indexes[name]
	if len(x.stale) > 0 {
		for id := range x.stale {
			x.remove(id)
			if object, exists := c.Get(kind, id); exists {
				x.add(id, keysOf(object))
			}
		}
		x.stale = idSet{}
	}
	return x
}

func (c *Cloud) withIDs(kind string, ids idSet) []Object {
	var found []Object
	for _, id := range slices.Sorted(maps.Keys(ids)) {
		found = append(found, c.objects.items[objectKey{kind, id}])
	}
	return found
}

func (x *index) add(id string, keys []string) {
	x.keys[id] = keys
	for _, key := range keys {
		if x.ids[key] == nil {
			x.ids[key] = idSet{}
		}
		x.ids[key][id] = true
	}
}

func (x *index) remove(id string) {
	for _, key := range x.keys[id] {
		delete(x.ids[key], id)
		if len(x.ids[key]) == 0 {
			delete(x.ids, key)
		}
	}
	delete(x.keys, id)
}
