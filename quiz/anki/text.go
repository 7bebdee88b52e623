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

	"tftutor/internal/textfile"
	"tftutor/quiz/cards"
)

func separators() map[string]byte {
	return map[string]byte{"tab": '\t', "semicolon": ';', "comma": ',', "pipe": '|', "colon": ':', "space": ' '}
}

// decode turns a file into text with plain line endings. Excel's plain "CSV" is Windows-1252.
func decode(data []byte) (string, error) {
	unmarked := unicode.UTF8
	if !utf8.Valid(data) {
		unmarked = charmap.Windows1252
	}
	text := textfile.Decode(data, unmarked)
	// A few zeros are only padding, and are dropped later.
	if bytes.Count(text, []byte{0})*5 > len(text) {
		return "", errors.New("it is neither text nor an .apkg file; save it as UTF-8")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), nil
}

// unfence blanks a Markdown fence around the whole file, as one copied from a web page has.
func unfence(text string) string {
	body := strings.TrimLeft(text, "\n")
	inside, closed := strings.CutSuffix(strings.TrimRight(body, " \n"), "\n```")
	_, inside, hasLines := strings.Cut(inside, "\n")
	if !closed || !hasLines || !strings.HasPrefix(body, "```") {
		return text
	}
	return text[:len(text)-len(body)] + "\n" + inside
}

// settings is what the lines at the top of a file say, in Anki's form or a spreadsheet's "sep=;".
type settings map[string]string

// cutSettings blanks the lines that it reads, so that line numbers stay as they are.
func cutSettings(text string) (settings, string) {
	found, read := settings{}, 0
	var top strings.Builder
	for whole := range strings.Lines(text) {
		line := strings.TrimSuffix(whole, "\n")
		key, value, isHeader := strings.Cut(strings.TrimPrefix(line, "#"), ":")
		if len(line) > len("sep=") && strings.EqualFold(line[:len("sep=")], "sep=") {
			key, value, isHeader = "separator", line[len("sep="):], true
		} else if !strings.HasPrefix(line, "#") && strings.TrimSpace(line) != "" {
			break
		}
		read += len(whole)
		key = strings.ToLower(strings.TrimSpace(key))
		if isHeader && slices.Contains([]string{"separator", "html", "tags", "columns", "notetype", "deck", "if matches"}, strings.TrimSuffix(key, " column")) || key == "guid column" {
			found[key], whole = value, "\n"
		}
		top.WriteString(whole)
	}
	return found, top.String() + text[read:]
}

// fromAnki reports whether the file has settings that only a file of Anki's, or for it, would have.
func (s settings) fromAnki() bool {
	_, separator := s["separator"]
	return len(s) > 1 || len(s) == 1 && !separator
}

func (s settings) markup() markup {
	switch value := strings.ToLower(strings.TrimSpace(s["html"])); {
	case value == "":
		return undeclared
	case strings.HasPrefix(value, "true"):
		return typedHTML
	}
	return plainText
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

func readWith(text, name string, separator byte, s settings) reading {
	rows, err := parseRows(text, separator, s.fromAnki())
	r := reading{table: newTable(rows, s, separator), separator: name, err: err}
	if err == nil {
		r.err = r.check(name, s)
	}
	// A cloze needs no back, so it is no evidence for a separator that prose has too.
	hasTabs := separator == '\t' && strings.Contains(text, "\t")
	for _, each := range r.rows {
		if len(each.fields) > r.back || hasTabs && r.isCard(each) {
			r.cards++
		}
	}
	if err != nil {
		r.cards = strings.Count(text, string(separator))
	}
	return r
}

// splitsClozes reports whether the separator may be only the punctuation of sentences with gaps.
func (r reading) splitsClozes(text string) bool {
	quoted := strings.HasPrefix(text, `"`) || strings.Contains(text, "\n\"")
	return !quoted && cards.HasCloze(text) && slices.ContainsFunc(r.rows, func(each row) bool {
		return each.spaced || strings.Contains(each.field(r.back), "}}")
	})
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
		case r.width > 0, name == "tab" && r.err == nil && r.cards > 0 && 2*r.cards >= len(r.rows):
			return r, r.err
		case len(best) == 0 || r.cards > best[0].cards || r.cards == best[0].cards && r.err == nil && best[0].err != nil:
			best = []reading{r}
		case r.cards == best[0].cards && r.cards > 0 && r.err == nil:
			best = append(best, r)
		}
	}
	if best[0].splitsClozes(text) {
		if whole := readWith(text, "tab", '\t', s); whole.err == nil && len(whole.passed) == 0 && !slices.ContainsFunc(whole.rows, func(r row) bool { return !whole.isCard(r) }) {
			return whole, nil
		}
	}
	if len(best) > 1 && len(best[0].rows) > 0 {
		return reading{}, fmt.Errorf("line %d: either the %s or the %s could separate front from back: add a first line #separator:%[2]s or #separator:%[3]s",
			best[0].rows[0].line, best[0].separator, best[1].separator)
	}
	return best[0], best[0].err
}

func readText(data []byte, c *collector) error {
	text, err := decode(data)
	if err != nil {
		return err
	}
	s, text := cutSettings(unfence(text))
	r, err := chooseReading(text, s)
	if err != nil {
		return err
	}
	if len(r.rows) > maxNotes {
		return errTooManyNotes
	}
	c.fromAnki = s.fromAnki()
	for _, each := range r.passed {
		c.leaveOut(fmt.Sprintf("%s (%s)", each.place(), excerpt(strings.Join(each.fields, " "))), each.why)
	}
	return r.collect(c, s, text)
}
