package tools

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"tftutor/simulator/internal/shell/limit"
	"tftutor/simulator/world"
)

// maxJSONDepth is as deep as jq 1.6 prints.
const maxJSONDepth = 256

// jsonPrinter writes JSON as jq 1.6 does: on one line when indent is empty.
type jsonPrinter struct {
	indent string
	ascii  bool
}

func newJSONPrinter(o options) (jsonPrinter, error) {
	width, err := o.count("indent", 2)
	if err != nil || width > 7 {
		return jsonPrinter{}, errors.New("--indent takes a number between 0 and 7")
	}
	printer := jsonPrinter{indent: strings.Repeat(" ", width), ascii: o.has("a")}
	if o.has("tab") {
		printer.indent = "\t"
	} else if o.has("c") {
		printer.indent = ""
	}
	return printer, nil
}

func (j jsonPrinter) format(value any) (string, error) {
	var out strings.Builder
	j.value(&out, value, 0)
	if out.Len() > world.MaxWorldSize {
		return "", limit.ErrValue
	}
	return out.String(), nil
}

func (j jsonPrinter) value(out *strings.Builder, value any, depth int) {
	if depth > maxJSONDepth {
		out.WriteString("<stripped: exceeds max depth>")
		return
	}
	switch value := value.(type) {
	case nil:
		out.WriteString("null")
	case bool:
		out.WriteString(strconv.FormatBool(value))
	case string:
		j.quote(out, value)
	case int:
		out.WriteString(jqNumber(float64(value)))
	case float64:
		out.WriteString(jqNumber(value))
	case *big.Int:
		number, _ := value.Float64()
		out.WriteString(jqNumber(number))
	case json.Number:
		number, _ := value.Float64()
		out.WriteString(jqNumber(number))
	case []any:
		j.list(out, "[]", len(value), depth, func(i int) { j.value(out, value[i], depth+1) })
	case map[string]any:
		keys := slices.Sorted(maps.Keys(value))
		j.list(out, "{}", len(keys), depth, func(i int) {
			j.quote(out, keys[i])
			out.WriteByte(':')
			if j.indent != "" {
				out.WriteByte(' ')
			}
			j.value(out, value[keys[i]], depth+1)
		})
	}
}

func (j jsonPrinter) list(out *strings.Builder, brackets string, length, depth int, item func(int)) {
	newLine := func(depth int) {
		if j.indent != "" && length > 0 {
			out.WriteString("\n" + strings.Repeat(j.indent, depth))
		}
	}
	out.WriteByte(brackets[0])
	for i := 0; i < length && out.Len() <= world.MaxWorldSize; i++ {
		if i > 0 {
			out.WriteByte(',')
		}
		newLine(depth + 1)
		item(i)
	}
	newLine(depth)
	out.WriteByte(brackets[1])
}

func (j jsonPrinter) quote(out *strings.Builder, text string) {
	out.WriteByte('"')
	for _, char := range text {
		if i := strings.IndexRune("\"\\\b\f\n\r\t", char); i >= 0 {
			out.WriteString(`\` + `"\bfnrt`[i:i+1])
		} else if char < ' ' || char == 0x7f || (j.ascii && char > 0x7f) {
			for _, unit := range utf16.AppendRune(nil, char) {
				fmt.Fprintf(out, `\u%04x`, unit)
			}
		} else {
			out.WriteRune(char)
		}
	}
	out.WriteByte('"')
}

// jqNumber prints the shortest digits, with an exponent only where it saves many zeros.
func jqNumber(number float64) string {
	if math.IsNaN(number) {
		return "null"
	}
	number = min(max(number, -math.MaxFloat64), math.MaxFloat64)
	scientific := strconv.FormatFloat(number, 'e', -1, 64)
	mantissa, power, _ := strings.Cut(scientific, "e")
	digits := len(strings.NewReplacer("-", "", ".", "").Replace(mantissa))
	if exponent, _ := strconv.Atoi(power); exponent < -4 || exponent >= digits+15 {
		return scientific
	}
	return strconv.FormatFloat(number, 'f', -1, 64)
}
