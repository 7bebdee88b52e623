package addr

import (
	"github.com/hashicorp/hcl/v2"
)

// RefKind says what a reference names.
type RefKind uint8

// The kinds of reference.
const (
	RefInvalid RefKind = iota
	RefVariable
	RefLocal
	RefModule
	RefResource
	RefCount
	RefEach
	RefPath
	RefTerraform
	RefSelf
)

// Reference is what an expression names, within its own module.
type Reference struct {
	Kind RefKind
	// Name is the word after var, local, module, count, each, path or terraform.
	Name     string
	Resource Resource
	// Key is the literal key after a resource or a module call, if there is one.
	Key Key
	// Rest holds the steps after the name and the key.
	Rest hcl.Traversal
	// Root is the first word, and Range covers the reference without Rest.
	Root  string
	Range hcl.Range
}

// ParseReference reads the start of a traversal.
func ParseReference(t hcl.Traversal) (Reference, hcl.Diagnostics) {
	ref, length := Reference{Root: t.RootName()}, 2
	switch ref.Root {
	case "self":
		ref.Kind, length = RefSelf, 1
	case "var":
		ref.Kind = RefVariable
	case "local":
		ref.Kind = RefLocal
	case "module":
		ref.Kind = RefModule
	case "count":
		ref.Kind = RefCount
	case "each":
		ref.Kind = RefEach
	case "path":
		ref.Kind = RefPath
	case "terraform":
		ref.Kind = RefTerraform
	case "template", "lazy", "arg":
		return Reference{}, invalid(t, "Reserved symbol name", "Terraform keeps the word "+ref.Root+" for itself.")
	case "data":
		ref.Kind, ref.Resource.Mode, length = RefResource, Data, 3
	case "ephemeral":
		ref.Kind, ref.Resource.Mode, length = RefResource, Ephemeral, 3
	case "resource":
		ref.Kind, length = RefResource, 3
	default:
		ref.Kind = RefResource
	}
	for i := 1; i < length; i++ {
		if i >= len(t) || StepName(t[i]) == "" {
			return Reference{}, invalid(t, "Invalid reference", incompleteReference(ref, length))
		}
	}
	ref.Name = StepName(t[length-1])
	if ref.Kind == RefResource {
		ref.Resource.Type, ref.Resource.Name = StepName(t[length-2]), ref.Name
	}
	if len(t) > length && (ref.Kind == RefResource || ref.Kind == RefModule) {
		if key, ok := stepKey(t[length]); ok {
			ref.Key = key
			length++
		} else if StepName(t[length]) == "" {
			return Reference{}, invalid(t[length:], "Invalid index key", "An instance's key is a whole number or a string.")
		}
	}
	ref.Rest, ref.Range = t[length:], t[:length].SourceRange()
	return ref, nil
}

func incompleteReference(ref Reference, length int) string {
	switch {
	case length == 3:
		return "After \"" + ref.Root + "\" come a type and a name, as in " + ref.Root + ".TYPE.NAME."
	case ref.Kind == RefResource:
		return "A bare word is read as a resource type, which needs a name after it. If you meant text, put it in quotes: \"" + ref.Root +
			"\". A variable is var." + ref.Root + ", and a local value is local." + ref.Root + "."
	}
	return "\"" + ref.Root + "\" cannot be used as a whole or with brackets. Follow it with a dot and a name."
}
