package jsonview

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/mark"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/internal/terraform/schema"
	"tftutor/simulator/result"
)

type planDocument struct {
	FormatVersion      string              `json:"format_version"`
	TerraformVersion   string              `json:"terraform_version"`
	Variables          map[string]variable `json:"variables,omitempty"`
	PlannedValues      values              `json:"planned_values"`
	ResourceDrift      []resourceChange    `json:"resource_drift,omitempty"`
	ResourceChanges    []resourceChange    `json:"resource_changes,omitempty"`
	OutputChanges      map[string]change   `json:"output_changes,omitempty"`
	PriorState         *stateDocument      `json:"prior_state,omitempty"`
	Configuration      configuration       `json:"configuration"`
	RelevantAttributes []relevantAttribute `json:"relevant_attributes,omitempty"`
	Checks             []check             `json:"checks,omitempty"`
	Timestamp          string              `json:"timestamp"`
	Applyable          *bool               `json:"applyable,omitempty"`
	Complete           *bool               `json:"complete,omitempty"`
	Errored            bool                `json:"errored"`
}

type variable struct {
	Value tree `json:"value"`
}

type resourceChange struct {
	Address         string      `json:"address"`
	PreviousAddress string      `json:"previous_address,omitempty"`
	ModuleAddress   addr.Module `json:"module_address,omitempty"`
	identity
	Deposed      string        `json:"deposed,omitempty"`
	Change       change        `json:"change"`
	ActionReason result.Reason `json:"action_reason,omitempty"`
}

type change struct {
	Actions         []string   `json:"actions"`
	Before          tree       `json:"before"`
	After           tree       `json:"after,omitempty"`
	AfterUnknown    tree       `json:"after_unknown"`
	BeforeSensitive tree       `json:"before_sensitive"`
	AfterSensitive  tree       `json:"after_sensitive"`
	ReplacePaths    [][]tree   `json:"replace_paths,omitempty"`
	Importing       *importing `json:"importing,omitempty"`
	GeneratedConfig string     `json:"generated_config,omitempty"`
}

type importing struct {
	ID string `json:"id"`
}

type relevantAttribute struct {
	Resource  string `json:"resource"`
	Attribute []tree `json:"attribute"`
}

// Plan returns what `show -json PLAN` prints.
func (e Encoder) Plan(p *plan.Plan, root *config.Config) ([]byte, error) {
	document := planDocument{
		FormatVersion:    "1.2",
		TerraformVersion: e.Release.Version(),
		Variables:        variables(p, root),
		ResourceDrift:    resourceChanges(p.Drift),
		ResourceChanges:  resourceChanges(p.Changes),
		OutputChanges:    outputChanges(p.Outputs),
		Configuration:    e.configuration(root),
		Checks:           checks(p.Checks),
		Timestamp:        p.Timestamp.UTC().Format(time.RFC3339),
		Errored:          p.Errored,
	}
	if e.Release.Has(release.PlanApplyableInJSON) {
		document.Applyable, document.Complete = new(p.Applyable()), new(!p.Errored && len(p.Targets) == 0)
	}
	for _, attribute := range p.Relevant {
		document.RelevantAttributes = append(document.RelevantAttributes, relevantAttribute{attribute.Instance.String(), steps(attribute.Path)})
	}
	var err error
	if document.PlannedValues, err = e.plannedValues(p); err != nil {
		return nil, err
	}
	if !p.PriorState.Empty() {
		if document.PriorState, err = e.state(p.PriorState); err != nil {
			return nil, err
		}
		document.PriorState.Checks = nil
	}
	return json.Marshal(document)
}

func variables(p *plan.Plan, root *config.Config) map[string]variable {
	all := map[string]variable{}
	for name, declared := range root.Variables {
		if value, given := p.Variables[name]; given {
			all[name] = variable{known(value)}
		} else if !declared.Required() {
			all[name] = variable{known(declared.Default)}
		}
	}
	return all
}

func actions(action plan.Action) []string {
	return strings.Fields([...]string{
		plan.NoOp: "no-op", plan.Create: "create", plan.Read: "read", plan.Update: "update", plan.Delete: "delete",
		plan.DeleteThenCreate: "delete create", plan.CreateThenDelete: "create delete", plan.Forget: "forget",
	}[action])
}

func resourceChanges(changes []*plan.Change) []resourceChange {
	var all []resourceChange
	for _, c := range changes {
		if c.Addr.Mode != addr.Managed && (c.Action == plan.Delete || c.Action == plan.NoOp) {
			continue
		}
		r := resourceChange{
			Address: c.Addr.Instance.String(), ModuleAddress: c.Addr.Module, identity: identify(c.Addr.Instance, c.Provider),
			Deposed: c.Addr.Deposed, ActionReason: c.Reason,
			Change: change{
				Actions: actions(c.Action), Before: known(c.Before), After: known(c.After), AfterUnknown: struct{}{},
				BeforeSensitive: sensitiveParts(c.Before), AfterSensitive: sensitiveParts(c.After), GeneratedConfig: c.GeneratedConfig,
			},
		}
		if !c.After.IsWhollyKnown() {
			r.Change.AfterUnknown = unknownParts(c.After)
		}
		if c.Moved() {
			r.PreviousAddress = c.PrevAddr.String()
		}
		if c.ImportID != "" {
			r.Change.Importing = &importing{c.ImportID}
		}
		for _, path := range c.ReplacePaths {
			r.Change.ReplacePaths = append(r.Change.ReplacePaths, steps(path))
		}
		all = append(all, r)
	}
	return all
}

func outputChanges(outputs []*plan.OutputChange) map[string]change {
	all := map[string]change{}
	for _, o := range outputs {
		sensitive := o.BeforeSensitive || o.AfterSensitive
		c := change{Actions: actions(o.Action), Before: known(o.Before), AfterUnknown: false, BeforeSensitive: sensitive, AfterSensitive: sensitive}
		if o.After.IsKnown() {
			c.After = known(o.After)
		}
		if !o.After.IsWhollyKnown() {
			c.AfterUnknown = unknownParts(o.After)
		}
		all[o.Name] = c
	}
	return all
}

func (e Encoder) plannedValues(p *plan.Plan) (values, error) {
	all := modules{}
	for _, c := range p.Changes {
		if c.After.IsNull() || c.Addr.Deposed != "" || c.Action == plan.Forget || c.Addr.Mode != addr.Managed && c.Action == plan.NoOp {
			continue
		}
		body := e.Providers.Schema(c.Provider.Provider, c.Addr.Resource)
		if body == nil {
			return values{}, fmt.Errorf("no schema found for %s (in provider %s)", c.Addr, c.Provider.Provider)
		}
		after := c.After
		if !e.Release.Has(release.SchemaSensitivityInState) {
			after = withoutSchemaMarks(after, body)
		}
		all.add(c.Addr.Module, resource{Address: c.Addr.String(), identity: identify(c.Addr.Instance, c.Provider),
			SchemaVersion: body.Version, Values: known(after), SensitiveValues: sensitiveParts(after)})
	}
	for _, each := range all {
		slices.SortFunc(each.Resources, func(a, b resource) int { return strings.Compare(a.Address, b.Address) })
	}
	planned := values{Outputs: map[string]output{}, RootModule: all.root()}
	for _, o := range p.Outputs {
		switch {
		case o.Action == plan.Delete:
		case o.After.IsWhollyKnown():
			planned.Outputs[o.Name] = output{Sensitive: o.AfterSensitive, Value: known(o.After), Type: typeOf(o.After.Type())}
		default:
			planned.Outputs[o.Name] = output{Sensitive: o.AfterSensitive}
		}
	}
	return planned, nil
}

func withoutSchemaMarks(value cty.Value, body *schema.Block) cty.Value {
	plain, sensitive := mark.Strip(value)
	bySchema := body.SensitivePaths(plain)
	return mark.Restore(plain, slices.DeleteFunc(sensitive, func(path cty.Path) bool { return slices.ContainsFunc(bySchema, path.Equals) }))
}
