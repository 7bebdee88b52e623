package aws

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/cloud/providers/cloud"
	"tftutor/simulator/internal/terraform/provider/kit"
)

func names(list string) []string { return strings.Fields(list) }

// eachString refuses each string under a dotted name for which complain returns a title.
func eachString(name, advice string, complain func(key, value string) string) kit.Rule {
	return func(v *kit.Validation) {
		var check func(at cty.Path, value cty.Value)
		check = func(at cty.Path, value cty.Value) {
			switch {
			case value.IsNull() || !value.IsKnown():
			case value.CanIterateElements():
				for key, element := range value.Elements() {
					check(at.Index(key), element)
				}
			default:
				if title := complain(kit.Flat(at), value.AsString()); title != "" {
					v.Refuse(at, title, "%s", advice)
				}
			}
		}
		v.Each(name, check)
	}
}

func between(name string, lowest, highest int64) kit.Rule {
	return func(v *kit.Validation) {
		v.Each(name, func(at cty.Path, value cty.Value) {
			if got, _ := value.AsBigFloat().Int64(); got < lowest || got > highest {
				v.Refuse(at, fmt.Sprintf("expected %s to be in the range (%d - %d), got %d", kit.Flat(at), lowest, highest, got), "")
			}
		})
	}
}

func length(name string, shortest, longest int) kit.Rule {
	return eachString(name, "", func(key, value string) string {
		if len(value) >= shortest && len(value) <= longest {
			return ""
		}
		return fmt.Sprintf("expected length of %s to be in the range (%d - %d), got %s", key, shortest, longest, value)
	})
}

// matching wants a string to match a pattern. In the title, {key} and {value} stand for the argument and its value.
func matching(name, pattern, title string) kit.Rule {
	valid := regexp.MustCompile(pattern)
	return eachString(name, "", func(key, value string) string {
		if value == "" || valid.MatchString(value) {
			return ""
		}
		return strings.NewReplacer("{key}", key, "{value}", value).Replace(title)
	})
}

func isARN(name string) kit.Rule {
	return eachString(name, "An ARN looks like arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE. Resources have theirs in the attribute arn.", func(key, value string) string {
		switch lead := fmt.Sprintf("%q (%s) is an invalid ARN: arn: ", key, value); {
		case value == "":
		case !strings.HasPrefix(value, "arn:"):
			return lead + "invalid prefix"
		case strings.Count(value, ":") < 5:
			return lead + "not enough sections"
		}
		return ""
	})
}

func isJSON(name string) kit.Rule {
	return eachString(name, "jsonencode() always writes valid JSON.", func(key, value string) string {
		var decoded any
		if err := json.Unmarshal([]byte(value), &decoded); err != nil && value != "" {
			return fmt.Sprintf("%q contains an invalid JSON: %s", key, err)
		}
		return ""
	})
}

const cidrAdvice = "A CIDR block is the first address of a network and the length of its prefix, such as 10.0.1.0/24."

func isCIDR(name string) kit.Rule     { return cidrRule(name, "CIDR", netip.Addr.IsValid) }
func isIPv4CIDR(name string) kit.Rule { return cidrRule(name, "IPv4 CIDR", netip.Addr.Is4) }

func cidrRule(name, noun string, fits func(netip.Addr) bool) kit.Rule {
	return eachString(name, cidrAdvice, func(_, value string) string {
		switch block, err := netip.ParsePrefix(value); {
		case value == "":
		case err != nil:
			return fmt.Sprintf("%q is not a valid CIDR block: invalid CIDR address: %[1]s", value)
		case !fits(block.Addr()):
			return fmt.Sprintf("%q is not a valid %s block", value, noun)
		case block != block.Masked():
			return fmt.Sprintf("%q is not a valid %s block; did you mean %q?", value, noun, block.Masked())
		}
		return ""
	})
}

// requiredWith wants the others whenever the first argument is set.
func requiredWith(name string, others ...string) kit.Rule {
	return func(v *kit.Validation) {
		if v.Config.Given(name) && slices.ContainsFunc(others, func(other string) bool { return !v.Config.Given(other) }) {
			v.Refuse(cty.GetAttrPath(name), "Missing required argument", "%q can be set only together with %s.", name, strings.Join(others, " and "))
		}
	}
}

func atLeastOne(list string) kit.Rule {
	return kit.AtLeastOne("Missing required argument", names(list)...)
}

// exclusive refuses any two of these arguments together.
func exclusive(list string) kit.Rule {
	all := names(list)
	return func(v *kit.Validation) {
		for i, a := range all {
			for _, b := range all[i+1:] {
				kit.Conflicts(a, b)(v)
			}
		}
	}
}

// generatedName lets a type's name be left out, or made from a prefix.
func generatedName(m *model, name, prefix string) *model {
	m.Rules = append(m.Rules, kit.Conflicts(name, prefix))
	m.Replace = append(m.Replace, name, prefix)
	m.Make = cloud.Then(func(c *call) error {
		if c.Object.String(name) == "" {
			c.Offer(text{prefix: "terraform-"})
			stem := c.Expand("{" + prefix + "}" + c.World.Clock.UTC().Format("20060102150405") + "{digits:4}")
			// The counter keeps apart the names that are made in one instant.
			counter := 1
			for c.First(c.Kind, name, fmt.Sprintf("%s%08x", stem, counter)) != nil {
				counter++
			}
			c.Object.SetString(name, fmt.Sprintf("%s%08x", stem, counter))
		}
		return nil
	}, m.Make)
	return m
}

// newAPI describes a type whose operations are named after an object.
func newAPI(service, noun, object string) cloud.API {
	return cloud.API{Service: service, Noun: noun, Object: object}
}
