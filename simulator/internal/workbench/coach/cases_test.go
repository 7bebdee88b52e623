package coach_test

// helpers are shell functions for the cases. tf writes main.tf from its arguments, a line each.
const helpers = `
tf() { printf '%s\n' "$@" > main.tf; }
up() { terraform init; terraform apply -auto-approve; }
A='resource "terraform_data" "a" { input = "one" }'
B='resource "terraform_data" "b" { input = terraform_data.a.id }'
AWS='provider "aws" { region = "eu-west-1" }'
VPC='resource "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }'
`

const (
	pair    = `tf "$A" "$B"; `
	drifted = `tf "$AWS" "$VPC"; up; ID=$(jq -r .resources[0].instances[0].attributes.id terraform.tfstate); `
	backend = `tf 'terraform {' 'backend "local" {}' '}' "$A" "$B"; terraform init -backend-config=path=dev.tfstate; terraform apply -auto-approve; `
	counted = `tf 'variable "names" {' 'type = list(string)' 'default = ["a", "b", "c"]' '}' 'resource "terraform_data" "n" {' 'count = length(var.names)' 'input = var.names[count.index]' '}'; up; `
	keyed   = `tf 'resource "terraform_data" "n" {' 'for_each = toset(["a"])' '}'; up; `
	failing = `tf "$A" 'resource "terraform_data" "b" {' 'input = terraform_data.a.id' 'provisioner "local-exec" { command = "exit $CODE" }' '}'; `
	guarded = `tf 'resource "terraform_data" "db" {' 'lifecycle { prevent_destroy = true }' '}' "$A"; up; `
	shared  = `cloud create aws_s3_bucket bucket=acme-tfstate; use 1.12; tf 'terraform {' 'backend "s3" {' 'bucket = "acme-tfstate"' 'key = "a"' ` +
		`'region = "us-east-1"' 'use_lockfile = true' '}' '}' "$A"; terraform init; `
	existing = `ID=$(cloud create aws_vpc cidr_block=10.0.0.0/16 --region eu-west-1); `
)

// A case runs setup, and then either the trap or a near miss. The remark must hold says.
type trapCase struct{ id, setup, trap, miss, says string }

func cases() []trapCase {
	return []trapCase{
		{"migration-overwrote-state", backend + `terraform init -reconfigure -backend-config=path=prod.tfstate; terraform apply -auto-approve`,
			`terraform init -force-copy -backend-config=path=dev.tfstate`, `terraform init -force-copy -backend-config=path=new.tfstate`, "Its 2 resources"},
		{"copy-declined", backend, `echo no | terraform init -migrate-state -backend-config=path=new.tfstate`,
			`echo yes | terraform init -migrate-state -backend-config=path=new.tfstate`, "new.tfstate, which is empty"},
		{"state-left-behind", backend + `cp dev.tfstate copy.tfstate`, `TF_CLI_ARGS_init=-reconfigure terraform init -backend-config=path=new.tfstate`,
			`terraform init -reconfigure -backend-config=path=copy.tfstate`, "Your 2 resources are still recorded in dev.tfstate"},
		{"variable-in-backend", ``, `tf 'terraform {' 'backend "local" { path = var.p }' '}'; terraform init`,
			`tf 'variable "v" { default = var.p }'; terraform init`, "-backend-config=path=VALUE"},
		{"lock-ignored", shared, `cloud lock --who sam@laptop; terraform apply -auto-approve -lock=false`, `terraform apply -auto-approve -lock=false`, "sam@laptop holds the lock"},
		{"saved-plan-ignores-options", pair + `terraform plan -out=p`, `terraform apply -target=terraform_data.a p`, `terraform apply -parallelism=1 p`, "ignored `-target`"},
		{"saved-plan-with-variables", `use 1.12; tf 'variable "v" {}' "$A"; terraform plan -var v=1 -out=p`, `terraform apply -var v=2 p`, `terraform apply -var v=1 p`, "when p was made"},
		{"stale-plan", pair + `terraform plan -out=p`, `terraform apply p; terraform apply p`, `terraform apply p`, "p was made from an earlier state"},
		{"speculative-plan", pair, `terraform plan > p; terraform apply p`, `terraform plan -out=p; terraform apply q`, "had no `-out`"},
		{"saved-plan-is-approval", pair + `terraform plan -out=p`, `terraform apply -auto-approve p`, `terraform apply -auto-approve`, "terraform show p"},
		{"input-false-is-not-approval", pair, `terraform apply -input=false`, `terraform apply -input=false -auto-approve`, "got no answer"},
		{"quotes-eaten", keyed, `terraform state show terraform_data.n["a"]`, `terraform state show 'terraform_data.n["b"]'`, `'terraform_data.n["a"]'`},
		{"quotes-eaten", keyed, `terraform plan -replace=terraform_data.n["a"]`, `terraform plan -replace='terraform_data.n[*]'`, `received terraform_data.n[a]`},
		{"quotes-eaten", `tf 'variable "l" { type = list(string) }'`, `terraform plan -var l=["a"]`, `terraform plan -var 'l=["a"]'`, "var.l"},
		{"no-rollback", failing, `export CODE=1; up`, `export CODE=0; up`, "what it did to terraform_data.a stands"},
		{"left-tainted", failing, `export CODE=1; up`, `tf "$AWS" "$VPC"; cloud fail aws_vpc; up`, "terraform_data.b was created"},
		{"count-index-shift", counted, `terraform plan -var 'names=["b","c"]'`, `terraform plan -var 'names=["a","b"]'`, "n[0] takes on the values that terraform_data.n[1] had"},
		{"count-index-shift", counted, `terraform plan -var 'names=["z","a","b","c"]'`, `terraform plan -var 'names=["x","b"]'`, "3 instances"},
		{"rekeyed-without-moved", counted + `tf 'resource "terraform_data" "n" {' 'for_each = toset(["a"])' 'input = each.key' '}'`, `terraform plan`,
			`terraform state mv 'terraform_data.n[0]' 'terraform_data.n["a"]'; terraform plan`, `to = terraform_data.n["a"]`},
		{"renamed-without-moved", `tf "$AWS" "$VPC"; up; sed -i s/main/core/ main.tf`, `terraform apply -auto-approve`,
			`sed -i s/10.0/10.9/ main.tf; terraform plan`, "Type `undo`, then add a `moved` block with `from = aws_vpc.main` and `to = aws_vpc.core`"},
		{"removed-block-destroys", `use 1.12; tf "$A"; up`, `tf 'removed { from = terraform_data.a }'; terraform plan`,
			`tf 'removed {' 'from = terraform_data.a' 'lifecycle { destroy = true }' '}'; terraform plan`, "destroys terraform_data.a"},
		{"prevent-destroy-bypassed", guarded, `tf "$A"; terraform plan`, `sed -i /prevent/d main.tf; tf "$A"; terraform plan`, "terraform_data.db had `prevent_destroy`"},
		{"import-replaces", existing + `tf "$AWS" "$VPC" 'import {' 'to = aws_vpc.main' "id = \"$ID\"" '}'; terraform init`,
			`sed -i s/10.0.0/10.1.0/ main.tf; terraform plan`, `terraform plan`, "on cidr_block"},
		{"creates-what-exists", drifted, `rm terraform.tfstate; terraform plan`, `terraform workspace new dev; terraform plan`, "already has one like it: vpc-"},
		{"target-matches-nothing", pair + `up`, `terraform plan -target=terraform_data.aa`, `terraform plan -target=terraform_data.a`, "Did you mean `terraform_data.a`?"},
		{"target-matches-nothing", counted, `terraform plan -target='terraform_data.n[7]'`, `terraform plan -target=terraform_data.n`, "terraform_data.n[7]"},
		{"replace-matches-nothing", counted, `terraform plan -replace=terraform_data.n`, `terraform plan -replace='terraform_data.n[0]'`, "`terraform_data.n[0]`"},
		{"destroy-target-takes-dependents", pair + `up`, `terraform plan -destroy -target=terraform_data.a`, `terraform plan -destroy -target=terraform_data.b`, "destroys terraform_data.b too"},
		{"work-left-pending", pair, `terraform apply -auto-approve -target=terraform_data.a`, `terraform apply -auto-approve -target=terraform_data.b`, "1 change waiting: terraform_data.b"},
		{"refresh-false-hides-drift", drifted, `cloud rm $ID; terraform plan -refresh=false`, `terraform plan -refresh=false`, "aws_vpc.main changed outside"},
		{"refresh-only-plan-writes-nothing", drifted, `cloud set $ID tags.A=b; terraform plan -refresh-only`, `terraform plan -refresh-only`, "drift in aws_vpc.main"},
		{"drift-reverted", drifted, `cloud set $ID tags.A=b; terraform plan`, `tf "$AWS" 'resource "aws_vpc" "main" {' 'cidr_block = "10.0.0.0/16"' 'tags = { A = "b" }' '}'; terraform plan`, "tags of aws_vpc.main"},
		{"state-rm-leaves-orphan", drifted, `terraform state rm aws_vpc.main`, `terraform state rm -dry-run aws_vpc.main`, "The block is still there"},
		{"secret-in-state", ``, `tf 'resource "random_password" "db" { length = 9 }'; up`, `tf 'resource "random_string" "db" { length = 9 }'; up`, "random_password.db.result is now in terraform.tfstate"},
		{"secret-in-state", `use 1.12`, `tf 'resource "terraform_data" "a" { input = sensitive("x") }'; up`, `tf 'variable "v" {' 'default = "x"' 'sensitive = true' '}' "$A"; up`, "terraform_data.a.input"},
		{"secret-in-state", `tf 'provider "google" {' 'project = "p"' 'zone = "us-central1-c"' '}' 'resource "google_compute_instance" "vm" {' 'name = "vm"' ` +
			`'machine_type = "f1-micro"' 'allow_stopping_for_update = true' 'boot_disk {' 'initialize_params { image = "debian-cloud/debian-11" }' '}' ` +
			`'network_interface { network = "default" }' '}'; up`,
			`sed -i 's/^boot_disk {/&\ndisk_encryption_key_raw = "a2V5"/' main.tf; up`, `sed -i s/f1-micro/e2-small/ main.tf; up`, "vm.boot_disk[0].disk_encryption_key_raw is"},
		{"secret-in-state", ``, `tf 'output "o" {' 'value = "x"' 'sensitive = true' '}'; up`, `tf 'output "o" {' 'value = ""' 'sensitive = true' '}'; up`, "the output o"},
		{"secret-in-state", ``, `tf 'resource "null_resource" "a" { triggers = { k = sensitive("x") } }'; up`,
			`tf 'resource "null_resource" "a" { triggers = { j = "y", k = sensitive("") } }'; up`, `null_resource.a.triggers["k"]`},
		{"deleting-a-block-destroys", pair + `up`, `tf "$A"; terraform plan`, `terraform plan -destroy`, "here terraform_data.b"},
		{"taint-is-superseded", pair + `up`, `terraform taint terraform_data.a`, `terraform taint terraform_data.z`, "-replace='terraform_data.a'"},
		{"refresh-is-superseded", pair + `up`, `terraform refresh`, `terraform apply -refresh-only -auto-approve`, "without showing or asking"},
		{"removed-block-is-newer", `tf 'removed { from = terraform_data.a }'`, `terraform plan`, `use 1.12; terraform plan`, "no `removed` block"},
		{"import-for-each-is-newer", `tf "$A" 'import {' 'for_each = []' 'to = terraform_data.a' 'id = "x"' '}'`, `terraform plan`, `use 1.12; terraform plan`, "takes no `for_each`"},
		{"state-file-deleted", pair + `up; cp terraform.tfstate spare.tfstate`, `rm terraform.tfstate`, `rm spare.tfstate; mv terraform.tfstate kept`, "record of 2 resources"},
	}
}
