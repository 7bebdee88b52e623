package tools

import (
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"tftutor/simulator/internal/shell/proc"
	"tftutor/simulator/world"
)

// Chmod changes permission bits. Only the execute bit has an effect: on running a script by name.
func Chmod(p *proc.Process) (status int) {
	// A mode such as -x looks like an option, so the arguments are read by hand.
	args := slices.DeleteFunc(slices.Clone(p.Args[1:]), func(arg string) bool { return arg == "-R" })
	recursive := len(args) < len(p.Args)-1
	if len(args) < 2 {
		return fail(p, "missing operand")
	}
	if _, ok := changedMode(0, args[0]); !ok && strings.HasPrefix(args[0], "-") {
		return report(p, proc.Unsupported("the option "+args[0]))
	} else if !ok {
		return fail(p, "invalid mode: '%s'", args[0])
	}
	for _, name := range args[1:] {
		info, exists := stat(p, name)
		if !exists {
			status = fail(p, "cannot access '%s': No such file or directory", name)
			continue
		}
		items := []world.Info{info}
		if recursive {
			items = append(items, p.World.Files.Walk(info.Path)...)
		}
		for _, item := range items {
			mode, _ := changedMode(item.Mode, args[0])
			if err := p.World.Files.Chmod(item.Path, mode); err != nil {
				status = report(p, err)
			}
		}
	}
	return status
}

// changedMode applies an octal mode, or a symbolic one such as u+x,go-w.
func changedMode(mode fs.FileMode, spec string) (fs.FileMode, bool) {
	if octal, err := strconv.ParseUint(spec, 8, 12); err == nil {
		return fs.FileMode(octal), true
	}
	bitsOf := func(letters string, table map[rune]fs.FileMode) (bits fs.FileMode) {
		for _, letter := range letters {
			bits |= table[letter]
		}
		return bits
	}
	for clause := range strings.SplitSeq(spec, ",") {
		at := strings.IndexAny(clause, "+-=")
		if at < 0 || strings.Trim(clause[:at], "ugoa") != "" || strings.Trim(clause[at+1:], "rwx") != "" {
			return 0, false
		}
		who := bitsOf(clause[:at], map[rune]fs.FileMode{'u': 0o700, 'g': 0o070, 'o': 0o007, 'a': 0o777})
		if who == 0 {
			who = 0o755 // What the usual umask leaves.
		}
		bits := who & bitsOf(clause[at+1:], map[rune]fs.FileMode{'r': 0o444, 'w': 0o222, 'x': 0o111})
		switch clause[at] {
		case '+':
			mode |= bits
		case '-':
			mode &^= bits
		default:
			mode = mode&^who | bits
		}
	}
	return mode, true
}
