// Package mark holds the marks that travel with values through expressions.
package mark

import "github.com/zclconf/go-cty/cty"

// Mark is a cty value mark.
type Mark string

// The marks.
const (
	Sensitive Mark = "sensitive"
	Ephemeral Mark = "ephemeral"
	// Type marks the result of the console's type function.
	Type Mark = "type"
)

// Anywhere reports whether value, or anything inside it, has the mark.
func Anywhere(value cty.Value, m Mark) bool { return marked(value) && value.HasMarkDeep(m) }

// marked is cty's ContainsMarked without the sorting and the paths, since it runs on every value.
func marked(value cty.Value) bool {
	switch kind := value.Type(); {
	case value.IsMarked():
		return true
	case kind.IsPrimitiveType() || !value.IsKnown() || value.IsNull():
	case kind.IsObjectType():
		for name := range kind.AttributeTypes() {
			if marked(value.GetAttr(name)) {
				return true
			}
		}
	case kind.IsSetType():
		// A set takes on the marks of its elements.
	case value.CanIterateElements():
		for _, element := range value.Elements() {
			if marked(element) {
				return true
			}
		}
	}
	return false
}

// Strip returns value without any mark, and the paths that were sensitive.
func Strip(value cty.Value) (cty.Value, []cty.Path) {
	if !marked(value) {
		return value, nil
	}
	plain, found := value.UnmarkDeepWithPaths()
	var paths []cty.Path
	for _, each := range found {
		if each.Marks.Has(Sensitive) {
			paths = append(paths, each.Path)
		}
	}
	return plain, paths
}

// Restore marks the given paths of value as sensitive. Paths that lead nowhere are skipped.
func Restore(value cty.Value, sensitive []cty.Path) cty.Value {
	if len(sensitive) == 0 {
		return value
	}
	marks := make([]cty.PathValueMarks, len(sensitive))
	for i, path := range sensitive {
		marks[i] = cty.PathValueMarks{Path: path, Marks: cty.NewValueMarks(Sensitive)}
	}
	return value.MarkWithPaths(marks)
}
