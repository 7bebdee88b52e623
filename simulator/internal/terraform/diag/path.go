package diag

import (
	"errors"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// Describe returns an error's text, led by the place in a value that it is about, if any.
func Describe(err error) string {
	var inside cty.PathError
	if errors.As(err, &inside) && len(inside.Path) > 0 {
		return PathString(inside.Path) + ": " + err.Error()
	}
	return err.Error()
}

// PathString writes a path as an expression would, such as tags["Name"].
func PathString(path cty.Path) string {
	var b strings.Builder
	for _, step := range path {
		switch step := step.(type) {
		case cty.GetAttrStep:
			b.WriteString("." + step.Name)
		case cty.IndexStep:
			switch key := step.Key; {
			case !key.IsKnown() || key.IsNull() || key.IsMarked() || key.Type() != cty.String && key.Type() != cty.Number:
				b.WriteString("[...]")
			case key.Type() == cty.String:
				b.WriteString("[" + strconv.Quote(key.AsString()) + "]")
			default:
				b.WriteString("[" + key.AsBigFloat().Text('f', -1) + "]")
			}
		}
	}
	return strings.TrimPrefix(b.String(), ".")
}
