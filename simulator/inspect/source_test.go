package inspect_test

import (
	"reflect"
	"testing"

	"tftutor/simulator/inspect"
	"tftutor/simulator/world"
)

func find(t *testing.T, files map[string]string, path string) []inspect.Source {
	t.Helper()
	w := world.New()
	for name, text := range files {
		if err := w.Files.Write(world.Resolve(w.Dir, name), text); err != nil {
			t.Fatal(err)
		}
	}
	found, err := inspect.Open(w, inspect.Place{}).Find(path)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

const nativeConfig = `
terraform {
  required_providers {
    aws = {source = "hashicorp/aws", version = ">= 5.0"}
  }
  backend "s3" { key = "a" }
}
variable "ports" {
  type    = list(number)
  default = [80, 443]
  validation {
    condition     = length(var.ports) > 0
    error_message = "Give \"one\"."
  }
}
locals {
  name  = "web-${lower("A")}-${var.env}"
  each  = [for p in var.ports : p + 1]
  maybe = "%{if var.on}a%{endif}"
  plain = "$${kept}"
}
provider "aws" {
  default_tags {
    tags = {Team = "web", "a b" = null, (var.key) = true}
  }
}
resource "aws_instance" "web" {
  provider  = aws.eu
  subnet_id = aws_subnet.app[0].id
  tags      = {Name = local.name}
  root_block_device { volume_size = 8 }
  dynamic "ebs_block_device" {
    for_each = var.disks
    content { device_name = ebs_block_device.key }
  }
  lifecycle { ignore_changes = [tags] }
  depends_on = [aws_vpc.main]
}
moved {
  from = aws_instance.old
  to   = aws_instance.web
}
`

const jsonConfig = `{
  "terraform": {"required_providers": {"aws": {"source": "hashicorp/aws", "version": ">= 5.0"}}, "backend": {"s3": {"key": "a"}}},
  "variable": {"ports": {"type": "list(number)", "default": [80, 443],
    "validation": {"condition": "${length(var.ports) > 0}", "error_message": "Give \"one\"."}}},
  "locals": {"name": "web-${lower(\"A\")}-${var.env}", "each": "${[for p in var.ports : p + 1]}",
    "maybe": "%{if var.on}a%{endif}", "plain": "$${kept}"},
  "provider": {"aws": {"default_tags": {"tags": {"Team": "web", "a b": null, "${var.key}": true}}}},
  "resource": {"aws_instance": {"web": {"//": "a comment", "provider": "aws.eu", "subnet_id": "${aws_subnet.app[0].id}",
    "tags": {"Name": "${local.name}"}, "root_block_device": [{"volume_size": 8}],
    "dynamic": {"ebs_block_device": {"for_each": "${var.disks}", "content": {"device_name": "${ebs_block_device.key}"}}},
    "lifecycle": {"ignore_changes": ["tags"]}, "depends_on": ["aws_vpc.main"]}}},
  "moved": [{"from": "aws_instance.old", "to": "aws_instance.web"}]
}`

func TestJSONReadsAsNativeSyntax(t *testing.T) {
	for _, path := range []string{
		"terraform", "terraform.backend.s3.key", "terraform.required_providers.aws.version", "variable.ports", "variable.*.validation",
		"locals.*", "provider.aws", "provider.aws.default_tags.tags.Team", "resource", "resource.*.*.tags.Name",
		"resource.*.*.root_block_device.volume_size", "resource.*.*.dynamic.ebs_block_device.content", "resource.*.*.lifecycle.ignore_changes", "moved",
	} {
		want := find(t, map[string]string{"main.tf": nativeConfig}, path)
		if got := find(t, map[string]string{"main.tf.json": jsonConfig}, path); len(want) == 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %+v\nwant %+v", path, got, want)
		}
	}
}

func TestFindMergesOverrideFiles(t *testing.T) {
	const web = `resource "aws_instance" "web" {` + "\n"
	for _, c := range []struct {
		file, text, path string
		want             []string
	}{
		{"override.tf", web + `subnet_id = "typed"` + "\n}", "resource.*.*.subnet_id", []string{`"typed"`}},
		{"override.tf", web + `ami = "a"` + "\n}", "resource.*.*.subnet_id", []string{"aws_subnet.app[0].id"}},
		{"a_override.tf", web + "lifecycle { prevent_destroy = true }\n}", "resource.*.*.lifecycle.*", []string{"true", "[tags]"}},
		{"override.tf", web + "ebs_block_device {}\n}", "resource.*.*.dynamic", nil},
		{"override.tf.json", `{"resource": {"aws_instance": {"web": {"root_block_device": {"encrypted": true}}}}}`, "resource.*.*.root_block_device", []string{"{encrypted=true}"}},
		{"override.tf.json", `{"resource": {"aws_instance": {"web": {"lifecycle": {"ignore_changes": "all"}}}}}`, "resource.*.*.lifecycle.*", []string{"all"}},
		{"override.tf", `locals { name = "fixed" }`, "locals.name", []string{`"fixed"`}},
		{"override.tf", "terraform {\ncloud {}\n}", "terraform.backend", nil},
		{"override.tf", "terraform {\nrequired_providers { aws = {version = \"4\"} }\n}", "terraform.required_providers.*.version", []string{`"4"`}},
		{".hidden.tf", `locals { other = 1 }`, "locals.other", nil},
	} {
		var got []string
		for _, source := range find(t, map[string]string{"main.tf": nativeConfig, c.file: c.text}, c.path) {
			got = append(got, source.Text)
		}
		if !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s with %s: got %q, want %q", c.path, c.text, got, c.want)
		}
	}
}
