package tools

import (
	"errors"
	"fmt"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"tftutor/simulator/internal/shell/proc"
)

// maxFindWords keeps the recursion over an expression shallow.
const maxFindWords = 1000

type findTest func(item listed) bool

type finder struct {
	p    *proc.Process
	args []string

	minDepth, maxDepth int
	depthFirst, acts   bool
	pruned             bool
	// batches run the commands of -exec ... + once the walk is over.
	batches []func()
	status  int
}

// Find walks folders, in the order of names.
func Find(p *proc.Process) int {
	f := &finder{p: p, args: p.Args[1:], maxDepth: math.MaxInt}
	var roots []string
	for len(f.args) > 0 && !strings.HasPrefix(f.args[0], "-") && f.args[0] != "!" && f.args[0] != "(" {
		roots, f.args = append(roots, f.args[0]), f.args[1:]
	}
	if len(roots) == 0 {
		roots = []string{"."}
	}
	if len(f.args) > maxFindWords {
		return fail(p, "over tftutor's limit of 1,000 words in an expression")
	}
	test, err := f.alternatives()
	if err == nil && len(f.args) > 0 {
		err = errors.New("you have too many ')'")
	}
	if err != nil {
		return report(p, err)
	}
	for _, root := range roots {
		if info, exists := stat(p, root); exists {
			f.walk(listed{root, info}, 0, test)
		} else {
			f.status = fail(p, "'%s': No such file or directory", root)
		}
	}
	for _, run := range f.batches {
		run()
	}
	return f.status
}

func (f *finder) walk(item listed, depth int, test findTest) {
	visit := func() {
		if depth >= f.minDepth && test(item) && !f.acts {
			f.p.Printf("%s\n", item.name)
		}
	}
	f.pruned = false
	if f.depthFirst {
		defer visit()
	} else {
		visit()
	}
	if item.info.IsDir() && depth < f.maxDepth && !f.pruned && !stopped(f.p) {
		content, _ := f.p.World.Files.List(item.info.Path)
		for _, info := range content {
			f.walk(listed{below(f.p, item.name, info), info}, depth+1, test)
		}
	}
}

func (f *finder) take(words ...string) bool {
	if len(f.args) == 0 || !slices.Contains(words, f.args[0]) {
		return false
	}
	f.args = f.args[1:]
	return true
}

func (f *finder) alternatives() (findTest, error) {
	var all []findTest
	for len(f.args) > 0 && !slices.Contains([]string{")", "-o", "-or"}, f.args[0]) {
		f.take("-a", "-and")
		test, err := f.primary()
		if err != nil {
			return nil, err
		}
		all = append(all, test)
	}
	otherwise, err := findTest(func(listed) bool { return false }), error(nil)
	if f.take("-o", "-or") {
		otherwise, err = f.alternatives()
	}
	return func(item listed) bool {
		return !slices.ContainsFunc(all, func(test findTest) bool { return !test(item) }) || otherwise(item)
	}, err
}

func (f *finder) primary() (findTest, error) {
	if len(f.args) == 0 {
		return nil, errors.New("expected an expression")
	}
	word := f.args[0]
	f.args = f.args[1:]
	switch word {
	case "!", "-not":
		test, err := f.primary()
		return func(item listed) bool { return !test(item) }, err
	case "(":
		test, err := f.alternatives()
		if err == nil && !f.take(")") {
			err = errors.New("expected a ')'")
		}
		return test, err
	case "-empty":
		return func(item listed) bool { return item.info.Size == 0 && len(f.p.World.Files.Walk(item.info.Path)) == 0 }, nil
	case "-prune":
		return func(listed) bool { f.pruned = true; return true }, nil
	case "-print", "-print0":
		f.acts = true
		ending := map[string]string{"-print": "\n", "-print0": "\x00"}[word]
		return func(item listed) bool { write(f.p, item.name+ending); return true }, nil
	case "-delete":
		f.acts, f.depthFirst = true, true
		return f.remove, nil
	case "-exec":
		f.acts = true
		return f.exec()
	case "-name", "-iname", "-path", "-type", "-maxdepth", "-mindepth":
		if len(f.args) == 0 {
			return nil, fmt.Errorf("missing argument to `%s'", word)
		}
		value := f.args[0]
		f.args = f.args[1:]
		return f.comparison(word, value)
	}
	if strings.HasPrefix(word, "-") {
		return nil, proc.Unsupported("the test " + word)
	}
	return nil, fmt.Errorf("paths must precede expression: `%s' (is a pattern missing its quotes?)", word)
}

func (f *finder) comparison(word, value string) (findTest, error) {
	switch word {
	case "-name":
		return func(item listed) bool { return globMatches(value, path.Base(item.name)) }, nil
	case "-iname":
		return func(item listed) bool {
			return globMatches(strings.ToLower(value), strings.ToLower(path.Base(item.name)))
		}, nil
	case "-path":
		return func(item listed) bool { return globMatches(value, item.name) }, nil
	case "-type":
		if len(value) != 1 || !strings.Contains("fdlbcps", value) {
			return nil, fmt.Errorf("unknown argument to -type: %s", value)
		}
		return func(item listed) bool {
			return (value == "d" && item.info.IsDir()) || (value == "f" && !item.info.IsDir())
		}, nil
	}
	depth, err := strconv.Atoi(value)
	if err != nil || depth < 0 {
		return nil, fmt.Errorf("expected a positive decimal integer argument to %s, but got '%s'", word, value)
	}
	if word == "-maxdepth" {
		f.maxDepth = depth
	} else {
		f.minDepth = depth
	}
	return func(listed) bool { return true }, nil
}

func (f *finder) remove(item listed) bool {
	if item.name == "." {
		return true
	}
	if item.info.IsDir() && len(f.p.World.Files.Walk(item.info.Path)) > 0 {
		f.status = fail(f.p, "cannot delete '%s': Directory not empty", item.name)
		return false
	}
	f.p.World.Files.RemoveAll(item.info.Path)
	return true
}

func (f *finder) exec() (findTest, error) {
	end := slices.IndexFunc(f.args, func(word string) bool { return word == ";" || word == "+" })
	if end < 1 {
		return nil, errors.New("missing argument to `-exec'")
	}
	command, each := f.args[:end], f.args[end] == ";"
	f.args = f.args[end+1:]
	if each {
		return func(item listed) bool { return runCommand(f.p, substituted(command, "{}", item.name)) == 0 }, nil
	}
	var names []string
	f.batches = append(f.batches, func() {
		if len(names) > 0 && runCommand(f.p, slices.Concat(command[:end-1], names)) != 0 {
			f.status = 1
		}
	})
	return func(item listed) bool { names = append(names, item.name); return true }, nil
}
