package tools

import (
	"errors"
	"fmt"
	"math"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tftutor/simulator/internal/shell/proc"
)

type searcher struct {
	p *proc.Process
	options
	pattern              *regexp.Regexp
	before, after, limit int
	named                bool
	found, printed       bool
}

// Grep prints the lines that match a pattern.
func Grep(p *proc.Process) int {
	o, ok := usage{
		options: "i|ignore-case v|invert-match c|count n|line-number o|only-matching q|quiet|silent s|no-messages " +
			"E|extended-regexp F|fixed-strings G|basic-regexp P|perl-regexp w|word-regexp x|line-regexp a|text " +
			"l|files-with-matches L|files-without-match r|R|recursive h|no-filename H|with-filename e|regexp= f|file= " +
			"m|max-count= A|after-context= B|before-context= C|context= include= exclude= exclude-dir= color|colour?",
		lacks: "bdDITUVzZ", number: "C",
	}.parse(p)
	if !ok {
		return 2
	}
	s := &searcher{p: p, options: o}
	if err := s.prepare(); err != nil {
		return 1 + report(p, err)
	}
	failed := false
	for _, name := range s.files() {
		text, err := read(p, name)
		failed = failed || err != nil
		if err == nil {
			s.search(name, text)
		} else if !o.has("s") {
			report(p, fmt.Errorf("%s: %s", name, proc.Reason(err)))
		}
	}
	switch {
	case s.found && (!failed || o.has("q")):
		return 0
	case failed:
		return 2
	}
	return 1
}

func (s *searcher) prepare() error {
	around, errC := s.count("C", 0)
	var errA, errB, errM error
	s.after, errA = s.count("A", around)
	s.before, errB = s.count("B", around)
	s.limit, errM = s.count("m", math.MaxInt)
	if err := errors.Join(errA, errB, errC, errM); err != nil {
		return err
	}
	patterns := s.values["e"]
	for _, name := range s.values["f"] {
		text, err := read(s.p, name)
		if err != nil {
			return fmt.Errorf("%s: %s", name, proc.Reason(err))
		}
		patterns = append(patterns, splitLines(text)...)
	}
	if !s.has("e") && !s.has("f") {
		if len(s.operands) == 0 {
			return errors.New("usage: grep [OPTIONS] PATTERN [FILES]")
		}
		patterns, s.operands = strings.Split(s.operands[0], "\n"), s.operands[1:]
	}
	return s.compile(patterns)
}

func (s *searcher) compile(patterns []string) (err error) {
	for i, pattern := range patterns {
		if s.has("F") || s.p.Args[0] == "fgrep" {
			patterns[i] = regexp.QuoteMeta(pattern)
		} else if !s.has("P") {
			if patterns[i], err = translate(pattern, s.has("E") || s.p.Args[0] == "egrep"); err != nil {
				return err
			}
		}
	}
	expr := strings.Join(patterns, "|")
	if len(patterns) == 0 {
		expr = `$.`
	} else if s.has("x") {
		expr = "^(?:" + expr + ")$"
	}
	if !s.has("P") {
		s.pattern, err = compile(expr, s.has("i"))
		return err
	}
	if s.has("i") {
		expr = "(?i)" + expr
	}
	if s.pattern, err = regexp.Compile(expr); err != nil {
		return proc.Unsupported("this Perl pattern")
	}
	return nil
}

func (s *searcher) files() (names []string) {
	roots := s.operands
	s.named = len(roots) > 1
	if len(roots) == 0 && !s.has("r") {
		return []string{"-"}
	} else if len(roots) == 0 {
		roots = []string{"."}
	}
	matchesAny := func(option, name string) bool {
		return slices.ContainsFunc(s.values[option], func(glob string) bool { return globMatches(glob, name) })
	}
	for _, root := range roots {
		info, _ := stat(s.p, root)
		if !s.has("r") || !info.IsDir() {
			names = append(names, root)
			continue
		}
		s.named = true
		for _, inner := range s.p.World.Files.Walk(info.Path) {
			folders := strings.Split(path.Dir(strings.TrimPrefix(inner.Path, info.Path)), "/")
			if inner.IsDir() || slices.ContainsFunc(folders, func(dir string) bool { return matchesAny("exclude-dir", dir) }) {
				continue
			}
			name := below(s.p, root, inner)
			if len(s.operands) == 0 {
				name = strings.TrimPrefix(name, "./")
			}
			names = append(names, name)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool {
		return matchesAny("exclude", path.Base(name)) || (s.has("include") && !matchesAny("include", path.Base(name)))
	})
}

// matches returns the parts of a line that match.
func (s *searcher) matches(line string) (parts []string) {
	isWord := func(r rune, _ int) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
	limit := 1
	if s.has("o") || s.has("w") {
		limit = -1
	}
	for _, at := range s.pattern.FindAllStringIndex(line, limit) {
		inWord := isWord(utf8.DecodeLastRuneInString(line[:at[0]])) || isWord(utf8.DecodeRuneInString(line[at[1]:]))
		if !s.has("w") || !inWord {
			parts = append(parts, line[at[0]:at[1]])
		}
	}
	return parts
}

func (s *searcher) search(name, text string) {
	if name == "-" {
		name = "(standard input)"
	}
	lines := splitLines(text)
	var hits []int
	for i := 0; i < len(lines) && len(hits) < s.limit && !stopped(s.p); i++ {
		if (len(s.matches(lines[i])) > 0) != s.has("v") {
			hits = append(hits, i)
		}
	}
	s.found = s.found || len(hits) > 0
	switch {
	case s.has("q"):
	case s.has("l") || s.has("L"):
		if (len(hits) > 0) == s.has("l") {
			s.p.Printf("%s\n", name)
		}
	case s.has("c"):
		s.p.Printf("%s%d\n", s.label(name, ":"), len(hits))
	case len(hits) > 0 && !s.has("a") && strings.Contains(text, "\x00"):
		fail(s.p, "%s: binary file matches", name)
	default:
		s.printHits(name, lines, hits)
	}
}

func (s *searcher) label(name, separator string) string {
	if s.has("H") || (s.named && !s.has("h")) {
		return name + separator
	}
	return ""
}

func (s *searcher) printHits(name string, lines []string, hits []int) {
	var out []string
	next := 0
	for n, hit := range hits {
		from := max(hit-s.before, next)
		if s.printed && (n == 0 || from > next) && (s.has("A") || s.has("B") || s.has("C")) {
			out = append(out, "--")
		}
		s.printed = true
		next = hit + 1 + min(s.after, len(lines)-hit-1)
		if n+1 < len(hits) {
			next = min(next, hits[n+1])
		}
		for i := from; i < next; i++ {
			separator, parts := "-", lines[i:i+1]
			if i == hit {
				separator = ":"
			}
			prefix := s.label(name, separator)
			if s.has("n") {
				prefix += fmt.Sprint(i+1, separator)
			}
			if s.has("o") {
				parts = slices.DeleteFunc(s.matches(lines[i]), func(part string) bool { return part == "" })
			}
			for _, part := range parts {
				out = append(out, prefix+part)
			}
		}
	}
	writeLines(s.p, out)
}
