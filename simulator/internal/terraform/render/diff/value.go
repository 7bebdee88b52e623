package diff

import (
	"encoding/json"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/mark"
)

type shape uint8

const (
	shapeNull shape = iota
	shapeString
	shapeNumber
	shapeBool
	shapeList
	shapeObject
)

// value is one side of a difference, with no more type than JSON has. An unknown value has the
// shape null. A nil *value is absent, which differs from a null that someone wrote down.
type value struct {
	shape              shape
	text               string
	items              []*value
	fields             map[string]*value
	unknown, sensitive bool

	digest string
}

func (v *value) isNull() bool        { return v == nil || v.shape == shapeNull }
func (v *value) isUnknown() bool     { return v != nil && v.unknown }
func (v *value) isSensitive() bool   { return v != nil && v.sensitive }
func (v *value) isEmptyString() bool { return v != nil && v.shape == shapeString && v.text == "" }

func (v *value) isCollection() bool { return v.shape == shapeList || v.shape == shapeObject }

func (v *value) elements() []*value {
	if v == nil {
		return nil
	}
	return v.items
}

func (v *value) field(name string) *value {
	if v == nil {
		return nil
	}
	return v.fields[name]
}

// attribute is field for a schema's attributes, where null means "not set".
func (v *value) attribute(name string) *value {
	if field := v.field(name); !field.isNull() || field.isUnknown() {
		return field
	}
	return nil
}

func (v *value) withSensitive(sensitive bool) *value {
	if v == nil || v.sensitive == sensitive {
		return v
	}
	changed := *v
	changed.sensitive = sensitive
	return &changed
}

func (v *value) hiddenIf(sensitive bool) *value { return v.withSensitive(sensitive || v.isSensitive()) }

func (v *value) hasUnknown() bool {
	if v == nil {
		return false
	}
	for _, field := range v.fields {
		if field.hasUnknown() {
			return true
		}
	}
	return v.unknown || slices.ContainsFunc(v.items, (*value).hasUnknown)
}

// identity is the same for values with the same known content, whatever is sensitive in them.
func (v *value) identity() string {
	if v.isNull() {
		return "~"
	}
	if v.digest != "" {
		return v.digest
	}
	var b strings.Builder
	b.WriteString(strconv.Itoa(int(v.shape)) + strconv.Quote(v.text))
	for _, item := range v.items {
		b.WriteString(item.identity())
	}
	for _, name := range slices.Sorted(maps.Keys(v.fields)) {
		if field := v.fields[name]; !field.unknown {
			b.WriteString(strconv.Quote(name) + field.identity())
		}
	}
	b.WriteByte(';')
	v.digest = b.String()
	return v.digest
}

func fieldNames(before, after *value) []string {
	var names []string
	for _, side := range []*value{before, after} {
		if side != nil {
			names = slices.AppendSeq(names, maps.Keys(side.fields))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// root converts a whole object or output, which is absent when it is null.
func (c comparer) root(from cty.Value) *value {
	if from == cty.NilVal || from.IsNull() {
		return nil
	}
	return c.fromCty(from)
}

func (c comparer) fromCty(from cty.Value) *value {
	from, marks := from.Unmark()
	v := &value{sensitive: marks.Has(mark.Sensitive)}
	switch kind := from.Type(); {
	case !from.IsKnown():
		v.unknown = true
	case from.IsNull():
	case kind == cty.String:
		v.shape, v.text = shapeString, from.AsString()
	case kind == cty.Number:
		v.shape, v.text = shapeNumber, c.number(Digits(from))
	case kind == cty.Bool:
		v.shape, v.text = shapeBool, strconv.FormatBool(from.True())
	case kind.IsObjectType() || kind.IsMapType():
		v.shape, v.fields = shapeObject, make(map[string]*value, from.LengthInt())
		for key, field := range from.Elements() {
			v.fields[key.AsString()] = c.fromCty(field)
		}
	case from.CanIterateElements():
		v.shape = shapeList
		for _, item := range from.Elements() {
			v.items = append(v.items, c.fromCty(item))
		}
	}
	return v
}

// parseJSON returns what a string holds when it is a JSON object or array, and nil otherwise.
func (c comparer) parseJSON(v *value) *value {
	if v.isNull() || !strings.HasPrefix(v.text, "{") && !strings.HasPrefix(v.text, "[") || !json.Valid([]byte(v.text)) {
		return nil
	}
	decoder := json.NewDecoder(strings.NewReader(v.text))
	decoder.UseNumber()
	var decoded any
	if decoder.Decode(&decoded) != nil {
		return nil
	}
	return c.fromJSON(decoded)
}

func (c comparer) fromJSON(from any) *value {
	v := &value{}
	switch from := from.(type) {
	case string:
		v.shape, v.text = shapeString, from
	case json.Number:
		v.shape, v.text = shapeNumber, c.number(from.String())
	case bool:
		v.shape, v.text = shapeBool, strconv.FormatBool(from)
	case []any:
		v.shape = shapeList
		for _, item := range from {
			v.items = append(v.items, c.fromJSON(item))
		}
	case map[string]any:
		v.shape, v.fields = shapeObject, make(map[string]*value, len(from))
		for name, field := range from {
			v.fields[name] = c.fromJSON(field)
		}
	}
	return v
}

// Digits writes a known number in full.
func Digits(number cty.Value) string {
	// Finding the shortest digits of a 512-bit float is slow, and most numbers are small and whole.
	if whole, accuracy := number.AsBigFloat().Int64(); accuracy == big.Exact {
		return strconv.FormatInt(whole, 10)
	}
	return number.AsBigFloat().Text('f', -1)
}

// number rounds to a float64 in the releases that did.
func (c comparer) number(digits string) string {
	if c.exactNumbers {
		return digits
	}
	rounded, err := strconv.ParseFloat(digits, 64)
	if err != nil {
		return digits
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}
