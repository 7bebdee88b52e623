package aws

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/cloud/providers/cloud"
	"tftutor/simulator/internal/terraform/provider/kit"
)

// permission is a security group rule as EC2 has it, with one source. Terraform has three ways to
// write them: a group's own blocks, which the group stores, and two kinds of separate resource.
type permission struct {
	protocol            string
	from, to            int64
	source, description string
}

const self = "self"

func protocolName(protocol string) string {
	protocol = strings.ToLower(protocol)
	return cmp.Or(text{"all": "-1", "1": "icmp", "6": "tcp", "17": "udp", "58": "icmpv6"}[protocol], protocol)
}

func sameProtocol(a, b string) bool { return protocolName(a) == protocolName(b) }

// same leaves out the description, which is no part of a rule's identity.
func (p permission) same(other permission) bool {
	other.description = p.description
	return p == other
}

// key is a text that two permissions share when they are the same.
func (p permission) key() string { return fmt.Sprintln(p.protocol, p.from, p.to, p.source) }

const sourceNames = "cidr_blocks ipv6_cidr_blocks prefix_list_ids security_groups source_security_group_id " +
	"cidr_ipv4 cidr_ipv6 prefix_list_id referenced_security_group_id"

// permissionsOf reads a rule written in any of the three ways.
func permissionsOf(rules ...kit.Object) []permission {
	var all []permission
	for _, rule := range rules {
		p := permission{protocol: protocolName(cmp.Or(rule.String("protocol"), rule.String("ip_protocol"))), description: rule.String("description")}
		if p.protocol != "-1" {
			p.from, p.to = rule.Int("from_port"), rule.Int("to_port")
		}
		var sources []string
		for _, name := range names(sourceNames) {
			sources = append(sources, rule.Strings(name)...)
		}
		if rule.Bool(self) {
			sources = append(sources, self)
		}
		for _, p.source = range sources {
			if p.source == rule.String("security_group_id") {
				p.source = self
			}
			all = append(all, p)
		}
	}
	return all
}

func without(all, unwanted []permission) []permission {
	keys := map[string]bool{}
	for _, p := range unwanted {
		keys[p.key()] = true
	}
	return slices.DeleteFunc(slices.Clone(all), func(p permission) bool { return keys[p.key()] })
}

// sourceList names the list of a rule block that holds such a source.
func sourceList(source string) string {
	switch {
	case strings.HasPrefix(source, "pl-"):
		return "prefix_list_ids"
	case strings.Contains(source, ":"):
		return "ipv6_cidr_blocks"
	case strings.Contains(source, "."):
		return "cidr_blocks"
	}
	return "security_groups"
}

// setPermissions writes permissions as a group's ingress or egress. Each of the preferred blocks
// that is still true stays as it was written, and the rest are gathered by port.
func setPermissions(group kit.Object, direction string, all []permission, preferred []kit.Object) {
	var blocks []kit.Object
	for _, block := range preferred {
		own := permissionsOf(block)
		if !slices.ContainsFunc(own, func(p permission) bool { return !slices.Contains(all, p) }) {
			blocks, all = append(blocks, block), without(all, own)
		}
	}
	gathered := map[permission]kit.Object{}
	for _, p := range all {
		source := p.source
		p.source = ""
		if gathered[p] == nil {
			block := cloud.Element(group[direction], text{"protocol": p.protocol, "description": p.description})
			block.SetInt("from_port", p.from)
			block.SetInt("to_port", p.to)
			gathered[p], blocks = block, append(blocks, block)
		}
		if block, list := gathered[p], sourceList(source); source == self {
			block[self] = cty.True
		} else {
			cloud.SetStrings(block, list, append(block.Strings(list), source)...)
		}
	}
	cloud.SetObjects(group, direction, blocks...)
}

// separateRules returns a group's rules that are resources of their own, by type.
func separateRules(c *call, group, direction string) map[string][]kit.Object {
	single := "aws_vpc_security_group_" + direction + "_rule"
	return map[string][]kit.Object{
		single: c.Where(single, "security_group_id", group),
		"aws_security_group_rule": slices.DeleteFunc(c.Where("aws_security_group_rule", "security_group_id", group),
			func(rule kit.Object) bool { return rule.String("type") != direction }),
	}
}

// rulesGranting returns, by type, those of a group's separate rules that have one of these permissions.
func rulesGranting(c *call, group, direction string, wanted []permission) map[string][]kit.Object {
	index := cloud.Index{Name: "permissions", Keys: func(rule kit.Object) []string {
		var keys []string
		for _, p := range permissionsOf(rule) {
			keys = append(keys, rule.String("security_group_id")+p.key())
		}
		return keys
	}}
	found, seen := map[string][]kit.Object{}, map[string]bool{}
	for _, kind := range []string{"aws_security_group_rule", "aws_vpc_security_group_" + direction + "_rule"} {
		for _, p := range wanted {
			for _, rule := range c.Find(kind, index, group+p.key(), cloud.Query{}) {
				if id := rule.String("id"); !seen[id] && cmp.Or(rule.String("type"), direction) == direction {
					seen[id] = true
					found[kind] = append(found[kind], rule)
				}
			}
		}
	}
	return found
}

// heldPermissions returns at least those of the wanted permissions that the group of the call's rule has.
func heldPermissions(c *call, direction string, wanted []permission) []permission {
	group := c.Get("aws_security_group", c.Object.String("security_group_id"))
	rules := rulesGranting(c, group.String("id"), direction, wanted)
	return permissionsOf(slices.Concat(group.Objects(direction), rules["aws_security_group_rule"], rules["aws_vpc_security_group_"+direction+"_rule"])...)
}

func separatePermissions(c *call, group, direction string) []permission {
	rules := separateRules(c, group, direction)
	return permissionsOf(slices.Concat(rules["aws_security_group_rule"], rules["aws_vpc_security_group_"+direction+"_rule"])...)
}

func allPermissions(c *call, group kit.Object, direction string) []permission {
	return append(permissionsOf(group.Objects(direction)...), separatePermissions(c, group.String("id"), direction)...)
}

// revoke takes permissions away from a group, whichever way they were written.
func revoke(c *call, id, direction string, revoked []permission) {
	for kind, rules := range rulesGranting(c, id, direction, revoked) {
		for _, rule := range rules {
			c.Remove(kind, rule)
		}
	}
	group := c.Get("aws_security_group", id)
	if own := permissionsOf(group.Objects(direction)...); len(without(own, revoked)) < len(own) {
		setPermissions(group, direction, without(own, revoked), group.Objects(direction))
		c.Put("aws_security_group", group)
	}
}
