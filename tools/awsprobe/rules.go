package main

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The values that break every rule about a text or a number.
const (
	wrongText   = "?wrong?"
	wrongNumber = -987654321
)

// measureRules gives every argument a wrong value, and reads the provider's rules from its errors.
// A second round offers each list of choices one of them in the other case.
func measureRules(types map[string]typeSchema, found findings) error {
	first, err := refusals(types, nil)
	if err != nil {
		return err
	}
	choices, otherCase := map[argument][]string{}, map[argument]string{}
	for at, summary := range first {
		rule := strings.TrimPrefix(summary, "expected "+at.sdkKey()+" to be ")
		if list, ok := strings.CutPrefix(rule, "one of "); ok && strings.HasPrefix(list, `["`) {
			for _, quoted := range regexp.MustCompile(`"[^"]*"`).FindAllString(list, -1) {
				choice, _ := strconv.Unquote(quoted)
				choices[at] = append(choices[at], choice)
			}
			otherCase[at] = inOtherCase(choices[at])
		} else if numbers := regexp.MustCompile(`^one of \[([-\d ]+)\], got -\d+$`).FindStringSubmatch(rule); numbers != nil {
			found.add(at.kind, "numbers", at.name, numbers[1])
		} else if bounds := regexp.MustCompile(`^in the range \((-?\d+) - (\d+)\), got -\d+$`).FindStringSubmatch(rule); bounds != nil {
			found.add(at.kind, "between", at.name, bounds[1], bounds[2])
		} else if bound := regexp.MustCompile(`^at least \((-?\d+)\), got -\d+$`).FindStringSubmatch(rule); bound != nil {
			found.add(at.kind, "least", at.name, bound[1])
		} else if summary == strconv.Quote(at.sdkKey())+" ("+wrongText+") is an invalid ARN: arn: invalid prefix" {
			found.add(at.kind, "arn", at.name)
		}
	}
	second, err := refusals(types, otherCase)
	for at, list := range choices {
		word := "oneof"
		if second[at] == "" {
			word = "anycase"
		}
		data, _ := json.Marshal(list)
		found.add(at.kind, word, at.name, string(data))
	}
	return err
}

// inOtherCase returns a text that is among the choices only if case does not matter.
func inOtherCase(choices []string) string {
	for _, choice := range choices {
		for _, other := range []string{strings.ToLower(choice), strings.ToUpper(choice)} {
			if !slices.Contains(choices, other) {
				return other
			}
		}
	}
	return wrongText
}

// argument is a type's argument, by its dotted name.
type argument struct{ kind, name string }

func (a argument) sdkKey() string { return strings.ReplaceAll(a.name, ".", ".0.") }

// refusals returns the title of each argument's error. One with several errors is left out, since
// it may be satisfied in several ways.
func refusals(types map[string]typeSchema, texts map[argument]string) (map[argument]string, error) {
	var probes []*probe
	for _, kind := range slices.Sorted(maps.Keys(types)) {
		probes = append(probes, &probe{kind: kind, name: "wrong", arguments: types[kind].Block.wrong(kind, "", texts)})
	}
	errors, err := validate(probes)
	count := map[position]int{}
	for _, e := range errors {
		count[e.Range]++
	}
	titles := map[argument]string{}
	for _, e := range errors {
		key := regexp.MustCompile(`^(?:expected |")([\w.]+)`).FindStringSubmatch(e.Summary)
		if key == nil || count[e.Range] > 1 {
			continue
		}
		// Some errors name only the last part of a key, which might be taken for a top-level argument.
		name := strings.ReplaceAll(key[1], ".0.", ".")
		_, isBlock := types[e.probe.kind].Block.Blocks[e.argument]
		if first, _, deeper := strings.Cut(name, "."); first == e.argument && deeper == isBlock {
			titles[argument{e.probe.kind, name}] = e.Summary
		}
	}
	return titles, err
}

// wrong fills in a block, and the blocks directly inside it, with wrong values or the given texts.
func (b block) wrong(kind, prefix string, texts map[argument]string) map[string]any {
	arguments := b.arguments(false, 0)
	for name, a := range b.Attributes {
		switch text, given := texts[argument{kind, prefix + name}]; {
		case !a.Required && !a.Optional || prefix+name == "id":
		case given:
			arguments[name] = text
		case a.Type == "string":
			arguments[name] = wrongText
		case a.Type == "number":
			arguments[name] = wrongNumber
		}
	}
	for name, inner := range b.Blocks {
		if prefix == "" && name != "timeouts" {
			arguments[name] = slices.Repeat([]any{inner.Block.wrong(kind, name+".", texts)}, max(inner.Min, 1))
		}
	}
	return arguments
}
