package simulator

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"tftutor/simulator/inspect"
	"tftutor/simulator/internal/shell/proc"
	"tftutor/simulator/internal/workbench/coach"
	"tftutor/simulator/terminal"
	"tftutor/simulator/world"
)

// trial is a script that has been run on a copy of the world.
type trial struct {
	before, after *world.World
	place         inspect.Place
	status        int
	output        string
	remarks       []Remark
}

// agreeable is a terminal that says yes when asked for one, and has no answer to anything else.
type agreeable struct {
	terminal.Recorder
	process  *proc.Process
	answered int
}

func (a *agreeable) ReadLine() (string, error) {
	question := a.All.String()[a.answered:]
	a.answered += len(question)
	if question = question[max(0, len(question)-400):]; strings.Contains(question, "'yes'") || strings.Contains(question, `"yes"`) {
		a.All.WriteString("yes\n")
		return "yes", nil
	}
	return "", io.EOF
}

func (a *agreeable) Interrupts() int {
	if a.process.Context.Err() != nil {
		return 2
	}
	return 0
}

// try runs a script in a copy of the session, which has its aliases but not its history.
func (s *Session) try(p *proc.Process, script string) trial {
	w := p.World.Clone()
	copied := &Session{
		world: w.Clone(), options: Options{RemarksAside: true, Start: s.options.Start}, onTrial: true,
		history: newHistory(w), coach: coach.New(w), variables: maps.Clone(s.variables),
	}
	copied.coach.Learn(s.coach)
	copied.coach.Excuse = s.coach.Excuse
	copied.shell = s.shell.Fork(copied.programs())
	screen := &agreeable{process: p}
	status := copied.Run(script, screen)
	return trial{
		before: w, after: copied.world, place: copied.variables.place(copied.world, w.Dir),
		status: status, output: screen.All.String(), remarks: copied.remarks,
	}
}

// differences lists what came (+), changed (~) and went (-), by name.
func differences[V comparable](before, after map[string]V) []string {
	var lines []string
	all := maps.Clone(before)
	maps.Copy(all, after)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		old, was := before[name]
		now, is := after[name]
		switch {
		case !was:
			lines = append(lines, "+ "+name)
		case !is:
			lines = append(lines, "- "+name)
		case old != now:
			lines = append(lines, "~ "+name)
		}
	}
	return lines
}

func (t trial) cloud() []string {
	read := func(w *world.World) map[string]world.Object {
		objects := map[string]world.Object{}
		for _, o := range w.Cloud.List("") {
			if name := o.Type + " " + o.ID; !inspect.Plumbing(o) {
				if birth := t.before.Cloud.Birth(o.Type, o.ID); birth != 0 && birth != w.Cloud.Birth(o.Type, o.ID) {
					name += " (made anew)"
				}
				objects[name] = o
			}
		}
		return objects
	}
	return differences(read(t.before), read(t.after))
}

func (t trial) state() (lines []string) {
	read := func(w *world.World) (string, map[string]inspect.Object) {
		folder, objects := inspect.Open(w, t.place), map[string]inspect.Object{}
		backend, _ := folder.Backend()
		all, _ := folder.Objects()
		for _, o := range all {
			objects[o.Address] = o
		}
		return backend.Location, objects
	}
	from, before := read(t.before)
	to, after := read(t.after)
	if from != to {
		return []string{"now " + to, fmt.Sprintf("objects in it: %d", len(after))}
	}
	return differences(before, after)
}

// files leaves out what Terraform keeps for itself, which the other rows speak of.
func (t trial) files() []string {
	changed := t.before.Diff(t.after).Files()
	read := func(w *world.World) map[string]string {
		texts := map[string]string{}
		for _, file := range changed {
			if text, err := w.Files.Read(file); err == nil && !strings.Contains(file, "/.terraform/") && !strings.HasSuffix(file, ".backup") {
				texts[strings.Replace(strings.TrimPrefix(file, t.before.Dir+"/"), world.Home+"/", "~/", 1)] = text
			}
		}
		return texts
	}
	return differences(read(t.before), read(t.after))
}

func (t trial) nextPlan() []string {
	changes, err := inspect.Open(t.after, t.place).Plan()
	if err != nil {
		return []string{"fails: " + err.Error()}
	}
	var lines []string
	for _, c := range changes {
		lines = append(lines, c.Action+" "+c.Address)
	}
	if lines == nil {
		return []string{"no changes"}
	}
	return lines
}

// said returns the lines of the output that sum it up, or else its last few.
func (t trial) said() []string {
	var all, headlines []string
	for line := range strings.Lines(t.output) {
		if line = strings.TrimSpace(strings.Trim(line, "│╷╵─\n")); line == "" {
			continue
		}
		all = append(all, line)
		if slices.ContainsFunc([]string{"Error: ", "Plan: ", "No changes.", "Apply complete!", "Destroy complete!", "Terraform has been successfully"},
			func(start string) bool { return strings.HasPrefix(line, start) }) {
			headlines = append(headlines, line)
		}
	}
	if headlines != nil {
		return headlines
	}
	return all[max(0, len(all)-4):]
}

// few cuts a list short, and words an empty one.
func few(lines []string, none string) []string {
	const most = 8
	switch {
	case len(lines) == 0:
		return []string{none}
	case len(lines) > most:
		return append(lines[:most-1:most-1], fmt.Sprintf("and %d more", len(lines)-most+1))
	}
	return lines
}
