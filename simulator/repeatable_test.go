package simulator_test

import (
	"strings"
	"testing"
)

// Each script has several faults that come out of one Go map, of which the first is told.
func TestSeveralFaultsAreToldInOneOrder(t *testing.T) {
	write := func(name string, lines ...string) string {
		return "cat >" + name + " <<'E'\n" + strings.Join(lines, "\n") + "\nE\n"
	}
	const three = "a = 1\nb = 2\nc = 3"
	unknownArguments := write("main.tf", `resource "terraform_data" "x" {`, three, "}")
	damage := func(filter string) string {
		return "terraform apply -auto-approve; jq '" + filter + "' terraform.tfstate >new; mv new terraform.tfstate; terraform plan"
	}
	for want, script := range map[string]string{
		`"Unsupported argument"`:      unknownArguments + "terraform validate -json",
		`Error: Unsupported argument`: unknownArguments + "terraform plan -json",
		"A plan would fail":           unknownArguments + "xray",
		"dependency lock file":        write(".terraform.lock.hcl", three) + "echo >main.tf; terraform validate",
		"lifecycle argument": write("main.tf", `data "terraform_remote_state" "x" {`, "lifecycle {",
			"prevent_destroy = true", "create_before_destroy = true", "ignore_changes = all", "}", "}") + "terraform validate -json",
		"has no argument named": write("main.tf", `data "terraform_remote_state" "x" {`, `backend = "local"`, "config = {", three, "}", "}") + "terraform validate",
		"must be a constant": write("main.tf", "terraform {", "required_providers {", `terraform = { source = "terraform.io/builtin/terraform" }`, "}", "}",
			`output "o" { value = provider::terraform::decode_tfvars("a = x\nb = y\nc = z") }`) + "use 1.12; terraform plan",
		"does not fit its type":     write("main.tf", `output "a" { value = 1 }`, `output "b" { value = 1 }`, `output "c" { value = 1 }`) + damage(`.outputs[].value = "x"`),
		"do not fit the provider's": write("main.tf", `resource "terraform_data" "x" {}`) + damage(`.resources[0].instances[0].attributes[] = [1]`),
		"inconsistent final plan": write("main.tf", `resource "terraform_data" "x" {`, `input = file("f")`, `triggers_replace = file("f")`, "}") +
			"echo 1 >f; terraform plan -out=p; echo 2 >f; terraform apply p",
	} {
		first, _ := run(script)
		if said := strings.Join(strings.Fields(strings.ReplaceAll(first.All.String(), "│", "")), " "); !strings.Contains(said, want) {
			t.Errorf("no %q in:\n%s", want, first.All.String())
		}
		for range 30 {
			if again, _ := run(script); again.All.String() != first.All.String() {
				t.Errorf("%s: one run printed\n%s\nand another\n%s", want, first.All.String(), again.All.String())
				break
			}
		}
	}
}
