package tools

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"tftutor/simulator/internal/shell/proc"
)

type differ struct {
	p *proc.Process
	options
	context int
}

// Diff compares files or folders. Its status is 0 if they are the same, 1 if not, and 2 on trouble.
func Diff(p *proc.Process) int {
	o, ok := usage{
		options: "u|unified U= q|brief s|report-identical-files r|recursive i|ignore-case w|ignore-all-space " +
			"b|ignore-space-change color?",
		lacks: "aBcCdDeEFIlnNpStTWxXyZ",
	}.parse(p)
	if !ok {
		return 2
	}
	context, err := o.count("U", 3)
	switch {
	case err != nil:
		return 1 + report(p, err)
	case len(o.operands) < 2:
		return 1 + fail(p, "missing operand after '%s'", p.Args[len(p.Args)-1])
	case len(o.operands) > 2:
		return 1 + fail(p, "extra operand '%s'", o.operands[2])
	}
	d, a, b := differ{p, o, context}, o.operands[0], o.operands[1]
	switch folderA, folderB := d.isFolder(a), d.isFolder(b); {
	case folderA && folderB:
		return d.folders(a, b)
	case folderA:
		a = path.Join(a, path.Base(b))
	case folderB:
		b = path.Join(b, path.Base(a))
	}
	return d.files(a, b, "")
}

func (d differ) isFolder(name string) bool {
	info, exists := stat(d.p, name)
	return exists && info.IsDir()
}

func (d differ) folders(a, b string) (status int) {
	var names []string
	for _, dir := range []string{a, b} {
		content, _ := d.p.World.Files.List(d.p.Path(dir))
		for _, info := range content {
			names = append(names, info.Name())
		}
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		inA, inB := strings.TrimSuffix(a, "/")+"/"+name, strings.TrimSuffix(b, "/")+"/"+name
		_, hasA := stat(d.p, inA)
		_, hasB := stat(d.p, inB)
		switch {
		case !hasA || !hasB:
			d.p.Printf("Only in %s: %s\n", map[bool]string{true: a, false: b}[hasA], name)
			status = max(status, 1)
		case !d.isFolder(inA) || !d.isFolder(inB):
			typed := slices.DeleteFunc(slices.Clone(d.p.Args), func(arg string) bool { return slices.Contains(d.operands, arg) })
			status = max(status, d.files(inA, inB, strings.Join(append(typed, inA, inB), " ")+"\n"))
		case d.has("r"):
			status = max(status, d.folders(inA, inB))
		default:
			d.p.Printf("Common subdirectories: %s and %s\n", inA, inB)
		}
	}
	return status
}

func (d differ) files(nameA, nameB, heading string) int {
	var sides [][]string
	binary := false
	if readEach(d.p, []string{nameA, nameB}, "%s: %s", func(_, text string) {
		sides, binary = append(sides, slices.Collect(strings.Lines(text))), binary || strings.Contains(text, "\x00")
	}) != 0 {
		return 2
	}
	a, b := sides[0], sides[1]
	switch found := changes(d.p.Context, d.comparable(a), d.comparable(b)); {
	case len(found) == 0:
		if d.has("s") {
			d.p.Printf("Files %s and %s are identical\n", nameA, nameB)
		}
		return 0
	case d.has("q"):
		d.p.Printf("Files %s and %s differ\n", nameA, nameB)
	case binary:
		d.p.Printf("Binary files %s and %s differ\n", nameA, nameB)
	case d.has("u") || d.has("U"):
		now := d.p.World.Clock.Format("2006-01-02 15:04:05.000000000 -0700")
		d.p.Printf("%s--- %s\t%s\n+++ %s\t%s\n", heading, nameA, now, nameB, now)
		d.unified(a, b, found)
	default:
		write(d.p, heading)
		d.normal(a, b, found)
	}
	return 1
}

func (d differ) comparable(lines []string) []string {
	keys := make([]string, len(lines))
	for i, line := range lines {
		if d.has("i") {
			line = strings.ToLower(line)
		}
		if d.has("w") {
			line = strings.Join(strings.Fields(line), "")
		} else if d.has("b") {
			line = strings.Join(strings.Fields("^"+line), " ")
		}
		keys[i] = line
	}
	return keys
}

func (d differ) lines(prefix string, lines []string) {
	var out strings.Builder
	for _, line := range lines {
		out.WriteString(prefix + line)
		if !strings.HasSuffix(line, "\n") {
			out.WriteString("\n\\ No newline at end of file\n")
		}
	}
	write(d.p, out.String())
}

func (d differ) normal(a, b []string, found []change) {
	span := func(from, to int) string {
		if to-from > 1 {
			return fmt.Sprintf("%d,%d", from+1, to)
		}
		return strconv.Itoa(to)
	}
	for _, c := range found {
		verb, divider := "c", "---\n"
		if c.fromA == c.toA {
			verb, divider = "a", ""
		} else if c.fromB == c.toB {
			verb, divider = "d", ""
		}
		d.p.Printf("%s%s%s\n", span(c.fromA, c.toA), verb, span(c.fromB, c.toB))
		d.lines("< ", a[c.fromA:c.toA])
		write(d.p, divider)
		d.lines("> ", b[c.fromB:c.toB])
	}
}

func (d differ) unified(a, b []string, found []change) {
	span := func(from, to int) string {
		if to-from == 1 {
			return strconv.Itoa(to)
		}
		return fmt.Sprintf("%d,%d", min(from+1, to), to-from)
	}
	for len(found) > 0 {
		n := 1
		for n < len(found) && found[n].fromA-found[n-1].toA-d.context <= d.context {
			n++
		}
		first, last := found[0], found[n-1]
		before, after := min(d.context, first.fromA), min(d.context, len(a)-last.toA)
		d.p.Printf("@@ -%s +%s @@\n", span(first.fromA-before, last.toA+after), span(first.fromB-before, last.toB+after))
		at := first.fromA - before
		for _, c := range found[:n] {
			d.lines(" ", a[at:c.fromA])
			d.lines("-", a[c.fromA:c.toA])
			d.lines("+", b[c.fromB:c.toB])
			at = c.toA
		}
		d.lines(" ", a[at:at+after])
		found = found[n:]
	}
}
