package tools

import (
	"strconv"
	"strings"
)

// unescape reads backslash escapes as echo -e does, and reports whether \c cut the text short.
func unescape(text string) (plain string, cut bool) {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, `\`)
		out.WriteString(before)
		switch {
		case !found:
			return out.String(), false
		case strings.HasPrefix(after, "c"):
			return out.String(), true
		case strings.HasPrefix(after, "0"):
			code, rest, _ := leadingNumber(after[1:], 8, 3)
			out.WriteByte(byte(code))
			text = rest
		case after != "" && strings.ContainsAny(after[:1], `1234567"'?`):
			out.WriteByte('\\')
			text = after
		default:
			char, rest := escape(after)
			out.WriteString(char)
			text = rest
		}
	}
}

// escape reads what follows a backslash in a printf format.
func escape(text string) (char, rest string) {
	if text == "" {
		return `\`, ""
	}
	if i := strings.IndexByte(`abeEfnrtv\"'?`, text[0]); i >= 0 {
		return "\a\b\x1b\x1b\f\n\r\t\v\\\"'?"[i : i+1], text[1:]
	}
	if code, rest, ok := leadingNumber(text, 8, 3); ok {
		return string([]byte{byte(code)}), rest
	}
	if i := strings.IndexByte("xuU", text[0]); i >= 0 {
		if code, rest, ok := leadingNumber(text[1:], 16, 2<<i); ok && i == 0 {
			return string([]byte{byte(code)}), rest
		} else if ok {
			return string(rune(code)), rest
		}
	}
	return `\`, text
}

func leadingNumber(text string, base, maxDigits int) (value uint64, rest string, ok bool) {
	for digits := min(maxDigits, len(text)); digits > 0; digits-- {
		if value, err := strconv.ParseUint(text[:digits], base, 32); err == nil {
			return value, text[digits:], true
		}
	}
	return 0, text, false
}
