package engine

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/state"
)

// checkResults holds the outcome of each condition, by block and by instance.
type checkResults map[*node]map[string]map[*config.Condition]outcome

type outcome struct {
	status  state.CheckStatus
	message string
}

// conditionsOf returns all of a block's conditions, and the state's word for that kind of block.
func conditionsOf(n *node) ([]*config.Condition, string) {
	switch n.kind {
	case variableNode:
		return n.module.Variables[n.name].Validations, "var"
	case outputNode:
		return n.module.Outputs[n.name].Preconditions, "output"
	case checkNode:
		return n.module.Checks[n.name].Asserts, "check"
	case resourceNode:
		return slices.Concat(n.resource.Preconditions, n.resource.Postconditions), "resource"
	}
	return nil, ""
}

// expectChecks notes that a block was reached, so that one without instances counts as passed.
func (w *walker) expectChecks(n *node) {
	if conditions, _ := conditionsOf(n); len(conditions) > 0 && w.checks[n] == nil {
		w.checks[n] = map[string]map[*config.Condition]outcome{}
	}
}

func (results checkResults) record(r rule, c *config.Condition, status state.CheckStatus, message string) {
	if results[r.node] == nil {
		results[r.node] = map[string]map[*config.Condition]outcome{}
	}
	if results[r.node][r.object] == nil {
		results[r.node][r.object] = map[*config.Condition]outcome{}
	}
	results[r.node][r.object][c] = outcome{status: status, message: message}
}

func worse(a, b state.CheckStatus) state.CheckStatus {
	order := []state.CheckStatus{state.CheckPass, state.CheckUnknown, state.CheckFail, state.CheckError}
	return order[max(slices.Index(order, a), slices.Index(order, b))]
}

// summary returns the results as a plan and a state keep them.
func (results checkResults) summary(g *graph) []state.Check {
	var checks []state.Check
	for _, n := range g.nodes {
		conditions, kind := conditionsOf(n)
		if len(conditions) == 0 {
			continue
		}
		check := state.Check{Kind: kind, Address: n.String(), Status: state.CheckPass}
		if results[n] == nil {
			check.Status = state.CheckUnknown
		}
		for _, address := range slices.Sorted(maps.Keys(results[n])) {
			object := state.CheckedObject{Address: address, Status: state.CheckPass}
			for _, c := range conditions {
				result := results[n][address][c]
				object.Status = worse(object.Status, cmp.Or(result.status, state.CheckUnknown))
				if result.status == state.CheckFail {
					object.Failures = append(object.Failures, result.message)
				}
			}
			check.Status, check.Objects = worse(check.Status, object.Status), append(check.Objects, object)
		}
		checks = append(checks, check)
	}
	slices.SortFunc(checks, func(a, b state.Check) int { return strings.Compare(a.Address, b.Address) })
	return checks
}
