package engine_test

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/cloud/services"
	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/builtin"
	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/engine"
	"tftutor/simulator/internal/terraform/events"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/internal/terraform/provider"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/internal/terraform/state"
	"tftutor/simulator/internal/terraform/workdir"
	"tftutor/simulator/world"
)

// edit is a row of a table: before is applied, and then after is planned. In flags and in want,
// addresses leave out "terraform_data.".
//
// The wanted values are those of real Terraform, on the releases on each side of 1.6 and 1.12.
// Check a new row with tools/record, and never take it from the engine.
type edit struct {
	name, before, after string
	flags               string
	// since is the first release that the row is for.
	since string
	// want is read as each table says. An error is "Error: TITLE".
	want []string
}

func block(header string, lines ...string) string {
	return header + " {\n" + strings.Join(lines, "\n") + "\n}\n"
}

func data(name string, lines ...string) string {
	return block(fmt.Sprintf(`resource "terraform_data" %q`, name), lines...)
}

// module calls a module that has one resource, named inner.
func module(name string, lines ...string) string {
	return block(fmt.Sprintf("module %q", name), append(lines, `source = "./child"`)...)
}

func lifecycle(lines ...string) string { return block("lifecycle", lines...) }

func short(address fmt.Stringer) string {
	return strings.ReplaceAll(address.String(), "terraform_data.", "")
}

// fixture is a world with the built-in provider, and the state so far.
type fixture struct {
	*testing.T
	world    *world.World
	state    *state.State
	reported []events.Event
}

// eachEdit calls check for each row and release, once before is applied.
func eachEdit(t *testing.T, edits []edit, check func(*fixture, edit)) {
	releases := release.Names()
	for _, e := range edits {
		for _, version := range releases[slices.Index(releases, cmp.Or(e.since, releases[0])):] {
			t.Run(e.name+"/"+version, func(t *testing.T) {
				f := &fixture{T: t, world: world.New()}
				f.world.Terraform = version
				if failures := f.apply(e.before, ""); len(failures) > 0 && !strings.Contains(e.before, failingProvisioner) {
					t.Fatal(failures)
				}
				check(f, e)
			})
		}
	}
}

// failingProvisioner makes a creation fail, and leaves the object tainted.
const failingProvisioner = `provisioner "local-exec" { command = "exit 1" }`

func (f *fixture) load(source string) (*engine.Engine, hcl.Diagnostics) {
	dir := workdir.Open(f.world, services.Cloud{}, f.world.Dir, nil)
	if err := cmp.Or(f.world.Files.MkdirAll(dir.Path("child")), dir.Write("child/main.tf", data("inner")), dir.Write("main.tf", source)); err != nil {
		f.Fatal(err)
	}
	root, diags := dir.Root()
	tree, more := dir.Loader().Tree(root, func(_ *config.Config, call *config.ModuleCall, _ addr.Module) (string, hcl.Diagnostics) {
		return path.Clean(call.Source), nil
	})
	e := dir.Engine(f.Context(), tree, provider.Set{addr.BuiltIn: builtin.New()})
	e.Report = func(event events.Event) { f.reported = append(f.reported, event) }
	if diags = append(diags, more...); diags.HasErrors() {
		return e, diags
	}
	return e, e.Validate()
}

// plan returns a nil plan after an error.
func (f *fixture) plan(source, flags string) (*engine.Engine, *plan.Plan, []string) {
	e, diags := f.load(source)
	if diags.HasErrors() {
		return nil, nil, errorTitles(diags)
	}
	p, diags := e.Plan(f.state, f.options(e, flags))
	if diags.HasErrors() {
		return nil, nil, errorTitles(diags)
	}
	return e, p, nil
}

func (f *fixture) apply(source, flags string) (failures []string) {
	e, p, failures := f.plan(source, flags)
	if p == nil {
		return failures
	}
	f.reported = nil
	applied, diags := e.Apply(p, nil)
	f.state = applied
	return errorTitles(diags)
}

func (f *fixture) options(e *engine.Engine, flags string) engine.PlanOptions {
	var options engine.PlanOptions
	for flag := range strings.FieldsSeq(flags) {
		name, value, _ := strings.Cut(flag, "=")
		switch name {
		case "-destroy":
			options.Mode = plan.Destroy
		case "-target":
			options.Targets = append(options.Targets, f.address(value))
		case "-replace":
			options.Replace = append(options.Replace, f.address(value).Instance)
		case "-parallelism":
			if _, err := fmt.Sscan(value, &e.Parallelism); err != nil {
				f.Fatal(err)
			}
		default:
			f.Fatalf("unknown flag %s", flag)
		}
	}
	return options
}

func (f *fixture) address(text string) addr.Target {
	if !strings.HasPrefix(text, "module.") {
		text = "terraform_data." + text
	}
	target, diags := addr.ParseTargetString(text)
	if diags.HasErrors() {
		f.Fatal(diags)
	}
	return target
}

func errorTitles(diags hcl.Diagnostics) []string {
	var titles []string
	for _, d := range diags {
		if d.Severity == hcl.DiagError {
			// The members of a cycle, which follow a colon, come in any order.
			title, _, _ := strings.Cut(d.Summary, ":")
			titles = append(titles, "Error: "+title)
		}
	}
	return slices.Compact(titles)
}

func (f *fixture) expect(got, want []string) {
	f.Helper()
	if !slices.Equal(got, want) {
		f.Errorf("got  %q\nwant %q", got, want)
	}
}
