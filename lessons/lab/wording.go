package lab

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// show writes a value for a person, cut short when it is long.
func show(value any) string {
	const longest = 80
	shown := []rune(asText(value))
	if text, ok := value.(string); ok {
		shown = []rune(strconv.Quote(text))
	}
	if len(shown) > longest {
		return string(shown[:longest]) + "…"
	}
	return string(shown)
}

func mismatch(want, got any) string {
	found := "is " + show(got)
	if got == nil {
		found = "is not set"
	}
	if text, ok := want.(string); ok && strings.HasPrefix(text, patternPrefix) || got == nil {
		return found
	}
	return found + ", not " + show(want)
}

// having words the wanted attributes, to follow the name of what has them.
func having(with map[string]any) string {
	var parts []string
	for _, path := range slices.Sorted(maps.Keys(with)) {
		if pattern, ok := strings.CutPrefix(asText(with[path]), patternPrefix); ok {
			parts = append(parts, path+" like "+pattern)
		} else {
			parts = append(parts, path+" = "+show(with[path]))
		}
	}
	if len(parts) == 0 {
		return ""
	}
	return " with " + strings.Join(parts, " and ")
}

// some lists the first few names.
func some(names []string) string {
	const shown = 3
	if len(names) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
	}
	return strings.Join(names, ", ")
}

func sentence(lead string, err error) string {
	return lead + strings.TrimSuffix(err.Error(), ".") + "."
}
