package cloud

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/provider/kit"
	"tftutor/simulator/internal/terraform/schema"
)

// approximate guesses the model of a schema-only resource type from its attributes' names.
func approximate(kind string, m *Model) {
	_, bare, _ := strings.Cut(kind, "_")
	m.API = API{Noun: kind, Object: "Resource"}
	m.CreateTime, m.UpdateTime, m.DeleteTime = 2*time.Second, time.Second, time.Second
	m.ID = bare[strings.LastIndex(bare, "_")+1:] + "-{hex:17}"
	var required []string
	for _, name := range slices.Sorted(maps.Keys(m.Schema.Attributes)) {
		if !m.Takes(name) {
			continue
		}
		needed := m.Schema.Attributes[name].Required
		if needed {
			required = append(required, name)
		}
		if identifies(name, needed) {
			m.Replace = append(m.Replace, name)
		}
	}
	switch arn := m.Schema.Attributes["arn"]; {
	case m.Schema.Attributes["id"] != nil:
	case arn != nil && !m.Takes("arn"):
		m.Key = "{arn}"
	case len(required) > 0:
		m.Key, m.Replace = "{"+strings.Join(required, "},{")+"}", append(m.Replace, required...)
	default:
		m.Key = bare
	}
}

// Takes reports whether the type has a string argument of this name.
func (m *Model) Takes(name string) bool {
	a := m.Schema.Attributes[name]
	return a != nil && name != "id" && a.Type == cty.String && (a.Required || a.Optional)
}

// identifies reports whether an argument looks like an object's name, its place or its parent.
func identifies(name string, required bool) bool {
	if slices.Contains([]string{"name", "name_prefix", "identifier", "bucket", "region", "location", "zone", "availability_zone",
		"project", "resource_group_name", "vpc_id", "parent"}, name) {
		return true
	}
	return required && !slices.Contains([]string{"sku_name", "display_name", "tenant_id", "service_plan_id"}, name) &&
		(strings.HasSuffix(name, "_id") || strings.HasSuffix(name, "_name") || strings.HasSuffix(name, "_identifier"))
}

// invent gives a plausible value to every unknown in a block of a schema-only object.
func (c *Call) invent(body *schema.Block, object kit.Object) {
	for _, name := range slices.Sorted(maps.Keys(object)) {
		switch a := body.Attributes[name]; {
		case object[name].IsWhollyKnown():
		case a == nil:
			object[name] = MapObjects(object[name], func(inner kit.Object) { c.invent(body.Blocks[name].Block, inner) })
		case !object[name].IsKnown():
			object[name] = c.plausible(name, object[name].Type(), !a.Optional, 0)
		}
	}
}

// plausible invents a value. Configurations index into read-only lists, so those get an element.
func (c *Call) plausible(name string, kind cty.Type, readOnly bool, depth int) cty.Value {
	const deepest = 6
	switch {
	case kind == cty.String:
		return cty.StringVal(c.Expand(c.guess(name, readOnly)))
	case kind.IsObjectType():
		object := kit.Object{}
		for _, inner := range slices.Sorted(maps.Keys(kind.AttributeTypes())) {
			object[inner] = c.plausible(inner, kind.AttributeType(inner), readOnly, depth+1)
		}
		return object.Value()
	case (kind.IsListType() || kind.IsSetType()) && readOnly && depth < deepest:
		return collectionOf(kind, []cty.Value{c.plausible(strings.TrimSuffix(name, "s"), kind.ElementType(), true, depth+1)})
	}
	return zero(kind)
}

func (c *Call) guess(name string, readOnly bool) string {
	if guess := c.provider.vendor.Guess; guess != nil {
		if template := guess(c, name); template != "" {
			return template
		}
	}
	ends := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return name == word || strings.HasSuffix(name, "_"+word) })
	}
	switch {
	case name == "name":
		return "terraform-{digits:26}"
	case name == "region", name == "location", name == "project":
		return "{" + name + "}"
	case !readOnly:
		return ""
	case ends("url", "uri", "endpoint"):
		return "https://{lower:10}.example.com"
	case ends("ip", "ip_address", "address"):
		return "203.0.113.1{digits:2}"
	case ends("dns_name", "domain_name", "fqdn", "hostname", "host", "dns", "name_server"):
		return "{lower:10}.example.com"
	case ends("time", "date", "at", "timestamp"):
		return "{now}"
	case ends("status", "state"):
		return "ACTIVE"
	case ends("version"):
		return "1"
	case ends("id"):
		return "{hex:16}"
	}
	// Valid base64, since certificates and keys are often decoded.
	return "c2ltdWxhdGVk"
}
