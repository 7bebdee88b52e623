package render

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/mark"
	"tftutor/simulator/internal/terraform/render/diff"
)

// Value draws a value as the console and `output NAME` do, without a final newline. Marked parts are
// hidden, and the result of the console's type function is drawn as a type.
func Value(value cty.Value) string {
	var out strings.Builder
	if value.HasMark(mark.Type) {
		capsule, _ := value.Unmark()
		writeType(&out, *capsule.EncapsulatedValue().(*cty.Type), "")
	} else {
		writeValue(&out, value, "")
	}
	return out.String()
}

func writeValue(out *strings.Builder, value cty.Value, indent string) {
	switch kind := value.Type(); {
	case !value.IsKnown():
		out.WriteString("(known after apply)")
	case value.HasMark(mark.Sensitive):
		out.WriteString("(sensitive value)")
	case value.HasMark(mark.Ephemeral):
		out.WriteString("(ephemeral value)")
	case value.IsMarked():
		value, _ = value.Unmark()
		writeValue(out, value, indent)
	case value.IsNull():
		out.WriteString(typedNull(kind))
	case kind == cty.String:
		out.WriteString(stringLiteral(value.AsString(), indent))
	case kind == cty.Number:
		out.WriteString(diff.Digits(value))
	case kind == cty.Bool:
		out.WriteString(strconv.FormatBool(value.True()))
	case kind.IsObjectType():
		writeElements(out, value, "{", "}", indent)
	case kind.IsMapType():
		writeElements(out, value, "tomap({", "})", indent)
	case kind.IsTupleType():
		writeElements(out, value, "[", "]", indent)
	case kind.IsListType():
		writeElements(out, value, "tolist([", "])", indent)
	case kind.IsSetType():
		writeElements(out, value, "toset([", "])", indent)
	default:
		out.WriteString(kind.FriendlyName())
	}
}

func typedNull(kind cty.Type) string {
	switch {
	case kind == cty.DynamicPseudoType:
		return "null"
	case kind.IsPrimitiveType():
		return "to" + kind.FriendlyName() + "(null)"
	case kind.IsListType():
		return "tolist(null) /* of " + kind.ElementType().FriendlyName() + " */"
	case kind.IsSetType():
		return "toset(null) /* of " + kind.ElementType().FriendlyName() + " */"
	case kind.IsMapType():
		return "tomap(null) /* of " + kind.ElementType().FriendlyName() + " */"
	}
	return "null /* " + kind.FriendlyName() + " */"
}

// stringLiteral writes text of several lines as a heredoc, with a delimiter that is not in it.
func stringLiteral(text, indent string) string {
	if !strings.Contains(text, "\n") {
		return strconv.Quote(text)
	}
	lines, delimiter, operator := strings.Split(text, "\n"), "EOT", "<<"
	for slices.ContainsFunc(lines, func(line string) bool { return strings.TrimSpace(line) == delimiter }) {
		delimiter += "_"
	}
	if indent != "" {
		operator = "<<-"
	}
	return operator + delimiter + "\n" + indent + strings.Join(append(lines, delimiter), "\n"+indent)
}

func writeElements(out *strings.Builder, value cty.Value, opening, closing, indent string) {
	keyed, inner := strings.HasSuffix(opening, "{"), indent+"  "
	out.WriteString(opening)
	for key, element := range value.Elements() {
		out.WriteString("\n" + inner)
		if keyed {
			writeValue(out, key, inner)
			out.WriteString(" = ")
		}
		writeValue(out, element, inner)
		if !keyed {
			out.WriteByte(',')
		}
	}
	if value.LengthInt() > 0 {
		out.WriteString("\n" + indent)
	}
	out.WriteString(closing)
}

func writeType(out *strings.Builder, kind cty.Type, indent string) {
	inner := indent + "    "
	switch {
	case kind.IsObjectType() && len(kind.AttributeTypes()) == 0:
		out.WriteString("object({})")
	case kind.IsObjectType():
		out.WriteString("object({\n")
		for _, name := range slices.Sorted(maps.Keys(kind.AttributeTypes())) {
			out.WriteString(inner + name + ": ")
			writeType(out, kind.AttributeType(name), inner)
			out.WriteString(",\n")
		}
		out.WriteString(indent + "})")
	case kind.IsTupleType() && kind.Length() == 0:
		out.WriteString("tuple([])")
	case kind.IsTupleType():
		out.WriteString("tuple([\n")
		for _, element := range kind.TupleElementTypes() {
			out.WriteString(inner)
			writeType(out, element, inner)
			out.WriteString(",\n")
		}
		out.WriteString(indent + "])")
	case kind.IsCollectionType():
		collection, _, _ := strings.Cut(kind.FriendlyName(), " ")
		out.WriteString(collection + "(")
		if element := kind.ElementType(); element.IsObjectType() || element.IsTupleType() {
			out.WriteString("\n" + inner)
			writeType(out, element, inner)
			out.WriteString(",\n" + indent)
		} else {
			writeType(out, element, indent)
		}
		out.WriteByte(')')
	default:
		out.WriteString(kind.FriendlyName())
	}
}
