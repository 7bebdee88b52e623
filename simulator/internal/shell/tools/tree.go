package tools

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"tftutor/simulator/internal/shell/proc"
	"tftutor/simulator/world"
)

// Tree draws folders.
func Tree(p *proc.Process) (status int) {
	o, ok := usage{options: "a d L= I= noreport", lacks: "ACDfFghiJlnNopPqQrRsStuUvxX"}.parse(p)
	if !ok {
		return 1
	}
	levels, err := o.count("L", math.MaxInt)
	if err != nil {
		return report(p, err)
	}
	hidden := func(info world.Info) bool {
		ignored := slices.ContainsFunc(strings.Split(o.value("I"), "|"), func(glob string) bool { return globMatches(glob, info.Name()) })
		return ignored || (strings.HasPrefix(info.Name(), ".") && !o.has("a")) || (o.has("d") && !info.IsDir())
	}
	folders, files := 0, 0
	var draw func(info world.Info, indent string, levels int)
	draw = func(info world.Info, indent string, levels int) {
		if !info.IsDir() {
			files++
			return
		}
		folders++
		if levels == 0 || stopped(p) {
			return
		}
		content, _ := p.World.Files.List(info.Path)
		content = slices.DeleteFunc(content, hidden)
		for i, inner := range content {
			branch, stem := "├── ", "│   "
			if i == len(content)-1 {
				branch, stem = "└── ", "    "
			}
			p.Printf("%s%s%s\n", indent, branch, inner.Name())
			draw(inner, indent+stem, levels-1)
		}
	}
	if len(o.operands) == 0 {
		o.operands = []string{"."}
	}
	for _, name := range o.operands {
		if info, exists := stat(p, name); exists {
			p.Printf("%s\n", name)
			draw(info, "", levels)
		} else {
			p.Printf("%s  [error opening dir]\n", name)
			status = 2
		}
	}
	summary := plural(folders, "directory", "directories")
	if !o.has("d") {
		summary += ", " + plural(files, "file", "files")
	}
	if !o.has("noreport") {
		p.Printf("\n%s\n", summary)
	}
	return status
}

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}
