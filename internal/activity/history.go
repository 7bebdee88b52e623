package activity

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tftutor/simulator"
)

const (
	// historySeparator is the one byte that cannot be typed into a command.
	historySeparator = "\x00"
	historySize      = 1000
	longestCommand   = 16 << 10
)

// History is the commands typed on this machine, the oldest first. Any goroutine may use it.
type History struct {
	// learner is nil in a script.
	learner *Learner
	// private keeps new commands out of the store.
	private bool

	mu     sync.Mutex
	stored []string
	// unstored holds the commands of a private history.
	unstored []string
}

// ScriptHistory returns the history command for a script, which like bash's has none.
func ScriptHistory() simulator.Command { return (&History{private: true}).command() }

// Load reads the stored commands again, since other shells add to them.
func (h *History) Load() {
	data, err := h.learner.store.Get(historyKey)
	h.learner.noteRead(err)
	h.mu.Lock()
	defer h.mu.Unlock()
	h.stored = splitHistory(data)
}

// Commands returns the history.
func (h *History) Commands() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Concat(h.stored, h.unstored)
}

// add remembers a line, unless it starts with a space, as under bash's HISTCONTROL=ignoreboth.
func (h *History) add(line string) {
	if strings.TrimSpace(line) == "" || strings.HasPrefix(line, " ") || len(line) > longestCommand {
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.private {
		h.unstored = remember(h.unstored, line)
		return
	}
	h.stored = remember(h.stored, line)
	// A line is not worth keeping for later, when history -c may have come between.
	_ = h.learner.store.Change(historyKey, func(old []byte) []byte { return joinHistory(remember(splitHistory(old), line)) })
}

// Matching returns each different command that has a phrase, whatever its case, the newest first.
func (h *History) Matching(phrase string) (found []string) {
	phrase = strings.ToLower(phrase)
	for _, command := range slices.Backward(h.Commands()) {
		if strings.Contains(strings.ToLower(command), phrase) && !slices.Contains(found, command) {
			found = append(found, command)
		}
	}
	return found
}

func (h *History) command() simulator.Command {
	return simulator.Command{Name: "history", Summary: "list earlier commands; -c forgets them all, -d NUMBER one", Run: h.run}
}

func (h *History) run(call simulator.Call) int {
	if h.learner != nil {
		h.Load() // forget writes the rest back, and another instance may have erased it
	}
	commands, args := h.Commands(), call.Args
	number := -1
	if len(args) > 0 {
		if n, err := strconv.Atoi(args[len(args)-1]); err == nil {
			number = n
		}
	}
	var err error
	switch {
	case len(args) == 0:
		printHistory(call, commands, len(commands))
	case len(args) == 1 && number >= 0:
		printHistory(call, commands, number)
	case len(args) == 1 && slices.Contains([]string{"-c", "-cw", "-wc"}, args[0]):
		err = h.forget(func(int) bool { return true })
	case len(args) == 1 && slices.Contains([]string{"-w", "-a"}, args[0]):
		// Each line is written as it is entered.
	case len(args) == 2 && args[0] == "-d" && number >= 1 && number <= len(commands):
		err = h.forget(func(i int) bool { return i == number-1 })
	case len(args) == 2 && args[0] == "-d":
		err = fmt.Errorf("%s: history position out of range", args[1])
	default:
		fmt.Fprintln(call.Stderr, "history: usage: history [-c] [-d NUMBER] [HOW-MANY]")
		return 2
	}
	if err != nil {
		fmt.Fprintln(call.Stderr, "history:", err)
		return 1
	}
	return 0
}

func printHistory(call simulator.Call, commands []string, last int) {
	for i := max(len(commands)-last, 0); i < len(commands); i++ {
		fmt.Fprintf(call.Stdout, "%5d  %s\n", i+1, commands[i])
	}
}

// forget removes commands by their place. They may hold secrets, so they go from the backups too.
func (h *History) forget(doomed func(index int) bool) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	keep := func(commands []string, offset int) (kept []string) {
		for i, command := range commands {
			if !doomed(offset + i) {
				kept = append(kept, command)
			}
		}
		return kept
	}
	h.unstored = keep(h.unstored, len(h.stored))
	h.stored = keep(h.stored, 0)
	if h.learner == nil {
		return nil
	}
	if err := h.learner.store.Erase(historyKey); err != nil || len(h.stored) == 0 {
		return err
	}
	return h.learner.store.Put(historyKey, joinHistory(h.stored))
}

func splitHistory(data []byte) []string {
	if len(data) == 0 {
		return nil
	}
	return strings.Split(string(data), historySeparator)
}

func joinHistory(commands []string) []byte {
	return []byte(strings.Join(commands[max(len(commands)-historySize, 0):], historySeparator))
}

func remember(commands []string, command string) []string {
	commands = slices.Compact(append(commands, command))
	return commands[max(len(commands)-historySize, 0):]
}
