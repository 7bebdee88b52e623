package engine_test

import (
	"fmt"
	"testing"

	"tftutor/simulator/internal/terraform/events"
)

// checkOrder wants the operations one after another, each ending before the next begins, and then any error.
func checkOrder(f *fixture, e edit) {
	failures := f.apply(e.after, e.flags)
	if most := f.mostAtOnce(); most > 1 {
		f.Errorf("%d operations ran at once", most)
	}
	var got []string
	for _, event := range f.reported {
		if event.Kind == events.Started {
			got = append(got, event.Action.Verb()+" "+short(event.Addr.Instance))
		}
	}
	f.expect(append(got, failures...), e.want)
}

func (f *fixture) mostAtOnce() int {
	running, most := 0, 0
	for _, event := range f.reported {
		switch event.Kind {
		case events.Started:
			running++
		case events.Finished, events.Failed:
			running--
		}
		most = max(most, running)
	}
	return most
}

func TestOrderOfOperations(t *testing.T) {
	// The names are neither in the order of the dependencies nor against it.
	chain := data("app", "input = terraform_data.vpc.id") + data("dns", "depends_on = [terraform_data.app]") + data("vpc")
	updated, replaced := data("app", "input = terraform_data.vpc.id"), data("app", "triggers_replace = terraform_data.vpc.id")
	vpc, newVPC, newVPCFirst := data("vpc"), data("vpc", "triggers_replace = 1"), data("vpc", "triggers_replace = 1", lifecycle(createFirst))
	eachEdit(t, []edit{
		{name: "dependencies are created first", after: chain, want: []string{"create vpc", "create app", "create dns"}},
		{name: "through a local", after: data("app", "input = local.id") + block("locals", "id = terraform_data.vpc.id") + vpc, want: []string{"create vpc", "create app"}},
		{name: "through a resource with no instances",
			after: data("app", "depends_on = [terraform_data.none]") + data("none", "count = 0", "input = terraform_data.vpc.id") + vpc,
			want:  []string{"create vpc", "create app"}},
		{name: "around a module", after: data("app", "depends_on = [module.m]") + module("m", "depends_on = [terraform_data.vpc]") + vpc,
			want: []string{"create vpc", "create module.m.inner", "create app"}},
		{name: "destroy goes backwards", before: chain, after: chain, flags: "-destroy", want: []string{"destroy dns", "destroy app", "destroy vpc"}},
		{name: "the state keeps the order of deleted blocks", before: chain, want: []string{"destroy dns", "destroy app", "destroy vpc"}},
		{name: "a replacement destroys first", before: vpc + updated, after: newVPC + updated, want: []string{"destroy vpc", "create vpc", "update app"}},
		{name: "two replacements nest", before: vpc + replaced, after: newVPC + replaced, want: []string{"destroy app", "destroy vpc", "create vpc", "create app"}},
		{name: "create_before_destroy updates dependents in between", before: vpc + updated, after: newVPCFirst + updated,
			want: []string{"create vpc", "update app", "destroy vpc"}},
		{name: "create_before_destroy on the dependent", before: vpc + replaced,
			after: newVPC + data("app", "triggers_replace = terraform_data.vpc.id", lifecycle(createFirst)),
			want:  []string{"create vpc", "create app", "destroy app", "destroy vpc"}},
		{name: "create_before_destroy on the dependency", before: vpc + replaced, after: newVPCFirst + replaced,
			want: []string{"destroy app", "create vpc", "create app", "destroy vpc"}},
		{name: "a deleted dependency goes before the update", before: vpc + updated, after: data("app"), want: []string{"destroy vpc", "update app"}},
		{name: "unless it had create_before_destroy", before: newVPCFirst + updated, after: data("app"), want: []string{"update app", "destroy vpc"}},
		{name: "a deleted dependent goes before the update", before: vpc + updated, after: data("vpc", "input = 1"), want: []string{"destroy app", "update vpc"}},
		{name: "a failure stops its dependents", after: data("vpc", failingProvisioner) + updated, want: []string{"create vpc", "Error: local-exec provisioner error"}},
		{name: "a failed replacement keeps the old object", before: vpc,
			after: data("vpc", "triggers_replace = 1", failingProvisioner, lifecycle(createFirst)), want: []string{"create vpc", "Error: local-exec provisioner error"}},
		{name: "a cycle starts nothing", after: updated + data("vpc", "input = terraform_data.app.id") + data("other"), want: []string{"Error: Cycle"}},
	}, checkOrder)
}

// Real timing varies, so these figures are worked out: all that is ready runs, up to 10 operations or -parallelism.
func TestParallelism(t *testing.T) {
	many := data("a", "count = 12")
	eachEdit(t, []edit{
		{name: "by default", after: many, want: []string{"10 at once"}},
		{name: "one", after: many, flags: "-parallelism=1", want: []string{"1 at once"}},
		{name: "more than there is to do", after: many, flags: "-parallelism=50", want: []string{"12 at once"}},
		{name: "across resources", after: data("a") + data("b") + module("m"), want: []string{"3 at once"}},
		{name: "in a destroy", before: many, flags: "-destroy -parallelism=3", want: []string{"3 at once"}},
		{name: "a splat waits for every instance", after: data("a", "count = 3") + data("b", "count = 2", "input = terraform_data.a[*].id"),
			want: []string{"3 at once"}},
		{name: "an index waits for that instance alone", after: data("a", "count = 3") + data("b", "count = 2", "input = terraform_data.a[0].id"),
			want: []string{"4 at once"}},
	}, func(f *fixture, e edit) {
		failures := f.apply(e.after, e.flags)
		f.expect(append(failures, fmt.Sprint(f.mostAtOnce(), " at once")), e.want)
	})
}
