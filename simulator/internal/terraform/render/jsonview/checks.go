package jsonview

import (
	"slices"
	"strings"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/state"
)

type check struct {
	Address   checkAddress      `json:"address"`
	Status    state.CheckStatus `json:"status"`
	Instances []check           `json:"instances,omitempty"`
	Problems  []problem         `json:"problems,omitempty"`
}

type checkAddress struct {
	InstanceKey tree   `json:"instance_key,omitempty"`
	Kind        string `json:"kind,omitempty"`
	Mode        string `json:"mode,omitempty"`
	Module      string `json:"module,omitempty"`
	Name        string `json:"name,omitempty"`
	ToDisplay   string `json:"to_display"`
	Type        string `json:"type,omitempty"`
}

type problem struct {
	Message string `json:"message"`
}

func checks(results []state.Check) []check {
	var all []check
	for _, result := range results {
		// An output, a variable and a check block parse as a resource of the type "output", "var" or "check".
		block, _ := addr.ParseTargetString(result.Address)
		address := checkAddress{Kind: result.Kind, Module: string(block.Module), Name: block.Name, ToDisplay: result.Address}
		switch result.Kind {
		case "resource":
			address.Mode, address.Type = block.Mode.String(), block.Type
		case "output":
			address.Kind = "output_value"
		}
		c := check{Address: address, Status: result.Status}
		for _, object := range result.Objects {
			at, _ := addr.ParseTargetString(object.Address)
			instance := check{Status: object.Status,
				Address: checkAddress{InstanceKey: index(at.Key), Module: string(at.Module), ToDisplay: object.Address}}
			for _, message := range object.Failures {
				instance.Problems = append(instance.Problems, problem{message})
			}
			c.Instances = append(c.Instances, instance)
		}
		slices.SortFunc(c.Instances, byDisplay)
		all = append(all, c)
	}
	slices.SortFunc(all, byDisplay)
	return all
}

func byDisplay(a, b check) int { return strings.Compare(a.Address.ToDisplay, b.Address.ToDisplay) }
