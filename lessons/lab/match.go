package lab

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// patternPrefix starts a wanted text that is a regular expression.
const patternPrefix = "re:"

// checkPatterns reports the regular expressions in a wanted value that do not compile.
func checkPatterns(want any) (err error) {
	switch want := want.(type) {
	case string:
		if pattern, ok := strings.CutPrefix(want, patternPrefix); ok {
			_, err = regexp.Compile(pattern)
		}
	case List:
		for _, each := range want {
			err = errors.Join(err, checkPatterns(each))
		}
	case []any:
		for _, each := range want {
			err = errors.Join(err, checkPatterns(each))
		}
	case map[string]any:
		err = checkPatterns(slices.Collect(maps.Values(want)))
	}
	return err
}

// matches compares a value from YAML with decoded JSON. Scalars compare as text, and null also
// matches what is empty.
func matches(want, got any) bool {
	switch want := want.(type) {
	case nil:
		return got == nil || got == "" || show(got) == "[]" || show(got) == "{}"
	case []any:
		items, ok := got.([]any)
		return (ok || got == nil) && slices.EqualFunc(want, items, matches)
	case map[string]any:
		fields, ok := got.(map[string]any)
		return (ok || got == nil) && maps.EqualFunc(want, fields, matches)
	case string:
		if strings.HasPrefix(want, patternPrefix) {
			return got != nil && holds(asText(got), want)
		}
	}
	return got != nil && asText(want) == asText(got)
}

func holds(text, want string) bool {
	if pattern, ok := strings.CutPrefix(want, patternPrefix); ok {
		found, _ := regexp.MatchString(pattern, text)
		return found
	}
	return strings.Contains(text, want)
}

func asText(value any) string {
	if text, ok := value.(string); ok {
		return text
	}
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // it came from JSON or YAML
	return strings.TrimSpace(b.String())
}

// reach returns the values at a dotted path. A list gives its numbered item, or else all of them.
func reach(value any, path string) []any {
	first, rest, _ := strings.Cut(path, ".")
	switch inner := value.(type) {
	case map[string]any:
		if whole, ok := inner[path]; ok {
			return []any{untyped(whole)}
		}
		if second, _, _ := strings.Cut(rest, "."); rest != "" && second != "value" {
			return reach(untyped(inner[first]), rest)
		}
		if rest != "" {
			return reach(inner[first], rest)
		}
	case []any:
		if i, err := strconv.Atoi(first); err == nil {
			inner = inner[min(max(i, 0), len(inner)):min(max(i+1, 0), len(inner))]
		} else if first != "*" {
			rest = path
		}
		var found []any
		for _, item := range inner {
			if rest == "" {
				found = append(found, item)
			} else {
				found = append(found, reach(item, rest)...)
			}
		}
		if len(found) > 0 {
			return found
		}
	}
	return []any{nil}
}

// untyped opens the wrapper in which a state keeps an attribute of any type, such as terraform_data's input.
func untyped(value any) any {
	if fields, _ := value.(map[string]any); len(fields) == 2 && fields["type"] != nil && fields["value"] != nil {
		return fields["value"]
	}
	return value
}

// flawIn says which wanted attribute a value lacks, or returns "".
func flawIn(value any, with map[string]any) string {
	for _, path := range slices.Sorted(maps.Keys(with)) {
		found := reach(value, path)
		if slices.ContainsFunc(found, func(got any) bool { return matches(with[path], got) }) {
			continue
		}
		if len(found) > 1 {
			return path + " " + mismatch(with[path], found)
		}
		return path + " " + mismatch(with[path], found[0])
	}
	return ""
}

// flawInJSON is flawIn for an encoded object.
func flawInJSON(attrs string, with map[string]any) string {
	var value any
	if len(with) > 0 {
		_ = json.Unmarshal([]byte(attrs), &value) // damage shows as attributes that are not set
	}
	return flawIn(value, with)
}

// sharedWith counts the wanted attributes that an encoded object has.
func sharedWith(attrs string, with map[string]any) (count int) {
	for path, want := range with {
		if flawInJSON(attrs, map[string]any{path: want}) == "" {
			count++
		}
	}
	return count
}

// flawInText applies contains and lacks, after passing each plain text through normal.
func (c *Check) flawInText(text string, normal func(string) string) string {
	has := func(want string) bool {
		return holds(text, want) || !strings.HasPrefix(want, patternPrefix) && holds(normal(text), normal(want))
	}
	for _, want := range c.Contains {
		if !has(want) {
			return fmt.Sprintf("has nothing like %s", show(strings.TrimPrefix(want, patternPrefix)))
		}
	}
	for _, unwanted := range c.Lacks {
		if has(unwanted) {
			return fmt.Sprintf("has %s in it", show(strings.TrimPrefix(unwanted, patternPrefix)))
		}
	}
	return ""
}

func withoutSpace(text string) string { return strings.Join(strings.Fields(text), "") }

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }

// named reports whether a name fits a pattern in which * is any text.
func named(pattern, name string) bool {
	first, rest, wild := strings.Cut(pattern, "*")
	name, ok := strings.CutPrefix(name, first)
	if !ok || !wild {
		return ok && name == ""
	}
	for i := range len(name) + 1 {
		if named(rest, name[i:]) {
			return true
		}
	}
	return false
}

// covers is named, and also accepts what lies inside the pattern: an instance, or a module's content.
func covers(pattern, address string) bool {
	return named(pattern, address) || named(pattern+"[*", address) || named(pattern+".*", address)
}
