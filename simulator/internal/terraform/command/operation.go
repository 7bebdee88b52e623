package command

import (
	"fmt"
	"maps"
	"strconv"
	"strings"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/backend"
	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/engine"
	"tftutor/simulator/internal/terraform/events"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/internal/terraform/provider"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/internal/terraform/render"
	"tftutor/simulator/internal/terraform/state"
	"tftutor/simulator/internal/terraform/workdir"
)

// operation is what the commands that run the engine have loaded.
type operation struct {
	*run
	// destroyed holds the instances that a destroy has counted.
	destroyed map[addr.Instance]bool

	store     *backend.Store
	providers provider.Set
	given     workdir.Variables

	// The rest is set by begin.
	stored *state.State
	tree   *config.Config
	engine *engine.Engine
	inputs map[string]engine.Input
	done   render.Tally
	// attempts counts the changes that ended, well or badly.
	attempts int
}

// newOperation connects to the backend and gathers the variables. It returns nil after an error.
func (r *run) newOperation() *operation {
	store, installed := r.connect()
	if store == nil {
		return nil
	}
	given, diags := r.dir.Variables(r.args.Options)
	if r.failed(diags) {
		return nil
	}
	return &operation{run: r, store: store, providers: installed, given: given}
}

// hasConfiguration reports whether the working directory has any configuration file.
func (r *run) hasConfiguration() bool {
	root, _ := r.dir.Root()
	return root != nil && len(root.FileNames) > 0
}

// lockAndRead takes the lock and reads the state. The caller defers end, whatever it returns.
func (o *operation) lockAndRead(lockedFor string) bool {
	if !o.lock(o.store, lockedFor) {
		return false
	}
	var err error
	if o.stored, err = o.open(o.store); err != nil {
		o.failToLoad("error loading state: ", err)
	}
	return err == nil
}

// begin is lockAndRead, and then loads the configuration in a folder.
func (o *operation) begin(lockedFor, folder string) bool {
	if !o.lockAndRead(lockedFor) {
		return false
	}
	tree, diags := o.dir.ConfigAt(folder)
	if o.failed(diags) || o.failed(o.dir.CheckLocks(tree)) {
		return false
	}
	o.use(tree)
	return true
}

// end releases the lock. A run that is killed leaves a remote lock behind, as in life.
func (o *operation) end() {
	if o.Terminal.Interrupts() < 2 || o.store.Local() != nil {
		o.unlock(o.store)
	}
}

func (o *operation) use(tree *config.Config) {
	o.tree, o.engine = tree, o.newEngine(tree, o.providers)
	o.facts.Config = tree
	report := o.engine.Report
	o.engine.Report = func(e events.Event) {
		o.follow(e)
		switch {
		case e.Addr.Mode != addr.Managed:
		case e.Kind == events.Finished:
			o.count(e)
			o.attempts++
		case e.Kind == events.Failed:
			o.attempts++
		case e.Kind == events.Imported:
			o.done.Import++
		}
		report(e)
	}
}

// newEngine returns an engine that reports to the terminal, and runs provisioners in the shell.
// count adds a finished change to the tally. An older release's destroy counts an instance once,
// however many deposed objects went with it.
func (o *operation) count(e events.Event) {
	if o.done.Operation == "destroy" && !o.dir.Release.Has(release.DeposedObjectsCounted) {
		if o.destroyed[e.Addr.Instance] {
			return
		}
		o.destroyed[e.Addr.Instance] = true
	}
	o.done.Count(e.Action)
}

func (r *run) newEngine(tree *config.Config, installed provider.Set) *engine.Engine {
	e := r.dir.Engine(r.Context, tree, installed)
	e.Cwd, e.Host.Note, e.Pause, e.Stopping, e.Exec = r.Dir, r.note, r.Terminal.Pause, r.stopping, r.exec
	if limit := r.args.Number("parallelism"); limit > 0 {
		e.Parallelism = limit
	}
	renderer := r.renderer(installed)
	e.Report = func(event events.Event) {
		r.stopping()
		r.logEvent(event)
		if text := renderer.Progress(event); r.streaming {
			r.streamEvent(event, text)
		} else if text != "" {
			r.Printf("%s", text)
		}
	}
	return e
}

func (r *run) renderer(installed provider.Set) render.Renderer {
	return render.Renderer{Providers: installed, Release: r.dir.Release}
}

func (r *run) exec(script, dir string, env map[string]string) (string, int) {
	var output strings.Builder
	child := *r.Process
	child.Dir, child.Env = dir, maps.Clone(r.Env)
	child.Stdin, child.Stdout, child.Stderr = nil, &output, &output
	maps.Copy(child.Env, env)
	status := r.Shell(&child, script)
	return output.String(), status
}

// readVariables asks for missing values and evaluates them all.
func (o *operation) readVariables() bool {
	o.askForVariables()
	inputs, diags := o.dir.Inputs(o.given, o.tree.Variables)
	o.inputs = inputs
	return !o.failed(append(diags, workdir.MissingValues(inputs, o.tree.Variables)...))
}

// plan validates and plans. After an error the plan is partial, or nil.
func (o *operation) plan(options engine.PlanOptions) (*plan.Plan, bool) {
	if !o.readVariables() || o.failed(o.dir.CheckRequirements(o.tree, o.providers)) || !o.canReadState(options.Mode) {
		return nil, false
	}
	o.logWalk("validate", o.providers)
	if o.failed(o.engine.Validate()) {
		return nil, false
	}
	o.logf(logInfo, "backend/local: plan calling Plan")
	o.logWalk("plan", o.providers)
	options.Variables = o.inputs
	p, diags := o.engine.Plan(o.stored, options)
	failed := o.failed(diags)
	if o.stopped() || !o.haveProviders(o.providers, providersOf(o.stored)) {
		return nil, false
	}
	if !failed {
		o.facts.Plan = p
	}
	return p, !failed && p != nil
}

// canReadState checks that the providers which the state names are installed. Before 1.12's check
// of them all, planning needs only those of objects without a block: elsewhere the block's takes over.
func (o *operation) canReadState(mode plan.Mode) bool {
	checksAll := o.dir.Release.Has(release.StateProvidersChecked)
	lacking := o.stored.Clone()
	maps.DeleteFunc(lacking.Objects, func(at addr.Object, object *state.Object) bool {
		return o.providers[object.Provider.Provider] != nil || !checksAll && o.tree.Resource(at.Resource) != nil
	})
	if len(lacking.Objects) == 0 {
		return true
	}
	if mode == plan.Destroy {
		return o.haveProviders(o.providers, providersOf(lacking))
	}
	at := lacking.Addresses()[0]
	source, title := lacking.Objects[at].Provider.Provider, "Missing required provider"
	if !checksAll {
		title = fmt.Sprintf("failed to read schema for %s in %s: failed to instantiate provider %[2]q to obtain schema: unavailable provider %[2]q", at.Instance, source)
	}
	o.add(diag.Error(title, "The state has resources of the provider %s, which is not installed. Even destroying them needs it. Run \"terraform init\".", source))
	return false
}

func (o *operation) showPlan(p *plan.Plan) {
	if o.streaming {
		o.streamPlan(p)
	} else {
		o.Printf("%s", o.renderer(o.providers).Plan(p))
	}
}

func (r *run) showOutputs(s *state.State) {
	if r.streaming {
		r.emit("outputs", "Outputs: "+strconv.Itoa(len(s.Outputs)), fields{"outputs": outputMessages(s.Outputs, false)})
	} else if len(s.Outputs) > 0 {
		r.Printf("\nOutputs:\n\n%s", render.Outputs(s.Outputs))
	}
}
