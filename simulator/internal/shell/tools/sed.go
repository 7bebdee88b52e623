package tools

import (
	"slices"
	"strings"

	"tftutor/simulator/internal/shell/proc"
)

// Sed edits a stream of lines, or files in place.
func Sed(p *proc.Process) int {
	o, ok := usage{
		options: "n|quiet|silent e|expression= f|file= E|r|regexp-extended i|in-place? s|separate", lacks: "luz",
	}.parse(p)
	if !ok {
		return 1
	}
	scripts, names := o.values["e"], o.operands
	if o.has("f") && readEach(p, o.values["f"], "couldn't open file %s: %s", func(_, text string) { scripts = append(scripts, text) }) != 0 {
		return 1
	}
	if len(scripts) == 0 && len(names) == 0 {
		return fail(p, "usage: sed [OPTION]... SCRIPT [FILE]...")
	} else if len(scripts) == 0 {
		scripts, names = names[:1], names[1:]
		if scripts[0] == "" && o.has("i") {
			p.Notef("This is GNU sed, as on Linux: write -i without the '' that macOS needs.")
		}
	}
	commands, err := parseSed(strings.Join(scripts, "\n"), o.has("E"))
	if err != nil {
		return report(p, err)
	}
	if o.has("i") && len(names) == 0 {
		return fail(p, "no input files")
	}
	e := &streamEditor{p: p, commands: commands, quiet: o.has("n")}
	var all []string
	status := 2 * readEach(p, names, "can't read %s: %s", func(name, text string) {
		lines := slices.Collect(strings.Lines(text))
		switch {
		case e.err != nil || e.quit:
		case o.has("i"):
			e.inPlace(name, text, e.edit(lines), o.value("i"))
		case o.has("s"):
			write(p, e.edit(lines))
		default:
			all = append(all, lines...)
		}
	})
	write(p, e.edit(all))
	if e.err != nil {
		return report(p, e.err)
	}
	return max(status, e.status)
}
