package aws

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tftutor/simulator/internal/providers/kit"
	"tftutor/simulator/internal/providers/schemas"
)

// addMeasured completes a type with what was measured of the real provider. That takes the place
// of a schema-only type's guesses. A model's own word stands, since it may know the conditions.
func addMeasured(kind string, m *model) {
	fields := schemas.MeasuredAWS(kind)
	if m.Measured = slices.Contains(fields, "replacing"); m.Measured && !m.Modelled() {
		m.Replace = slices.DeleteFunc(m.Replace, func(name string) bool { return !strings.Contains(m.Key, "{"+name+"}") })
	}
	if m.Default == nil {
		m.Default = text{}
	}
	for _, field := range fields {
		word, rest, _ := strings.Cut(field, " ")
		name, value, _ := strings.Cut(rest, " ")
		switch word {
		case "default":
			if _, own := m.Default[name]; !own {
				m.Default[name] = value
			}
		case "kept":
			if !slices.Contains(m.Kept, name) {
				m.Kept = append(m.Kept, name)
			}
		case "replace":
			if !m.Modelled() && !slices.Contains(m.Replace, name) {
				m.Replace = append(m.Replace, name)
			}
		case "oneof", "anycase", "between", "least", "arn":
			m.Rules = append(m.Rules, kit.UnlessRefused(measuredRule(word, name, value)))
		}
	}
}

func measuredRule(word, name, value string) kit.Rule {
	low, high, _ := strings.Cut(value, " ")
	lowest, _ := strconv.ParseInt(low, 10, 64)
	highest, _ := strconv.ParseInt(high, 10, 64)
	var choices []string
	_ = json.Unmarshal([]byte(value), &choices)
	switch word {
	case "oneof":
		return kit.OneOf(name, choices...)
	case "anycase":
		return eachString(name, "", func(key, given string) string {
			if slices.ContainsFunc(choices, func(choice string) bool { return strings.EqualFold(choice, given) }) {
				return ""
			}
			return fmt.Sprintf("expected %s to be one of %q, got %s", key, choices, given)
		})
	case "between":
		return between(name, lowest, highest)
	case "least":
		return kit.AtLeast(name, lowest)
	}
	return isARN(name)
}
