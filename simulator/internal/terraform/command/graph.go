package command

import (
	"slices"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/release"
)

func runGraph(r *run) int {
	if len(r.args.Operands) > 0 {
		return r.refuseUsage(noOperands)
	}
	kind := r.args.Text("type")
	switch {
	case kind == "eval" || kind == "validate":
		return r.fail(diag.Error("Graph type no longer available", "Use -type=plan, which shows the same dependencies."))
	case !slices.Contains([]string{"", "plan", "plan-refresh-only", "plan-destroy", "apply"}, kind):
		return r.fail(diag.Error("Unsupported graph type", "The types are plan, plan-refresh-only, plan-destroy and apply."))
	case kind == "plan-destroy" || kind == "apply" || r.args.Text("plan") != "":
		r.note("Not simulated: the graph of an apply or a destroy. This is the plan's graph, which a destroy follows backwards.")
	}
	o := connectOperation(r)
	if o == nil {
		return exitError
	}
	defer o.end()
	if !o.load("OperationTypeInvalid", ".") || o.failed(o.dir.CheckRequirements(o.op.Config, o.op.Providers)) {
		return exitError
	}
	var text string
	var diags hcl.Diagnostics
	if kind == "" && r.args.Text("plan") == "" && r.dir.Release.Has(release.ResourceOnlyGraph) {
		text, diags = o.op.Engine.ResourceGraph()
	} else {
		text, diags = o.op.Engine.FullGraph(o.op.State)
	}
	if diags.HasErrors() {
		r.add(diags...)
		if r.args.Bool("draw-cycles") {
			r.add(diag.NotSimulated("drawing a graph that has a cycle"))
		}
		return exitError
	}
	// Warnings would spoil the graph for the program that reads it.
	r.pending = nil
	r.Printf("%s\n", text)
	return 0
}
