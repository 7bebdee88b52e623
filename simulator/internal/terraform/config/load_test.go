// The rules in these tables are those of Terraform's documentation, and the titles those of real
// Terraform. Check a new row with tools/record.
package config_test

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/lang"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/world"
)

type files = map[string]string

// load reads files as a root module of the default release. A semicolon in them stands for a line end.
func load(t *testing.T, sources files) (*config.Module, hcl.Diagnostics) {
	t.Helper()
	w := world.New()
	for name, source := range sources {
		name = world.Resolve(w.Dir, name)
		if err := w.Files.MkdirAll(path.Dir(name)); err != nil {
			t.Fatal(err)
		}
		if err := w.Files.Write(name, strings.ReplaceAll(source, ";", "\n")); err != nil {
			t.Fatal(err)
		}
	}
	r, _ := release.Parse(w.Terraform)
	return (&config.Loader{Files: &w.Files, Dir: w.Dir, Parser: lang.NewParser(r)}).Module(".")
}

func resource(body string) string { return `resource "terraform_data" "a" {;` + body + ";};" }

func onlyResource(m *config.Module) *config.Resource {
	return m.Resources[addr.Resource{Type: "terraform_data", Name: "a"}]
}

func asJSON(value cty.Value) string {
	encoded, _ := ctyjson.SimpleJSONValue{Value: value}.MarshalJSON()
	return string(encoded)
}

func constant(expression hcl.Expression) string {
	value, _ := expression.Value(nil)
	return asJSON(value)
}

// contents lists a body's arguments x and y, and its blocks rule and tag with theirs.
func contents(body hcl.Body) string {
	content, _, _ := body.PartialContent(&hcl.BodySchema{
		Attributes: []hcl.AttributeSchema{{Name: "x"}, {Name: "y"}},
		Blocks:     []hcl.BlockHeaderSchema{{Type: "rule"}, {Type: "tag"}, {Type: "dynamic", LabelNames: []string{"type"}}},
	})
	var parts []string
	for name, attribute := range content.Attributes {
		parts = append(parts, name+"="+constant(attribute.Expr))
	}
	for _, block := range content.Blocks {
		parts = append(parts, block.Type+"{"+contents(block.Body)+"}")
	}
	slices.Sort(parts)
	return strings.Join(parts, " ")
}

func TestWhichFilesAreRead(t *testing.T) {
	sources := files{"b.tf.json": "{}"}
	for _, name := range []string{"a.tf", "override.tf", ".hidden.tf", "a.tf~", "#a.tf#", "a.tf.bak", "A.TF", "a.tfvars", "a.json", "sub/c.tf"} {
		sources[name] = ""
	}
	module, diags := load(t, sources)
	if want := []string{"a.tf", "b.tf.json", "override.tf"}; diags.HasErrors() || !slices.Equal(module.FileNames, want) {
		t.Errorf("got %v and %v, want %v", module.FileNames, diags, want)
	}
}

func TestOverrideFilesApplyLastAndByName(t *testing.T) {
	module, diags := load(t, files{
		"z.tf":               "locals {; a = 0; b = 0; c = 0; d = 0; }",
		"a_override.tf":      "locals {; a = 1; b = 1; c = 1; }",
		"b_override.tf.json": `{"locals": {"a": 2, "b": 2}}`,
		"override.tf":        "locals { a = 3 }",
	})
	for name, want := range map[string]string{"a": "3", "b": "2", "c": "1", "d": "0"} {
		if got := constant(module.Locals[name].Expr); got != want || diags.HasErrors() {
			t.Errorf("local.%s: got %s and %v, want %s", name, got, diags, want)
		}
	}
}

func TestOverrideMerging(t *testing.T) {
	body := func(m *config.Module) string { return contents(onlyResource(m).Body) }
	variable := func(m *config.Module) string { return asJSON(m.Variables["v"].Default) }
	for _, row := range []struct {
		name, base, override string
		read                 func(*config.Module) string
		want                 string
	}{
		{"an argument replaces its match", resource("x = 1; y = 1"), resource("x = 2"), body, "x=2 y=1"},
		{"an argument is added", resource("x = 1"), resource("y = 2"), body, "x=1 y=2"},
		{"a map is replaced whole", resource("x = { a = 1 }"), resource("x = { b = 2 }"), body, `x={"b":2}`},
		{"a block replaces all of its type", resource("rule { x = 1 }; rule { x = 2 }; tag { x = 3 }"), resource("rule { y = 4 }"), body, "rule{y=4} tag{x=3}"},
		{"a dynamic block counts as its type", resource("rule { x = 1 }"), resource(`dynamic "rule" {}`), body, "dynamic{}"},
		{"count", resource("count = 1"), resource("count = 2"), func(m *config.Module) string { return constant(onlyResource(m).Count) }, "2"},
		{"lifecycle merges by argument", resource("lifecycle {; create_before_destroy = true; prevent_destroy = true; }"), resource("lifecycle { prevent_destroy = false }"),
			func(m *config.Module) string {
				return fmt.Sprint(onlyResource(m).CreateBeforeDestroy, onlyResource(m).PreventDestroy)
			}, "true false"},
		{"provisioners are replaced whole", resource(`provisioner "file" {}; provisioner "remote-exec" {}`), resource(`provisioner "local-exec" {}`),
			func(m *config.Module) string {
				return fmt.Sprint(onlyResource(m).Provisioners[0].Type, " ", len(onlyResource(m).Provisioners))
			}, "local-exec 1"},
		{"a new type converts the default", `variable "v" { default = "1" }`, `variable "v" { type = number }`, variable, "1"},
		{"a new default takes the type", `variable "v" { type = string }`, `variable "v" { default = 1 }`, variable, `"1"`},
		{"an output keeps its value", `output "o" { value = 1 }`, `output "o" { sensitive = true }`,
			func(m *config.Module) string {
				return fmt.Sprint(constant(m.Outputs["o"].Expr), " ", m.Outputs["o"].Sensitive)
			}, "1 true"},
		{"a module call keeps its inputs", `module "m" {; source = "./a"; x = 1; }`, `module "m" { source = "./b" }`,
			func(m *config.Module) string { return m.Calls["m"].Source + " " + contents(m.Calls["m"].Body) }, "./b x=1"},
		{"providers match by alias", `provider "aws" { x = 1 }; provider "aws" {; alias = "west"; x = 1; }`, `provider "aws" {; alias = "west"; x = 2; }`,
			func(m *config.Module) string {
				return contents(m.Providers[addr.LocalProvider{Name: "aws"}].Body) + " " + contents(m.Providers[addr.LocalProvider{Name: "aws", Alias: "west"}].Body)
			}, "x=1 x=2"},
		{"a backend is replaced whole", `terraform {; backend "s3" { x = 1 }; }`, `terraform {; backend "local" { y = 2 }; }`,
			func(m *config.Module) string { return m.Backend.Type + " " + contents(m.Backend.Body) }, "local y=2"},
		{"required_version is replaced", `terraform { required_version = "0.12" }`, `terraform { required_version = ">= 1.0" }`,
			func(m *config.Module) string {
				return fmt.Sprint(m.RequiredVersions[0].Required, " ", len(m.RequiredVersions))
			}, ">= 1.0 1"},
		{"required_providers merges by entry", `terraform {; required_providers {; a = { source = "x/a" }; b = { source = "x/b" }; }; }`,
			`terraform {; required_providers { b = { source = "y/b" } }; }`,
			func(m *config.Module) string { return m.ProviderFor("a").Short() + " " + m.ProviderFor("b").Short() }, "x/a y/b"},
	} {
		t.Run(row.name, func(t *testing.T) {
			module, diags := load(t, files{"main.tf": row.base, "override.tf": row.override})
			if diags.HasErrors() {
				t.Fatal(diags)
			}
			if got := row.read(module); got != row.want {
				t.Errorf("got %s, want %s", got, row.want)
			}
		})
	}
}

func TestRefusedDeclarations(t *testing.T) {
	const condition = `{; condition = var.v != ""; error_message = "No."; }`
	for _, row := range []struct{ main, override, want string }{
		{"", resource(""), "Missing resource to override"},
		{"", `variable "v" {}`, "Missing base variable declaration to override"},
		{"", `output "o" { value = 1 }`, "Missing base output definition to override"},
		{"", `locals { a = 1 }`, "Missing base local value definition to override"},
		{"", `module "m" {}`, "Missing module call to override"},
		{"", `provider "aws" { alias = "west" }`, "Missing base provider configuration for override"},
		{"", `moved {; from = t.a; to = t.b; }`, "Cannot override 'moved' blocks"},
		{resource(""), resource("depends_on = [t.b]"), "Unsupported override"},
		{`variable "v" {}`, `variable "v" {; validation ` + condition + "; }", "Can't override validation blocks"},
		{`variable "v" { default = "a" }`, `variable "v" { type = number }`, "Invalid default value for variable"},
		{resource("") + resource(""), "", `Duplicate resource "terraform_data" configuration`},
		{`variable "v" {}; variable "v" {}`, "", "Duplicate variable declaration"},
		{`locals { a = 1 }; locals { a = 2 }`, "", "Duplicate local value definition"},
		{`provider "aws" {}; provider "aws" {}`, "", "Duplicate provider configuration"},
		{`terraform {; backend "s3" {}; backend "local" {}; }`, "", "Duplicate backend configuration"},
		{resource("count = 1; for_each = {}"), "", `Invalid combination of "count" and "for_each"`},
		{resource("lifecycle { prevent_destroy = var.v }"), "", "Variables not allowed"},
		{`variable "count" {}`, "", "Invalid variable name"},
		{`variable "v" {; nullable = false; default = null; }`, "", "Invalid default value for variable"},
		{`output "o" {}`, "", "Missing required argument"},
	} {
		if _, diags := load(t, files{"main.tf": row.main, "override.tf": row.override}); !diags.HasErrors() || diags[0].Summary != row.want {
			t.Errorf("%s with the override %s: got %v, want %s", row.main, row.override, diags, row.want)
		}
	}
}
