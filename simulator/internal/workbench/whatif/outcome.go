package whatif

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"tftutor/simulator/inspect"
	"tftutor/simulator/internal/terraform/render"
	"tftutor/simulator/result"
	"tftutor/simulator/world"
)

// Outcome is what came of running a script on a copy of the world.
type Outcome struct {
	Before, After *world.World
	// Place is where, and with which variables, the state is read and the next plan is made.
	Place     inspect.Place
	Status    int
	Terraform []result.Run
	// Remarks holds what the coach said.
	Remarks []string

	output string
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

func (o Outcome) cloud() []string {
	read := func(w *world.World) map[string]world.Object {
		objects := map[string]world.Object{}
		for _, object := range w.Cloud.List("") {
			if name := object.Type + " " + object.ID; !inspect.Plumbing(object) {
				if birth := o.Before.Cloud.Birth(object.Type, object.ID); birth != 0 && birth != w.Cloud.Birth(object.Type, object.ID) {
					name += " (made anew)"
				}
				objects[name] = object
			}
		}
		return objects
	}
	return differences(read(o.Before), read(o.After))
}

func (o Outcome) state() (lines []string) {
	read := func(w *world.World) (string, map[string]inspect.Object) {
		folder, objects := inspect.Open(w, o.Place), map[string]inspect.Object{}
		backend, _ := folder.Backend()
		all, _ := folder.Objects()
		for _, object := range all {
			objects[object.Address] = object
		}
		return backend.Location, objects
	}
	from, before := read(o.Before)
	to, after := read(o.After)
	if from != to {
		return []string{"now " + to, fmt.Sprintf("objects in it: %d", len(after))}
	}
	return differences(before, after)
}

// files leaves out what Terraform keeps for itself, which the other rows speak of.
func (o Outcome) files() []string {
	changed := o.Before.Diff(o.After).Files()
	read := func(w *world.World) map[string]string {
		texts := map[string]string{}
		for _, file := range changed {
			if text, err := w.Files.Read(file); err == nil && !strings.Contains(file, "/.terraform/") && !strings.HasSuffix(file, ".backup") {
				texts[strings.Replace(strings.TrimPrefix(file, o.Before.Dir+"/"), world.Home+"/", "~/", 1)] = text
			}
		}
		return texts
	}
	return differences(read(o.Before), read(o.After))
}

func (o Outcome) nextPlan() []string {
	changes, err := inspect.Open(o.After, o.Place).Plan()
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

// said sums up each run of Terraform. Where that gives nothing, it quotes the last few lines of the output.
func (o Outcome) said() (lines []string) {
	for _, run := range o.Terraform {
		lines = append(lines, summary(run)...)
	}
	if lines != nil {
		return lines
	}
	for line := range strings.Lines(o.output) {
		if text := strings.TrimSpace(strings.Trim(line, "│╷╵─\n")); text != "" {
			lines = append(lines, text)
		}
	}
	return lines[max(0, len(lines)-4):]
}

func summary(run result.Run) (lines []string) {
	switch plan := run.Plan; {
	case plan == nil:
	case !plan.HasChanges:
		lines = append(lines, "No changes.")
	case len(plan.Changes) > 0:
		lines = append(lines, "Plan: "+plan.Counts.String())
	case plan.Mode == result.RefreshOnlyMode:
		lines = append(lines, "Only the state changes.")
	default:
		lines = append(lines, "Only outputs change.")
	}
	for _, d := range run.Errors() {
		title, _, _ := strings.Cut(d.Summary, "\n")
		lines = append(lines, "Error: "+title)
	}
	switch {
	case run.Status != 0:
	case run.Apply != nil:
		done := run.Apply.Counts
		lines = append(lines, render.Tally{Operation: run.Command, Add: done.Add, Change: done.Change, Remove: done.Destroy, Import: done.Import}.String())
	case run.Providers != nil:
		lines = append(lines, "Terraform has been initialized.")
	}
	return lines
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
