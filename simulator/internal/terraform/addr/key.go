// Package addr names the things in a configuration and a state. Every address is comparable, so
// it can key a map, and prints as Terraform prints it.
package addr

import (
	"cmp"
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"unicode"

	"github.com/zclconf/go-cty/cty"
)

// KeyKind says how an object is repeated.
type KeyKind uint8

// The kinds of key: none, from count, and from for_each.
const (
	KindNone KeyKind = iota
	KindInt
	KindString
)

// Key tells apart the instances of a resource or a module call.
type Key struct {
	Kind KeyKind
	Int  int
	Str  string
}

// NoKey is the key of an object that has neither count nor for_each.
var NoKey Key

// IntKey returns a count index.
func IntKey(i int) Key { return Key{Kind: KindInt, Int: i} }

// StringKey returns a for_each key.
func StringKey(s string) Key { return Key{Kind: KindString, Str: s} }

// KeyOf converts a known string or whole number.
func KeyOf(value cty.Value) (Key, bool) {
	switch {
	case value.IsMarked() || !value.IsKnown() || value.IsNull():
	case value.Type() == cty.String:
		return StringKey(value.AsString()), true
	case value.Type() == cty.Number:
		i, accuracy := value.AsBigFloat().Int64()
		return IntKey(int(i)), accuracy == big.Exact
	}
	return NoKey, false
}

// Value returns the key as an expression would see it.
func (k Key) Value() cty.Value {
	switch k.Kind {
	case KindInt:
		return cty.NumberIntVal(int64(k.Int))
	case KindString:
		return cty.StringVal(k.Str)
	}
	return cty.NullVal(cty.DynamicPseudoType)
}

// String returns "", `[0]` or `["a"]`.
func (k Key) String() string {
	switch k.Kind {
	case KindInt:
		return "[" + strconv.Itoa(k.Int) + "]"
	case KindString:
		return "[" + quote(k.Str) + "]"
	}
	return ""
}

// Compare orders no key first, then numbers, then strings.
func (k Key) Compare(other Key) int {
	return cmp.Or(cmp.Compare(k.Kind, other.Kind), cmp.Compare(k.Int, other.Int), strings.Compare(k.Str, other.Str))
}

// quote writes an HCL string literal that is also a Go one, once "$${" and "%%{" are undone.
func quote(text string) string {
	var b strings.Builder
	b.WriteByte('"')
	for i, r := range text {
		switch {
		case strings.ContainsRune("\n\r\t\"\\", r):
			b.WriteByte('\\')
			b.WriteByte("nrt\"\\"[strings.IndexRune("\n\r\t\"\\", r)])
		case (r == '$' || r == '%') && strings.HasPrefix(text[i+1:], "{"):
			b.WriteString(string(r) + string(r))
		case unicode.IsPrint(r):
			b.WriteRune(r)
		case r < 0x10000:
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			fmt.Fprintf(&b, `\U%08x`, r)
		}
	}
	b.WriteByte('"')
	return b.String()
}

// cutKey reads a key that String wrote from the front of text.
func cutKey(text string) (Key, string) {
	if !strings.HasPrefix(text, "[") {
		return NoKey, text
	}
	if quoted, err := strconv.QuotedPrefix(text[1:]); err == nil {
		plain, _ := strconv.Unquote(quoted)
		plain = strings.ReplaceAll(strings.ReplaceAll(plain, "$${", "${"), "%%{", "%{")
		return StringKey(plain), text[len(quoted)+2:]
	}
	digits, rest, _ := strings.Cut(text[1:], "]")
	index, _ := strconv.Atoi(digits)
	return IntKey(index), rest
}
