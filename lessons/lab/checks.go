package lab

import (
	"fmt"
	"slices"
	"strings"

	"tftutor/simulator/inspect"
	"tftutor/simulator/world"
)

func (t *trial) config() string {
	sources, err := t.folder().Find(t.Config)
	if err != nil {
		return sentence("The configuration cannot be read: ", err)
	}
	var candidates []candidate
	for _, source := range sources {
		flaw := flawIn(source.Value, t.With)
		if text := t.flawInText(source.Text, withoutSpace); text != "" {
			flaw = "it " + text
		}
		if !t.Equals.IsZero() && !matches(t.wanted(), source.Value) {
			flaw = "it " + mismatch(t.wanted(), source.Value)
		}
		for _, wanted := range t.Refers {
			if !slices.ContainsFunc(source.References, func(reference string) bool { return covers(wanted, reference) }) {
				flaw = "it does not refer to " + wanted
			}
		}
		candidates = append(candidates, candidate{t.Config, flaw})
	}
	return t.tally(candidates, false, "The configuration", t.Config)
}

func (t *trial) file() string {
	dir := t.place(t.where).Dir
	pattern := world.Resolve(dir, t.File)
	var candidates []candidate
	for _, info := range t.now.Files.Walk("/") {
		if strings.Count(info.Path, "/") != strings.Count(pattern, "/") || !namesFile(pattern, info.Path) {
			continue
		}
		text, _ := t.now.Files.Read(info.Path) // a folder has none
		name := strings.TrimPrefix(info.Path, dir+"/")
		if flaw := (&Check{Lacks: t.Lacks}).flawInText(text, singleSpaced); flaw != "" {
			return name + " " + flaw + "."
		}
		candidates = append(candidates, candidate{name: name})
		if flaw := t.flawInText(text, singleSpaced); flaw != "" {
			candidates[len(candidates)-1].flaw = "it " + flaw
		}
	}
	return t.tally(candidates, false, "The folder", t.File)
}

func (t *trial) state() string {
	objects, err := t.folder().objects()
	if err != nil {
		return sentence("No state to look at: ", err)
	}
	var candidates []candidate
	for _, o := range objects {
		if !covers(t.State, o.Address) || o.Data && !strings.Contains("."+t.State, ".data.") {
			continue
		}
		flaw := flawInJSON(o.Attrs, t.With)
		switch {
		case t.Tainted != nil && *t.Tainted && !o.Tainted:
			flaw = "it is not tainted"
		case t.Tainted != nil && !*t.Tainted && o.Tainted:
			flaw = "it is tainted"
		case o.Deposed && !t.Absent:
			flaw = "a deposed object is still recorded"
		}
		candidates = append(candidates, candidate{o.Address, flaw})
	}
	what := t.State
	if what == "*" {
		what = "resources"
	}
	return t.tally(candidates, true, "The state", what)
}

func (t *trial) output() string {
	outputs, err := t.folder().Outputs()
	output, exists := outputs[t.Output]
	switch {
	case err != nil:
		return sentence("No state to look at: ", err)
	case exists && t.Absent:
		return fmt.Sprintf("The state has the output %s.", t.Output)
	case t.Absent:
	case !exists:
		return fmt.Sprintf("The state has no output %s. An output is recorded by apply.", t.Output)
	case t.Sensitive != nil && *t.Sensitive != output.Sensitive:
		return fmt.Sprintf("The output %s has sensitive = %t.", t.Output, output.Sensitive)
	case !t.Equals.IsZero() && !matches(t.wanted(), output.Value):
		return fmt.Sprintf("The output %s %s.", t.Output, mismatch(t.wanted(), output.Value))
	}
	return ""
}

func (t *trial) backend() string {
	backend, err := t.folder().Backend()
	switch flaw := flawIn(backend.Settings, t.With); {
	case err != nil:
		return sentence("The backend cannot be reached: ", err)
	case backend.Type != t.Backend:
		return fmt.Sprintf("The folder is set up for the %s backend, at %s.", backend.Type, backend.Location)
	case flaw != "":
		return fmt.Sprintf("As of the last init, the backend's %s.", flaw)
	}
	return ""
}

func (t *trial) selected() string {
	if name := t.now.open(t.place(Where{Dir: t.where.Dir})).Workspace(); name != t.Selected {
		return fmt.Sprintf("The selected workspace is %s.", name)
	}
	return ""
}

func (t *trial) workspaces() string {
	names, err := t.folder().Workspaces()
	if err != nil {
		return sentence("The workspaces cannot be listed: ", err)
	}
	var candidates []candidate
	for _, name := range names {
		if named(t.Workspaces, name) {
			candidates = append(candidates, candidate{name: "the workspace " + name})
		}
	}
	return t.tally(candidates, false, "The backend", "workspace "+t.Workspaces)
}

func (t *trial) lock() string {
	if _, err := t.folder().Backend(); err != nil {
		return sentence("The backend cannot be reached: ", err)
	}
	switch lock := t.folder().Lock(); {
	case lock != nil && t.Lock == "free":
		return fmt.Sprintf("The state is locked by %s.", lock.Who)
	case lock == nil && t.Lock == "held":
		return "The state is not locked."
	}
	return ""
}

func (t *trial) cloud() string {
	var fitting, nearest []candidate
	best := 1 // an object with nothing that is wanted is another one, not the right one gone wrong
	for _, o := range t.now.Cloud.List("") {
		if o.Type != t.Cloud && (!named(t.Cloud, o.Type) || inspect.Plumbing(o)) {
			continue
		}
		each := candidate{o.Type + " " + o.ID, flawInJSON(o.Attrs, t.With)}
		if each.flaw == "" {
			fitting = append(fitting, each)
		} else if shared := sharedWith(o.Attrs, t.With); shared >= best {
			nearest, best = []candidate{each}, shared+1
		}
	}
	if len(fitting) > 0 {
		nearest = nil
	}
	return t.tally(append(fitting, nearest...), false, "The cloud", t.Cloud)
}

func (t *trial) plan() string {
	changes, err := t.folder().changes()
	if err != nil {
		return sentence("terraform plan fails: ", err)
	}
	actions := map[string]any{}
	var proposed []string
	for _, change := range changes {
		isOutput := strings.HasPrefix(change.Address, "output.")
		if !isOutput {
			actions[change.Address] = change.Action
		}
		if t.Plan != "safe" || !isOutput && (change.Action == "destroy" || change.Action == "replace") {
			proposed = append(proposed, change.Action+" "+change.Address)
		}
	}
	switch {
	case t.Plan == "changes" && len(changes) == 0:
		return "A plan has no changes."
	case t.Plan == "changes" && (t.Equals.IsZero() || matches(t.wanted(), actions)), len(proposed) == 0:
		return ""
	}
	return fmt.Sprintf("A plan would %s.", some(proposed))
}

func (t *trial) expr() string {
	want := t.wanted()
	if t.Equals.IsZero() {
		want = true
	}
	switch value, err := t.folder().Eval(t.Expr); {
	case err != nil:
		return sentence(singleSpaced(t.Expr)+" cannot be evaluated: ", err)
	case !matches(want, value):
		return fmt.Sprintf("%s %s.", singleSpaced(t.Expr), mismatch(want, value))
	}
	return ""
}

// namesFile is named for a path. To Terraform a .tf.json file is a .tf file, so *.tf covers it too.
func namesFile(pattern, file string) bool {
	return named(pattern, file) || strings.HasSuffix(pattern, "*.tf") && named(pattern+".json", file)
}
