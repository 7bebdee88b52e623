package addr

import (
	"cmp"
	"slices"
	"strings"
)

// Module is a path of module calls, such as `module.net[0].module.dns`. Without keys it names a
// module in the configuration; with them, one instance. Build it with Child or ParseModule.
type Module string

// Root is the root module.
const Root Module = ""

// Step is one call in a Module.
type Step struct {
	Name string
	Key  Key
}

// Child returns the address of a module that m calls.
func (m Module) Child(name string, key Key) Module {
	return Module(m.prefix() + "module." + name + key.String())
}

// ModuleOf joins steps.
func ModuleOf(steps []Step) Module {
	m := Root
	for _, step := range steps {
		m = m.Child(step.Name, step.Key)
	}
	return m
}

// Steps splits the path.
func (m Module) Steps() []Step {
	var steps []Step
	for rest := string(m); rest != ""; rest = strings.TrimPrefix(rest, ".") {
		rest = strings.TrimPrefix(rest, "module.")
		end := strings.IndexAny(rest, ".[")
		if end < 0 {
			end = len(rest)
		}
		step := Step{Name: rest[:end]}
		step.Key, rest = cutKey(rest[end:])
		steps = append(steps, step)
	}
	return steps
}

// Parent returns the calling module and the call. The root has no parent.
func (m Module) Parent() (Module, Step) {
	steps := m.Steps()
	if len(steps) == 0 {
		return Root, Step{}
	}
	return ModuleOf(steps[:len(steps)-1]), steps[len(steps)-1]
}

// Config returns the path without its keys.
func (m Module) Config() Module {
	if !strings.Contains(string(m), "[") {
		return m
	}
	steps := m.Steps()
	for i := range steps {
		steps[i].Key = NoKey
	}
	return ModuleOf(steps)
}

// Join returns inner, which is relative to m, as an absolute path.
func (m Module) Join(inner Module) Module {
	if inner == Root {
		return m
	}
	return Module(m.prefix()) + inner
}

// Contains reports whether other is m or lies inside it.
func (m Module) Contains(other Module) bool {
	return m == other || strings.HasPrefix(string(other), m.prefix())
}

// Compare orders shorter paths first, as Terraform lists them.
func (m Module) Compare(other Module) int {
	if m == other {
		return 0
	}
	a, b := m.Steps(), other.Steps()
	return cmp.Or(cmp.Compare(len(a), len(b)), slices.CompareFunc(a, b, func(x, y Step) int {
		return cmp.Or(strings.Compare(x.Name, y.Name), x.Key.Compare(y.Key))
	}))
}

// Qualify returns the absolute address of something in m, such as `module.a.var.size`.
func (m Module) Qualify(local string) string { return m.prefix() + local }

func (m Module) prefix() string {
	if m == Root {
		return ""
	}
	return string(m) + "."
}
