package engine_test

import (
	"strings"
	"testing"

	"tftutor/simulator/internal/terraform/plan"
)

// checkPlan wants a line for each object that is not left alone: its address, action, reason and old address.
func checkPlan(f *fixture, e edit) {
	actions := map[plan.Action]string{
		plan.Create: "+", plan.Update: "~", plan.Delete: "-", plan.DeleteThenCreate: "-/+", plan.CreateThenDelete: "+/-", plan.Forget: "forget",
	}
	_, p, got := f.plan(e.after, e.flags)
	if p != nil {
		for _, change := range p.Visible() {
			line := short(change.Addr) + " " + actions[change.Action] + " " + string(change.Reason)
			if change.Moved() {
				line += " from " + short(change.PrevAddr)
			}
			got = append(got, strings.Join(strings.Fields(line), " "))
		}
	}
	f.expect(got, e.want)
}

const createFirst = "create_before_destroy = true"

func TestUpdateOrReplace(t *testing.T) {
	follower := data("b", lifecycle("replace_triggered_by = [terraform_data.a]"))
	protected := lifecycle("prevent_destroy = true")
	eachEdit(t, []edit{
		{name: "nothing changed", before: data("a", "input = 1"), after: data("a", "input = 1")},
		{name: "an argument that updates", before: data("a", "input = 1"), after: data("a", "input = 2"), want: []string{"a ~"}},
		{name: "an argument that replaces", before: data("a"), after: data("a", "triggers_replace = 1"),
			want: []string{"a -/+ replace_because_cannot_update"}},
		{name: "create_before_destroy", before: data("a"), after: data("a", "triggers_replace = 1", lifecycle(createFirst)),
			want: []string{"a +/- replace_because_cannot_update"}},
		{name: "create_before_destroy spreads to dependencies",
			before: data("a") + data("b", "input = terraform_data.a.id"),
			after:  data("a", "triggers_replace = 1") + data("b", "input = terraform_data.a.id", lifecycle(createFirst)),
			want:   []string{"a +/- replace_because_cannot_update", "b ~"}},
		{name: "but not to dependents",
			before: data("a") + data("b", "triggers_replace = terraform_data.a.id"),
			after:  data("a", "triggers_replace = 1", lifecycle(createFirst)) + data("b", "triggers_replace = terraform_data.a.id"),
			want:   []string{"a +/- replace_because_cannot_update", "b -/+ replace_because_cannot_update"}},
		{name: "depends_on passes no change on",
			before: data("a") + data("b", "depends_on = [terraform_data.a]"),
			after:  data("a", "triggers_replace = 1") + data("b", "depends_on = [terraform_data.a]"),
			want:   []string{"a -/+ replace_because_cannot_update"}},
		{name: "tainted", before: data("a", failingProvisioner), after: data("a"), want: []string{"a -/+ replace_because_tainted"}},
		{name: "tainted and requested", before: data("a", failingProvisioner), after: data("a"), flags: "-replace=a",
			want: []string{"a -/+ replace_because_tainted"}},
		{name: "requested", before: data("a", "count = 2"), after: data("a", "count = 2"), flags: "-replace=a[1]",
			want: []string{"a[1] -/+ replace_by_request"}},
		{name: "requested and forced", before: data("a"), after: data("a", "triggers_replace = 1"), flags: "-replace=a",
			want: []string{"a -/+ replace_by_request"}},
		{name: "requested without its key", before: data("a", "count = 2"), after: data("a", "count = 2"), flags: "-replace=a"},
		{name: "requested before it exists", after: data("a"), flags: "-replace=a", want: []string{"a +"}},
		{name: "triggered by an update", before: data("a") + follower, after: data("a", "input = 1") + follower,
			want: []string{"a ~", "b -/+ replace_by_triggers"}},
		{name: "not triggered by a creation", before: data("b"), after: data("a") + follower, want: []string{"a +"}},
		{name: "not triggered by an attribute that stays", before: data("a") + data("b"),
			after: data("a", "input = 1") + data("b", lifecycle("replace_triggered_by = [terraform_data.a.id]")), want: []string{"a ~"}},
		{name: "an ignored argument does not replace", before: data("a"),
			after: data("a", "input = 1", "triggers_replace = 1", lifecycle("ignore_changes = [triggers_replace]")), want: []string{"a ~"}},
		{name: "ignoring all", before: data("a"), after: data("a", "input = 1", "triggers_replace = 1", lifecycle("ignore_changes = all"))},
		{name: "prevent_destroy allows an update", before: data("a"), after: data("a", "input = 1", protected), want: []string{"a ~"}},
		{name: "prevent_destroy refuses a replacement", before: data("a"), after: data("a", "triggers_replace = 1", protected),
			want: []string{"Error: Instance cannot be destroyed"}},
		{name: "prevent_destroy refuses a lower count", before: data("a", "count = 2"), after: data("a", "count = 1", protected),
			want: []string{"Error: Instance cannot be destroyed"}},
		{name: "prevent_destroy goes with its block", before: data("a", protected), want: []string{"a - delete_because_no_resource_config"}},
	}, checkPlan)
}

func TestInstances(t *testing.T) {
	badCount, badForEach := []string{"Error: Invalid count argument"}, []string{"Error: Invalid for_each argument"}
	eachEdit(t, []edit{
		{name: "count", after: data("a", "count = 2"), want: []string{"a[0] +", "a[1] +"}},
		{name: "count of none", after: data("a", "count = 0")},
		{name: "count as text", after: data("a", `count = "1"`), want: []string{"a[0] +"}},
		{name: "a set has each key once", after: data("a", `for_each = toset(["y", "x", "y"])`), want: []string{`a["x"] +`, `a["y"] +`}},
		{name: "a map may have unknown values", after: data("a") + data("b", "for_each = { x = terraform_data.a.id }"), want: []string{"a +", `b["x"] +`}},
		{name: "modules", after: module("m", "count = 2"), want: []string{"module.m[0].inner +", "module.m[1].inner +"}},
		{name: "a lower count drops the last",
			before: data("a", "count = 2", `input = ["x", "y"][count.index]`), after: data("a", "count = 1", `input = ["y"][count.index]`),
			want: []string{"a[0] ~", "a[1] - delete_because_count_index"}},
		{name: "a dropped key leaves the rest", before: data("a", "for_each = { x = 1, y = 2 }"), after: data("a", "for_each = { y = 2 }"),
			want: []string{`a["x"] - delete_because_each_key`}},
		{name: "count becomes for_each", before: data("a", "count = 1"), after: data("a", `for_each = toset(["0"])`),
			want: []string{"a[0] - delete_because_wrong_repetition", `a["0"] +`}},
		{name: "a dropped module instance", before: module("m", "count = 2"), after: module("m", "count = 1"),
			want: []string{"module.m[1].inner - delete_because_no_module"}},
		{name: "negative count", after: data("a", "count = -1"), want: badCount},
		{name: "fractional count", after: data("a", "count = 1.5"), want: badCount},
		{name: "null count", after: data("a", "count = null"), want: badCount},
		{name: "unknown count", after: data("a") + data("b", "count = length(terraform_data.a.id)"), want: badCount},
		{name: "a list", after: data("a", `for_each = ["x"]`), want: badForEach},
		{name: "unknown keys", after: data("a") + data("b", "for_each = toset([terraform_data.a.id])"), want: badForEach},
		{name: "sensitive keys", after: data("a", "for_each = sensitive({ x = 1 })"), want: badForEach},
		{name: "a set of numbers", after: data("a", "for_each = toset([1])"), want: []string{"Error: Invalid for_each set argument"}},
	}, checkPlan)
}

func moved(from, to string) string { return block("moved", "from = "+from, "to = "+to) }

func TestMoves(t *testing.T) {
	const a, b, c = "terraform_data.a", "terraform_data.b", "terraform_data.c"
	eachEdit(t, []edit{
		{name: "a rename without a block", before: data("a"), after: data("b"), want: []string{"a - delete_because_no_resource_config", "b +"}},
		{name: "a rename", before: data("a"), after: data("b") + moved(a, b), want: []string{"b from a"}},
		{name: "with nothing to move", after: data("b") + moved(a, b), want: []string{"b +"}},
		{name: "with an update", before: data("a"), after: data("b", "input = 1") + moved(a, b), want: []string{"b ~ from a"}},
		{name: "keys go along", before: data("a", "count = 2"), after: data("b", "count = 2") + moved(a, b), want: []string{"b[0] from a[0]", "b[1] from a[1]"}},
		{name: "a chain in any order", before: data("a"), after: data("c") + moved(b, c) + moved(a, b), want: []string{"c from a"}},
		{name: "count is added", before: data("a"), after: data("a", "count = 2"), want: []string{"a[0] from a", "a[1] +"}},
		{name: "count is dropped", before: data("a", "count = 2"), after: data("a"), want: []string{"a from a[0]", "a[1] - delete_because_wrong_repetition"}},
		{name: "for_each implies no move", before: data("a"), after: data("a", "for_each = { x = 1 }"),
			want: []string{"a - delete_because_wrong_repetition", `a["x"] +`}},
		{name: "a block wins over the implied move", before: data("a"), after: data("a", "count = 2") + moved(a, a+"[1]"), want: []string{"a[0] +", "a[1] from a"}},
		{name: "an index becomes a key", before: data("a", "count = 1"), after: data("a", "for_each = { x = 1 }") + moved(a+"[0]", a+`["x"]`),
			want: []string{`a["x"] from a[0]`}},
		{name: "into a module", before: data("a"), after: module("m") + moved(a, "module.m.terraform_data.inner"), want: []string{"module.m.inner from a"}},
		{name: "a whole module", before: module("m", "count = 1"), after: module("n", "count = 1") + moved("module.m", "module.n"),
			want: []string{"module.n[0].inner from module.m[0].inner"}},
		{name: "to no block", before: data("a"), after: moved(a, b), want: []string{"b - delete_because_no_move_target from a"}},
		{name: "onto an object that exists", before: data("a") + data("b"), after: data("b") + moved(a, b), want: []string{"a - delete_because_no_resource_config"}},
		{name: "from a block that is still there", before: data("a"), after: data("a") + data("b") + moved(a, b), want: []string{"Error: Moved object still exists"}},
		{name: "to two places", before: data("a"), after: data("b") + data("c") + moved(a, b) + moved(a, c), want: []string{"Error: Ambiguous move statements"}},
		{name: "in a circle", before: data("a"), after: moved(a, b) + moved(b, a), want: []string{"Error: Cyclic dependency in move statements"}},
		{name: "removed forgets", since: "1.12", before: data("a"), after: block("removed", "from = "+a, lifecycle("destroy = false")),
			want: []string{"a forget delete_because_no_resource_config"}},
		{name: "removed destroys", since: "1.12", before: data("a"), after: block("removed", "from = "+a, lifecycle("destroy = true")),
			want: []string{"a - delete_because_no_resource_config"}},
	}, checkPlan)
}

func TestTargets(t *testing.T) {
	chain := data("a") + data("b", "input = terraform_data.a.id") + data("c", "input = terraform_data.b.id") + data("other")
	eachEdit(t, []edit{
		{name: "a plan takes in dependencies", after: chain, flags: "-target=b", want: []string{"a +", "b +"}},
		{name: "a destroy takes in dependents", before: chain, after: chain, flags: "-destroy -target=b", want: []string{"b -", "c -"}},
		{name: "one instance", after: data("a", "count = 2"), flags: "-target=a[1]", want: []string{"a[1] +"}},
		{name: "a module", after: module("m", "count = 2") + module("m2"), flags: "-target=module.m", want: []string{"module.m[0].inner +", "module.m[1].inner +"}},
		{name: "nothing of that name", after: chain, flags: "-target=absent"},
	}, checkPlan)
}
