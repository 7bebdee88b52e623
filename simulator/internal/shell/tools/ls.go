package tools

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tftutor/simulator/internal/shell/proc"
	"tftutor/simulator/world"
)

const (
	// listWidth fits beside the other panes of an 80-column screen.
	listWidth = 72
	blockSize = 4096
)

type listed struct {
	name string
	info world.Info
}

type lister struct {
	p *proc.Process
	options
	started bool
}

// Ls lists folders: in rows on a screen, and one name a line anywhere else.
func Ls(p *proc.Process) (status int) {
	o, ok := usage{
		options: "a|all A|almost-all l 1 h|human-readable d|directory R|recursive r|reverse F|classify p S color?",
		lacks:   "bBcCDfgGHiIkLmnNoqQstTuUvwxXZ",
	}.parse(p)
	if !ok {
		return 2
	}
	if len(o.operands) == 0 {
		o.operands = []string{"."}
	}
	var files, folders []listed
	for _, name := range o.operands {
		switch info, exists := stat(p, name); {
		case !exists:
			fail(p, "cannot access '%s': No such file or directory", name)
			status = 2
		case info.IsDir() && !o.has("d"):
			folders = append(folders, listed{name, info})
		default:
			files = append(files, listed{name, info})
		}
	}
	l := lister{p: p, options: o, started: len(files) > 0}
	l.print(l.sorted(files))
	for _, folder := range l.sorted(folders) {
		l.folder(folder)
	}
	return status
}

func (l *lister) sorted(items []listed) []listed {
	slices.SortFunc(items, func(a, b listed) int {
		if l.has("S") {
			return cmp.Or(shownSize(b.info)-shownSize(a.info), strings.Compare(a.name, b.name))
		}
		return strings.Compare(a.name, b.name)
	})
	if l.has("r") {
		slices.Reverse(items)
	}
	return items
}

func (l *lister) folder(folder listed) {
	if l.started {
		write(l.p, "\n")
	}
	l.started = true
	if len(l.operands) > 1 || l.has("R") {
		l.p.Printf("%s:\n", folder.name)
	}
	var items []listed
	if l.has("a") {
		parent, _ := l.p.World.Files.Stat(path.Dir(folder.info.Path))
		items = []listed{{".", folder.info}, {"..", parent}}
	}
	content, _ := l.p.World.Files.List(folder.info.Path)
	for _, info := range content {
		if l.has("a") || l.has("A") || !strings.HasPrefix(info.Name(), ".") {
			items = append(items, listed{info.Name(), info})
		}
	}
	if l.has("l") {
		blocks := 0
		for _, item := range items {
			blocks += (shownSize(item.info) + blockSize - 1) / blockSize
		}
		if l.has("h") {
			l.p.Printf("total %s\n", humanSize(blocks*blockSize))
		} else {
			l.p.Printf("total %d\n", blocks*blockSize/1024)
		}
	}
	l.print(l.sorted(items))
	for _, item := range items {
		if l.has("R") && item.info.IsDir() && item.name != "." && item.name != ".." && !stopped(l.p) {
			l.folder(listed{below(l.p, folder.name, item.info), item.info})
		}
	}
}

func (l *lister) print(items []listed) {
	names, sizes, sizeWidth := make([]string, len(items)), make([]string, len(items)), 0
	for i, item := range items {
		names[i], sizes[i] = item.name, strconv.Itoa(shownSize(item.info))
		if item.info.IsDir() && (l.has("F") || l.has("p")) {
			names[i] += "/"
		} else if l.has("F") && item.info.Mode&0o111 != 0 {
			names[i] += "*"
		}
		if l.has("h") {
			sizes[i] = humanSize(shownSize(item.info))
		}
		sizeWidth = max(sizeWidth, len(sizes[i]))
	}
	if l.has("l") {
		for i, item := range items {
			names[i] = fmt.Sprintf("%s 1 learner learner %*s %s %s",
				item.info.Mode, sizeWidth, sizes[i], l.p.World.Clock.Format("Jan _2 15:04"), names[i])
		}
	} else if !l.has("1") && l.p.OnTerminal() {
		names = inColumns(names)
	}
	writeLines(l.p, names)
}

// inColumns lays names out down as many columns as fit.
func inColumns(names []string) []string {
	for height := max(1, len(names)*3/listWidth); height < len(names); height++ {
		rows, total := make([]string, height), 0
		for column := range slices.Chunk(names, height) {
			start := total
			for i, name := range column {
				if total = max(total, start+utf8.RuneCountInString(name)+2); total <= listWidth+2 {
					rows[i] = fmt.Sprintf("%-*s%s", start, rows[i], name)
				}
			}
		}
		if total <= listWidth+2 {
			return rows
		}
	}
	return names
}

func shownSize(info world.Info) int {
	if info.IsDir() {
		return blockSize
	}
	return info.Size
}

func humanSize(bytes int) string {
	size, unit := float64(bytes)/1024, "K"
	if size >= 1024 {
		size, unit = size/1024, "M"
	}
	switch {
	case bytes < 1024:
		return strconv.Itoa(bytes)
	case size < 10:
		return fmt.Sprintf("%.1f%s", math.Ceil(size*10)/10, unit)
	}
	return fmt.Sprintf("%.0f%s", math.Ceil(size), unit)
}
