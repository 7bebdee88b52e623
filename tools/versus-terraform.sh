#!/usr/bin/env bash
# Times the same scripts in tftutor and in real Terraform, start-up included, with the network cut off.
#
#   tools/versus-terraform.sh TERRAFORM MIRROR [RUNS]
#
# TERRAFORM is a real binary, and MIRROR a folder that holds the AWS provider as a filesystem mirror.
# It needs Linux, and the right to make a network namespace.
set -euo pipefail

if [ $# -lt 2 ]; then
  sed -n '2,7s/^# \?//p' "$0" >&2
  exit 2
fi
if [ -z "${VERSUS_WORK:-}" ]; then
  VERSUS_WORK=$(mktemp -d)
  trap 'rm -rf "$VERSUS_WORK"' EXIT
  go build -C "$(dirname "$0")/.." -o "$VERSUS_WORK/tftutor" .
  mkdir "$VERSUS_WORK/home"
  # Providers call out to cloud and metadata addresses unless there is no route to them.
  unshare --net env -i PATH=/usr/bin:/bin HOME="$VERSUS_WORK/home" VERSUS_WORK="$VERSUS_WORK" \
    bash "$0" "$(realpath "$1")" "$(realpath "$2")" "${3:-3}"
  exit
fi

interfaces=$(sed -n 's/^ *\([^ :]*\):.*/\1/p' /proc/net/dev)
if [ "$interfaces" != lo ]; then
  echo "Refusing to run Terraform: there is an interface besides loopback." >&2
  exit 1
fi

work=$VERSUS_WORK runs=$3
mkdir "$work/bin"
ln -s "$1" "$work/bin/terraform"
printf 'provider_installation {\n  filesystem_mirror { path = "%s" }\n}\n' "$2" > "$work/terraformrc"
export PATH="$work/bin:$PATH" TF_CLI_CONFIG_FILE="$work/terraformrc" CHECKPOINT_DISABLE=1 AWS_EC2_METADATA_DISABLED=true

# milliseconds CMD... prints how long a command took.
milliseconds() {
  local start=${EPOCHREALTIME/./}
  "$@" > /dev/null 2> "$work/errors" || { cat "$work/errors" >&2; exit 1; }
  echo $(((${EPOCHREALTIME/./} - start) / 1000))
}

# compare NAME CONFIGURATION SETUP SCRIPT prints the best of each side's runs. Terraform's SETUP is
# not timed. tftutor's is, since each of its runs starts from nothing.
compare() {
  local real=() ours=() dir
  for _ in $(seq "$runs"); do
    dir=$(mktemp -d -p "$work") && cd "$dir" && printf '%s\n' "$2" > main.tf
    ours+=("$(milliseconds "$work/tftutor" sh --from . -c "$3 && $4")")
    bash -c "$3" > /dev/null
    real+=("$(milliseconds bash -c "$4")")
  done
  local best_real best_ours
  best_real=$(printf '%s\n' "${real[@]}" | sort -n | head -1)
  best_ours=$(printf '%s\n' "${ours[@]}" | sort -n | head -1)
  printf '%-40s Terraform %6d ms   tftutor %4d ms   %4d times\n' "$1" "$best_real" "$best_ours" $((best_real / best_ours))
}

compare "init, apply, plan of 1,000 instances" 'resource "terraform_data" "n" {
  count = 1000
  input = "server-${count.index}"
}' true 'terraform init && terraform apply -auto-approve && terraform plan'

compare "plan of one aws_vpc" 'provider "aws" {
  region                      = "us-east-1"
  access_key                  = "none"
  secret_key                  = "none"
  skip_credentials_validation = true
  skip_requesting_account_id  = true
  skip_metadata_api_check     = true
}
resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}' 'terraform init' 'terraform plan'

compare "init of a tiny project" 'resource "terraform_data" "one" {}' true 'terraform init'
