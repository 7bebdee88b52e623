package lab

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"tftutor/simulator/world"
)

// nearMiss names what the learner has in place of what a failed check wants, where the two are easily
// taken for each other. It never says what is wanted, which may be the task to find out.
func (ch *checker) nearMiss() string {
	switch {
	case ch.Absent || ch.Count != nil && *ch.Count == 0:
		return ""
	case ch.Config != "":
		return ch.nearConfig()
	case ch.File != "":
		return ch.nearFile()
	case ch.State+ch.Same != "":
		return ch.nearResource(ch.State + ch.Same)
	case ch.Output != "":
		return ch.nearOutput()
	case ch.Selected+ch.Workspaces != "":
		names, _ := ch.folder().Workspaces() // the check has reported any fault, here and below
		return nearName("the workspace", ch.Selected+ch.Workspaces, names)
	case ch.Backend != "":
		backend, _ := ch.folder().Backend()
		return nearAttributes([]any{backend.Settings}, ch.With)
	case ch.Cloud != "":
		var objects []any
		for _, o := range ch.now.Cloud.List("") {
			if named(ch.Cloud, o.Type) {
				objects = append(objects, o.Attributes())
			}
		}
		return nearAttributes(objects, ch.With)
	case ch.Expr != "" && !ch.Equals.IsZero():
		value, _ := ch.folder().Eval(ch.Expr)
		return nearValue(ch.wanted(), value)
	}
	return ""
}

func (ch *checker) nearConfig() string {
	find := ch.folder().Find
	sources, _ := find(ch.Config)
	if len(sources) == 0 {
		steps := strings.Split(ch.Config, ".")
		for i, step := range steps {
			if found, _ := find(strings.Join(steps[:i+1], ".")); len(found) > 0 {
				continue
			}
			var names []string
			others, _ := find(strings.Join(append(steps[:i:i], "*"), "."))
			for _, other := range others {
				names = append(names, other.Name)
			}
			return nearName("the name", step, names)
		}
	}
	var values []any
	near := ""
	for _, source := range sources {
		values = append(values, source.Value)
		near = cmp.Or(near, nearValue(ch.wanted(), source.Value))
		for _, wanted := range ch.Refers {
			near = cmp.Or(near, nearName("the reference", wanted, source.References))
		}
	}
	return cmp.Or(nearAttributes(values, ch.With), near)
}

func (ch *checker) nearFile() string {
	dir := ch.place(ch.where).Dir + "/"
	var names []string
	for _, info := range ch.now.Files.Walk(world.Home) {
		names = append(names, strings.TrimPrefix(info.Path, dir))
	}
	return nearName("the file", strings.TrimPrefix(world.Resolve(dir, ch.File), dir), names)
}

func (ch *checker) nearResource(address string) string {
	objects, _ := ch.folder().objects()
	var addresses []string
	var covered []any
	for _, o := range objects {
		if covers(address, o.Address) {
			var attrs any
			_ = json.Unmarshal([]byte(o.Attrs), &attrs) // damage is near to nothing
			covered = append(covered, attrs)
		}
		// The wanted address may be that of the resource or module around this instance.
		for i, r := range o.Address + "." {
			if r == '.' || r == '[' {
				addresses = append(addresses, o.Address[:i])
			}
		}
	}
	if len(covered) > 0 {
		return nearAttributes(slices.DeleteFunc(covered, func(attrs any) bool { return flawIn(attrs, ch.With) == "" }), ch.With)
	}
	return nearName("the address", address, addresses)
}

func (ch *checker) nearOutput() string {
	outputs, _ := ch.folder().Outputs()
	if output, exists := outputs[ch.Output]; exists {
		return nearValue(ch.wanted(), output.Value)
	}
	return nearName("the output", ch.Output, slices.Sorted(maps.Keys(outputs)))
}

// nearAttributes looks for an object that would have every wanted attribute, but for near misses.
func nearAttributes(objects []any, with map[string]any) (near string) {
	for _, object := range objects {
		var misses []string
		for _, path := range slices.Sorted(maps.Keys(with)) {
			if flawIn(object, map[string]any{path: with[path]}) != "" {
				misses = append(misses, nearAttribute(object, path, with[path]))
			}
		}
		if len(misses) == 0 {
			return ""
		}
		if !slices.Contains(misses, "") {
			near = cmp.Or(near, misses[0])
		}
	}
	return near
}

func nearAttribute(object any, path string, want any) (near string) {
	for _, got := range reach(object, path) {
		near = cmp.Or(near, nearValue(want, got))
	}
	parents, steps := []any{object}, strings.Split(path, ".")
	for i, step := range steps {
		for _, parent := range parents {
			if fields, ok := parent.(map[string]any); ok {
				near = cmp.Or(near, nearName("the key", step, slices.Sorted(maps.Keys(fields))))
			}
		}
		parents = reach(object, strings.Join(steps[:i+1], "."))
	}
	return near
}

func nearValue(want, got any) (near string) {
	if matches(want, got) {
		return ""
	}
	switch want := want.(type) {
	case string:
		if text, ok := got.(string); ok {
			return nearName("the value", want, []string{text})
		}
	case []any:
		items, _ := got.([]any)
		for _, item := range items {
			if slices.ContainsFunc(want, func(each any) bool { return matches(each, item) }) {
				continue
			}
			for _, each := range want {
				near = cmp.Or(near, nearValue(each, item))
			}
		}
	case map[string]any:
		fields, _ := got.(map[string]any)
		unwanted := slices.DeleteFunc(slices.Sorted(maps.Keys(fields)), func(key string) bool { _, ok := want[key]; return ok })
		for _, key := range slices.Sorted(maps.Keys(want)) {
			if value, exists := fields[key]; exists {
				near = cmp.Or(near, nearValue(want[key], value))
			} else {
				near = cmp.Or(near, nearName("the key", key, unwanted))
			}
		}
	}
	return near
}
