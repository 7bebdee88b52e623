package anki

import (
	"fmt"
	"slices"
	"strings"
)

// mostFields bounds the fields that are kept of a row. Further ones are only counted.
const mostFields = 64

// row is a line's fields, without the empty ones at its end.
type row struct {
	line   int
	fields []string
	width  int
	// comment is set for a line that starts with a bare #, and spaced when a space follows a separator.
	comment, spaced bool
}

func (r row) field(i int) string {
	if i < 0 || i >= len(r.fields) {
		return ""
	}
	return r.fields[i]
}

func (r row) has(i int) bool { return strings.TrimSpace(r.field(i)) != "" }

func (r row) place() string { return fmt.Sprint("line ", r.line) }

// splitter splits text into rows. encoding/csv cannot, because in a file that was typed by hand a
// field may open with a double quote that is only text, and that reader swallows rows after it.
type splitter struct {
	rest      string
	separator byte
	line      int
	// trusted is for a file of Anki's, in which quotes around a field always belong to the format.
	trusted bool
	// bareQuotes is set once a quote has been seen that is text. With keepQuotes, so are those that a
	// field did not need.
	bareQuotes, keepQuotes bool
}

func parseRows(text string, separator byte, trusted bool) ([]row, error) {
	s := &splitter{rest: text, separator: separator, trusted: trusted}
	rows, err := s.rows()
	if err == nil && s.bareQuotes && separator == '\t' && !trusted {
		return (&splitter{rest: text, separator: separator, keepQuotes: true}).rows()
	}
	return rows, err
}

func (s *splitter) rows() ([]row, error) {
	// Titles and a header are not notes.
	const spare = 1000
	var rows []row
	var fields []string
	for s.rest != "" {
		s.line++
		r := row{line: s.line, comment: s.rest[0] == '#'}
		fields = fields[:0]
		for count, more := 1, true; more; count++ {
			r.spaced = r.spaced || count > 1 && strings.HasPrefix(s.rest, " ")
			field, err := s.field()
			if err != nil {
				return rows, err
			}
			if count <= mostFields {
				fields = append(fields, field)
			}
			if strings.TrimSpace(field) != "" {
				r.width = count
			}
			more = s.rest != "" && s.rest[0] == s.separator
			s.rest = s.rest[min(len(s.rest), 1):]
		}
		if r.width == 0 {
			continue
		}
		r.fields = slices.Clone(fields[:min(r.width, mostFields)])
		if rows = append(rows, r); len(rows) > maxNotes+spare {
			return rows, errTooManyNotes
		}
	}
	return rows, nil
}

// field reads up to the next separator or the end of the row.
func (s *splitter) field() (string, error) {
	typed := s.separator == '\t'
	if !typed && s.separator != ' ' {
		s.rest = strings.TrimLeft(s.rest, " \t")
	}
	opens := strings.HasPrefix(s.rest, `"`)
	if opens {
		if inside, after, ok := s.cutQuoted(); ok && (s.trusted || !typed || !s.isText(inside)) {
			s.rest, s.line = after, s.line+strings.Count(inside, "\n")
			return strings.ReplaceAll(inside, `""`, `"`), nil
		}
	}
	end := 0
	for end < len(s.rest) && s.rest[end] != s.separator && s.rest[end] != '\n' {
		end++
	}
	field := s.rest[:end]
	if opens && !typed && strings.Count(field, `"`) == 1 {
		return "", fmt.Errorf("line %d: a double quote opens a field and does not close it at its end; write a quote inside a quoted field twice", s.line)
	}
	s.rest, s.bareQuotes = s.rest[end:], s.bareQuotes || strings.Contains(field, `"`)
	return field, nil
}

// cutQuoted reads a field that is in quotes from end to end, with any quote inside it doubled.
func (s *splitter) cutQuoted() (inside, after string, ok bool) {
	for at := 1; ; at += len(`""`) {
		next := strings.IndexByte(s.rest[at:], '"')
		if next < 0 {
			return "", "", false
		}
		at += next
		if after = s.rest[at+1:]; !strings.HasPrefix(after, `"`) {
			if s.separator != ' ' {
				after = strings.TrimLeft(after, " ")
			}
			return s.rest[1:at], after, after == "" || after[0] == '\n' || after[0] == s.separator
		}
	}
}

// isText reports whether, between tabs, the quotes around inside were typed as a part of the text.
// They were if each line after its first is a row of its own.
func (s *splitter) isText(inside string) bool {
	_, later, spans := strings.Cut(inside, "\n")
	if !spans {
		return s.keepQuotes && !strings.ContainsAny(inside, "\t\"")
	}
	rows := 0
	for line := range strings.Lines(later) {
		if !strings.Contains(strings.TrimLeft(line, " \t"), "\t") && strings.TrimSpace(line) != "" {
			return false
		}
		if strings.TrimSpace(line) != "" {
			rows++
		}
	}
	return rows > 0 && !strings.Contains(inside, `""`)
}
