package command

import (
	"path"
	"slices"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/engine"
	"tftutor/simulator/internal/terraform/events"
	"tftutor/simulator/internal/terraform/tftest"
	"tftutor/simulator/internal/terraform/workdir"
)

func runTest(r *run) int {
	if r.usageFailed() {
		return exitError
	}
	if r.args.Text("cloud-run") != "" {
		return r.fail(diag.NotSimulated("running tests in " + r.dir.Release.CloudName()))
	}
	r.startStream()
	tree, diags := r.dir.Config()
	if r.failed(diags) || r.failed(r.dir.AddTests(tree, testDirectory(r))) {
		return exitError
	}
	installed, diags := r.dir.ProvidersWithoutBackend()
	if r.failed(diags) || r.failed(r.dir.CheckRequirements(tree, installed)) {
		return exitError
	}
	given, diags := r.dir.Variables(r.args.Options)
	if r.failed(diags) {
		return exitError
	}
	op := newOperationView(r).op
	op.Providers = installed
	op.Use(tree)
	e := op.Engine
	e.Report = func(events.Event) {}
	view := testView{run: r, renderer: r.renderer(installed)}
	files := filterTests(r, tree.Tests)
	view.abstract(files)
	for _, file := range files {
		view.runFile(&tftest.Runner{File: file, Engine: *e, Variable: testVariable(r, given, file)})
	}
	return view.conclude()
}

func testDirectory(r *run) string {
	if r.args.Given("test-directory") {
		return r.args.Text("test-directory")
	}
	return "tests"
}

func filterTests(r *run, files []*config.TestFile) []*config.TestFile {
	filters := r.args.List("filter")
	if len(filters) == 0 {
		return files
	}
	for _, name := range filters {
		if !slices.ContainsFunc(files, func(f *config.TestFile) bool { return f.Name == name }) {
			r.note("There is no test file " + name + ", and Terraform does not say so. Give its path from the working directory, such as tests/main.tftest.hcl.")
		}
	}
	return slices.DeleteFunc(slices.Clone(files), func(f *config.TestFile) bool { return !slices.Contains(filters, f.Name) })
}

func testVariable(r *run, given workdir.Variables, file *config.TestFile) func(string, *config.Variable) (engine.Input, hcl.Diagnostics) {
	beside, diags := r.dir.TestVariables(path.Dir(file.Name))
	r.add(diags...)
	return func(name string, declared *config.Variable) (engine.Input, hcl.Diagnostics) {
		value, ok := beside[name]
		if !ok {
			if value, ok = given[name]; !ok {
				return engine.Input{}, nil
			}
		}
		if declared == nil {
			declared = &config.Variable{Name: name, Literal: true}
		}
		inputs, diags := r.dir.Inputs(workdir.Variables{name: value}, map[string]*config.Variable{name: declared})
		return inputs[name], diags
	}
}
