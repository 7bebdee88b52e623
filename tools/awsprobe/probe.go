package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

type typeSchema struct {
	Version int
	Block   block
}

type block struct {
	Attributes map[string]struct {
		Type               any
		Required, Optional bool
	}
	Blocks map[string]struct {
		Block block
		Min   int `json:"min_items"`
	} `json:"block_types"`
}

func (b block) size() int {
	size := len(b.Attributes)
	for _, inner := range b.Blocks {
		size += inner.Block.size()
	}
	return size
}

// The probes of a type, which are also their resources' names.
const (
	// bare has only what is required, and shows the top-level defaults.
	bare = "bare"
	// nested has the optional blocks too, and shows the defaults inside them.
	nested = "nested"
	// changed has every attribute and a prior state, and shows what forces replacement.
	changed = "changed"
	// changedBlocks does the same for blocks, apart so that a conflict with one loses no attribute.
	changedBlocks = "changed_blocks"
)

const (
	unknown = "${local.unknown}"
	// deepest bounds the optional blocks, which some types nest by the thousand.
	deepest = 2
)

// probe is one resource block.
type probe struct {
	kind, name string
	schema     typeSchema
	arguments  map[string]any
	// tried holds the arguments that mending has added or removed, each of which it touches once.
	tried map[string]bool
	// crashes counts the times that it was being planned as the provider crashed. It is dropped at two.
	crashes int
}

func probesFor(kind string, schema typeSchema) []*probe {
	var probes []*probe
	add := func(name string, everything bool, depth int) {
		probes = append(probes, &probe{kind: kind, name: name, schema: schema, arguments: schema.Block.arguments(everything, depth), tried: map[string]bool{}})
	}
	add(bare, false, 0)
	add(changed, true, 0)
	if _, timed := schema.Block.Blocks["timeouts"]; len(schema.Block.Blocks) > 1 || len(schema.Block.Blocks) == 1 && !timed {
		add(nested, false, deepest)
		add(changedBlocks, true, 1)
	}
	for _, p := range probes {
		delete(p.arguments, "id")
		delete(p.arguments, "tags_all")
	}
	return probes
}

// arguments fills in a block with what it requires or with every attribute, and with optional
// blocks down to a depth.
func (b block) arguments(everything bool, depth int) map[string]any {
	arguments := map[string]any{}
	for name, a := range b.Attributes {
		if a.Required || a.Optional && everything {
			arguments[name] = unknown
		}
	}
	for name, inner := range b.Blocks {
		if name != "timeouts" && (inner.Min > 0 || depth > 0) {
			arguments[name] = slices.Repeat([]any{inner.Block.arguments(everything, depth-1)}, max(inner.Min, 1))
		}
	}
	return arguments
}

// mend answers an error in validating an argument, or at the whole block if that is empty. It adds an
// argument that the error asks for, or else removes the one that it is about.
func (p *probe) mend(argument, detail string) bool {
	body := p.schema.Block
	_, given := p.arguments[argument]
	if !given || strings.Contains(detail, "must be specified") {
		for _, name := range regexp.MustCompile(`\w+`).FindAllString(detail, -1) {
			if _, has := p.arguments[name]; has || p.tried[name] || name == "id" {
				continue
			}
			if inner, ok := body.Blocks[name]; ok {
				p.arguments[name] = []any{inner.Block.arguments(false, 0)}
			} else if body.Attributes[name].Optional {
				p.arguments[name] = unknown
			} else {
				continue
			}
			p.tried[name] = true
			return true
		}
	}
	if !given || body.Attributes[argument].Required || body.Blocks[argument].Min > 0 {
		return false
	}
	delete(p.arguments, argument)
	p.tried[argument] = true
	return true
}

// satisfy answers an error in planning, where an unknown value may count as missing. The optional
// arguments that it asks for get known values, or are left out of a probe that has them all.
func (p *probe) satisfy(summary string, fields []string) bool {
	if !p.hasState() {
		summary, _, _ = strings.Cut(summary, " when ")
	}
	mended := false
	for _, name := range regexp.MustCompile(`\w+`).FindAllString(summary, -1) {
		a := p.schema.Block.Attributes[name]
		if !a.Optional || p.tried[name] {
			continue
		}
		if p.tried[name], mended = true, true; p.hasState() {
			delete(p.arguments, name)
			continue
		}
		// Any number, or any text, is 1.
		p.arguments[name] = "1"
		for _, field := range fields {
			if choices, ok := strings.CutPrefix(field, "oneof "+name+` ["`); ok {
				p.arguments[name], _, _ = strings.Cut(choices, `"`)
			}
		}
	}
	return mended
}

// place is what a line of the configuration belongs to.
type place struct {
	probe    *probe
	argument string
}

// line is a line of a file.
type line struct {
	file   string
	number int
}

// writeConfiguration gives each top-level argument a line of its own. Each probe has its own file,
// since Terraform parses a file again for every error in it.
func writeConfiguration(probes []*probe) (map[line]place, error) {
	earlier, _ := filepath.Glob("*.tf.json")
	for _, file := range earlier {
		if err := os.Remove(file); err != nil {
			return nil, err
		}
	}
	places := map[line]place{}
	for _, p := range probes {
		file := p.kind + "." + p.name + ".tf.json"
		var lines []string
		add := func(argument, format string, args ...any) {
			lines = append(lines, fmt.Sprintf(format, args...))
			places[line{file, len(lines)}] = place{p, argument}
		}
		add("", `{"resource": {%q: {%q: {`, p.kind, p.name)
		for _, name := range slices.Sorted(maps.Keys(p.arguments)) {
			value, _ := json.Marshal(p.arguments[name])
			add(name, "%q: %s,", name, value)
		}
		add("", `"//": ""}}}}`)
		if err := os.WriteFile(file, []byte(strings.Join(lines, "\n")), 0o644); err != nil {
			return nil, err
		}
	}
	return places, nil
}

func (p *probe) hasState() bool { return p.name == changed || p.name == changedBlocks }

func writeState(probes []*probe) error {
	var resources []any
	for _, p := range probes {
		if !p.hasState() {
			continue
		}
		attributes := map[string]string{}
		if _, ok := p.schema.Block.Attributes["id"]; ok {
			attributes["id"] = "probe"
		}
		resources = append(resources, map[string]any{
			"mode": "managed", "type": p.kind, "name": p.name, "provider": fmt.Sprintf("provider[%q]", source),
			"instances": []any{map[string]any{"schema_version": p.schema.Version, "attributes": attributes}},
		})
	}
	data, err := json.Marshal(map[string]any{"version": 4, "serial": 1, "lineage": "probe", "resources": resources})
	if err != nil {
		return err
	}
	return os.WriteFile("terraform.tfstate", data, 0o644)
}

// plannedNew marks a type whose bare probe was planned. It is not printed.
const plannedNew = "planned"

type change struct {
	After   map[string]any
	Unknown map[string]any `json:"after_unknown"`
	Replace [][]any        `json:"replace_paths"`
}

// findings returns the fields that a probe's planned change gives its type.
func (p *probe) findings(c change) []string {
	if !p.hasState() {
		for name := range p.schema.Block.Attributes {
			if p.arguments[name] != nil {
				delete(c.After, name)
			}
		}
		fields := p.schema.Block.defaults("", c.After, p.name == nested)
		for name := range p.schema.Block.Blocks {
			if p.name == bare && c.Unknown[name] == true {
				fields = append(fields, "kept "+name)
			}
		}
		if p.name == bare {
			fields = append(fields, plannedNew)
		}
		return fields
	}
	var fields []string
	if p.name == changed {
		fields = append(fields, "replacing")
	}
	for _, path := range c.Replace {
		var names []string
		for _, step := range path {
			if name, ok := step.(string); ok {
				names = append(names, name)
			}
		}
		// The SDK adds id to any replacement.
		if _, given := p.arguments[names[0]]; given {
			fields = append(fields, "replace "+strings.Join(names, "."))
		}
	}
	return fields
}

// defaults lists the known values of a planned block. The probe gave none of them, so the provider did.
// An empty text or collection is the SDK's way of writing null.
func (b block) defaults(prefix string, planned map[string]any, nestedOnly bool) []string {
	var fields []string
	for name, value := range planned {
		if inner, ok := b.Blocks[name]; ok {
			if list, _ := value.([]any); len(list) > 0 {
				first, _ := list[0].(map[string]any)
				fields = append(fields, inner.Block.defaults(prefix+name+".", first, false)...)
			}
			continue
		}
		text, isText := value.(string)
		if data, _ := json.Marshal(value); !isText {
			text = string(data)
		}
		if !nestedOnly && b.Attributes[name].Optional && !slices.Contains([]string{"", "null", "[]", "{}"}, text) && !strings.ContainsAny(text, "\t\n") {
			fields = append(fields, "default "+prefix+name+" "+text)
		}
	}
	return fields
}
