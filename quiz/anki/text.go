package anki

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

func separators() map[string]rune {
	return map[string]rune{"tab": '\t', "semicolon": ';', "comma": ',', "pipe": '|', "colon": ':', "space": ' '}
}

// decode turns a file into text with plain line endings. Excel's plain "CSV" is Windows-1252.
func decode(data []byte) (string, error) {
	unmarked := unicode.UTF8
	if !utf8.Valid(data) {
		unmarked = charmap.Windows1252
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	// A few zeros are only padding, and are dropped later.
	if err != nil || bytes.Count(text, []byte{0})*5 > len(text) {
		return "", errors.New("it is neither text nor an .apkg file; save it as UTF-8")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), nil
}

// unfence blanks a Markdown fence around the whole file, as one copied from a web page has.
func unfence(text string) string {
	lines := strings.Split(strings.TrimRight(text, " \n"), "\n")
	first, last := slices.IndexFunc(lines, func(line string) bool { return line != "" }), len(lines)-1
	if first < 0 || first == last || !strings.HasPrefix(lines[first], "```") || lines[last] != "```" {
		return text
	}
	lines[first], lines[last] = "", ""
	return strings.Join(lines, "\n")
}

// settings is what the lines at the top of a file say, in Anki's form or a spreadsheet's "sep=;".
type settings map[string]string

// cutSettings blanks the lines that it reads, so that line numbers stay as they are.
func cutSettings(text string) (settings, string) {
	found, lines := settings{}, strings.SplitAfter(text, "\n")
	for i, line := range lines {
		line = strings.TrimSuffix(line, "\n")
		key, value, isHeader := strings.Cut(strings.TrimPrefix(line, "#"), ":")
		if separator, ok := strings.CutPrefix(strings.ToLower(line), "sep="); ok {
			key, value, isHeader = "separator", separator, true
		} else if !strings.HasPrefix(line, "#") && strings.TrimSpace(line) != "" {
			break
		}
		key = strings.ToLower(strings.TrimSpace(key))
		if isHeader && slices.Contains([]string{"separator", "html", "tags", "columns", "notetype", "deck", "if matches"}, strings.TrimSuffix(key, " column")) || key == "guid column" {
			found[key], lines[i] = value, "\n"
		}
	}
	return found, strings.Join(lines, "")
}

// column returns the index that a setting such as "guid column" names, or -1.
func (s settings) column(name string) int {
	number, _ := strconv.Atoi(strings.Trim(s[name+" column"], " \t,;"))
	return number - 1
}

// reading is a file as one separator would have it.
type reading struct {
	table
	separator string
	cards     int
	err       error
}

func readWith(text, name string, separator rune, s settings) reading {
	_, declared := s["separator"]
	rows, err := parseRows(text, separator, s["html"] != "" || s["columns"] != "")
	r := reading{table: newTable(rows, s), separator: name, err: err}
	if err == nil {
		r.err = r.check(name, declared)
	}
	for _, each := range r.rows {
		if len(each.fields) > r.back {
			r.cards++
		}
	}
	if err != nil {
		r.cards = strings.Count(text, string(separator))
	}
	return r
}

// chooseReading takes the separator that the file declares, or else the only one that fits it.
func chooseReading(text string, s settings) (reading, error) {
	if declared, ok := s["separator"]; ok {
		for name, separator := range separators() {
			if declared == string(separator) || strings.EqualFold(strings.Trim(declared, " \t,;"), name) {
				r := readWith(text, name, separator, s)
				return r, r.err
			}
		}
		return reading{}, fmt.Errorf("line 1: %q is not a separator: use tab, comma, semicolon, pipe, colon or space", declared)
	}
	var best []reading
	for _, name := range []string{"tab", "semicolon", "comma", "pipe"} {
		switch r := readWith(text, name, separators()[name], s); {
		case r.width > 0, name == "tab" && r.err == nil && r.cards > 0:
			return r, r.err
		case len(best) == 0 || r.cards > best[0].cards || r.cards == best[0].cards && r.err == nil && best[0].err != nil:
			best = []reading{r}
		case r.cards == best[0].cards && r.cards > 0 && r.err == nil:
			best = append(best, r)
		}
	}
	if len(best) > 1 {
		return reading{}, fmt.Errorf("line %d: either the %s or the %s could separate front from back: add a first line #separator:%[2]s or #separator:%[3]s",
			best[0].rows[0].line, best[0].separator, best[1].separator)
	}
	return best[0], best[0].err
}

func readText(data []byte) ([]note, error) {
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	s, text := cutSettings(unfence(text))
	r, err := chooseReading(text, s)
	if err != nil {
		return nil, err
	}
	isHTML := strings.HasPrefix(strings.ToLower(strings.TrimSpace(s["html"])), "true") || s["html"] == "" && knownTag().MatchString(text)
	notes := make([]note, len(r.rows))
	for i, each := range r.rows {
		notes[i] = note{guid: strings.TrimSpace(each.field(r.guid)), front: each.field(r.front), back: each.field(r.back), html: isHTML, place: fmt.Sprint("line ", each.line)}
	}
	return notes, nil
}
