// Awsprobe measures what a schema does not say about each AWS resource type: its defaults, the
// arguments that force replacement, and the simple rules for values. It has real Terraform validate
// each type with wrong arguments, and plan it with unknown ones, which pass any validation, both as
// a new object and against a state. Nothing is applied.
//
// It runs in an empty folder with the network cut off, and needs no account. docs/cloud.md says how, and
// the package simulator/internal/cloud/providers/schemas describes what it prints.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"tftutor/tools/internal/offline"
)

const source = "registry.terraform.io/hashicorp/aws"

const settings = `
terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "5.100.0" }
  }
}

provider "aws" {
  region                      = "us-east-1"
  access_key                  = "none"
  secret_key                  = "none"
  max_retries                 = 1
  skip_credentials_validation = true
  skip_metadata_api_check     = true
  skip_requesting_account_id  = true
}

resource "terraform_data" "unknown" {
  input = timestamp()
}

locals {
  unknown = jsondecode(terraform_data.unknown.id)
}
`

// largest is the most attributes that a probed type has. The few with more take Terraform minutes each.
const largest = 400

// plans bounds the rounds of planning.
const plans = 6

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: awsprobe TOOLS TYPES-REGEXP")
		os.Exit(2)
	}
	if err := run(offline.Tools(os.Args[1]), os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "awsprobe:", err)
		os.Exit(1)
	}
}

// useTools gives this process the environment for Terraform, which every command then inherits.
func useTools(tools offline.Tools, scratch string) error {
	environment, err := tools.Environment("1.6", scratch)
	if err != nil {
		return err
	}
	for _, variable := range environment {
		name, value, _ := strings.Cut(variable, "=")
		if err := os.Setenv(name, value); err != nil {
			return err
		}
	}
	return nil
}

func run(tools offline.Tools, pattern string) error {
	if err := offline.Enter(); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "awsprobe")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if err := useTools(tools, scratch); err != nil {
		return err
	}
	wanted, err := regexp.Compile(pattern)
	if err != nil {
		return err
	}
	if entries, err := os.ReadDir("."); err != nil || len(entries) > 0 {
		return errors.New("run it in an empty folder, since it writes a configuration and a state")
	}
	if err := os.WriteFile("settings.tf", []byte(settings), 0o644); err != nil {
		return err
	}
	if out, err := exec.Command("terraform", "init").CombinedOutput(); err != nil {
		return fmt.Errorf("terraform init: %w\n%s", err, out)
	}
	var schemas struct {
		Providers map[string]struct {
			Resources map[string]typeSchema `json:"resource_schemas"`
		} `json:"provider_schemas"`
	}
	if err := terraform(&schemas, "providers", "schema", "-json"); err != nil {
		return err
	}
	types := schemas.Providers[source].Resources
	maps.DeleteFunc(types, func(kind string, schema typeSchema) bool {
		return !wanted.MatchString(kind) || schema.Block.size() > largest
	})
	found := findings{}
	if err := measureRules(types, found); err != nil {
		return err
	}
	var probes []*probe
	for _, kind := range slices.Sorted(maps.Keys(types)) {
		probes = append(probes, probesFor(kind, types[kind])...)
	}
	for round := 0; round < plans && len(probes) > 0; round++ {
		if probes, err = validProbes(probes); err != nil {
			return err
		}
		if probes, err = measurePlans(probes, found); err != nil {
			fmt.Fprintln(os.Stderr, "some probes gave nothing:", err)
		}
	}
	fmt.Println("# Written by tools/awsprobe.")
	for _, kind := range slices.Sorted(maps.Keys(found)) {
		slices.Sort(found[kind])
		// A type counts as measured once both its new and its changed object were planned.
		whole := slices.Contains(found[kind], plannedNew)
		found[kind] = slices.DeleteFunc(found[kind], func(field string) bool { return field == plannedNew || field == "replacing" && !whole })
		fmt.Println(strings.Join(append([]string{kind}, slices.Compact(found[kind])...), "\t"))
	}
	return nil
}

// findings holds the fields of each type's line.
type findings map[string][]string

func (f findings) add(kind string, words ...string) {
	f[kind] = append(f[kind], strings.Join(words, " "))
}

// terraform decodes what a command prints, whatever its exit status: errors are part of the answer.
func terraform(into any, args ...string) error {
	out, failure := exec.Command("terraform", args...).Output()
	if err := json.Unmarshal(out, into); err != nil {
		return fmt.Errorf("terraform %s: %w", args[0], errors.Join(failure, err))
	}
	return nil
}

type position struct {
	Filename string
	Start    struct{ Line, Column int }
}

// refusal is an error in a probe.
type refusal struct {
	place
	Severity, Summary, Detail string
	Range                     position
}

func validate(probes []*probe) ([]refusal, error) {
	places, err := writeConfiguration(probes)
	if err != nil {
		return nil, err
	}
	var result struct{ Diagnostics []refusal }
	if err := terraform(&result, "validate", "-json"); err != nil {
		return nil, err
	}
	found := slices.DeleteFunc(result.Diagnostics, func(r refusal) bool { return r.Severity != "error" })
	for i, r := range found {
		if found[i].place = places[line{r.Range.Filename, r.Range.Start.Line}]; found[i].probe == nil {
			return nil, fmt.Errorf("terraform validate: %s: %s", r.Summary, r.Detail)
		}
	}
	return found, nil
}

// validProbes mends probes until Terraform accepts them, and drops those that it cannot mend.
func validProbes(pending []*probe) ([]*probe, error) {
	const rounds = 3
	var valid []*probe
	for round := 0; round < rounds && len(pending) > 0; round++ {
		found, err := validate(pending)
		if err != nil {
			return nil, err
		}
		refused := map[*probe]bool{}
		for _, e := range found {
			// One repair at a time, since both sides of a conflict are reported.
			refused[e.probe] = refused[e.probe] || e.probe.mend(e.argument, e.Detail)
		}
		var again []*probe
		for _, p := range pending {
			if mended, wasRefused := refused[p]; !wasRefused {
				valid = append(valid, p)
			} else if mended {
				again = append(again, p)
			}
		}
		fmt.Fprintf(os.Stderr, "%d probes valid, %d refused, %d of them mended\n", len(valid), len(refused), len(again))
		pending = again
	}
	return valid, nil
}

// measurePlans plans the probes. It returns those to plan again: the ones refused over some
// arguments, now mended, and the ones cut off when another made the provider crash.
func measurePlans(probes []*probe, found findings) ([]*probe, error) {
	if _, err := writeConfiguration(probes); err != nil {
		return nil, err
	}
	if err := writeState(probes); err != nil {
		return nil, err
	}
	byAddress := map[string]*probe{}
	for _, p := range probes {
		byAddress[p.kind+"."+p.name] = p
	}
	// A plan with errors is saved too, without the refused probes. One at a time, a crash has few suspects.
	log, _ := exec.Command("terraform", "plan", "-refresh=false", "-parallelism=1", "-json", "-out=plan").Output()
	var plan struct {
		Changes []struct {
			Address string
			Change  change
		} `json:"resource_changes"`
	}
	if err := errors.Join(terraform(&plan, "show", "-json", "plan"), os.Remove("plan")); err != nil {
		return nil, err
	}
	for _, planned := range plan.Changes {
		if p := byAddress[planned.Address]; p != nil {
			found[p.kind] = append(found[p.kind], p.findings(planned.Change)...)
		}
	}
	var again []*probe
	for text := range bytes.Lines(log) {
		var message struct {
			Diagnostic struct{ Severity, Address, Summary string }
		}
		if json.Unmarshal(text, &message) != nil || message.Diagnostic.Severity != "error" {
			continue
		}
		d := message.Diagnostic
		silent := d.Summary == "Plugin did not respond"
		p, retry := byAddress[d.Address], d.Summary == "Request cancelled" || silent && byAddress[d.Address] != nil && byAddress[d.Address].crashes == 0
		if p != nil && silent {
			p.crashes++
		}
		if !retry {
			fmt.Fprintln(os.Stderr, d.Address, d.Summary)
		}
		if p != nil && (retry || p.satisfy(d.Summary, found[p.kind])) && !slices.Contains(again, p) {
			again = append(again, p)
		}
	}
	return again, nil
}
