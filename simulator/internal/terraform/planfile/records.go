package planfile

import (
	"encoding/json"
	"slices"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/msgpack"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/mark"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/internal/terraform/state"
)

// Each record embeds a type of the plan, and shadows the fields that JSON cannot hold as they are.

type planRecord struct {
	*plan.Plan
	Changes, Drift []changeRecord
	Outputs        []outputRecord
	Relevant       []attributeRecord
	Variables      map[string]value
	// The states are entries of their own.
	PrevState, PriorState struct{}
}

type changeRecord struct {
	plan.Change
	Before, After value
	ReplacePaths  state.Paths
}

type outputRecord struct {
	plan.OutputChange
	Before, After value
}

type attributeRecord struct {
	Instance addr.Instance
	Path     state.Paths
}

func convertAll[From, To any](items []From, convert func(From) To) []To {
	var converted []To
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}

func recordOf(p *plan.Plan) planRecord {
	change := func(c *plan.Change) changeRecord {
		return changeRecord{Change: *c, Before: value{Value: c.Before}, After: value{Value: c.After}, ReplacePaths: c.ReplacePaths}
	}
	record := planRecord{
		Plan: p, Changes: convertAll(p.Changes, change), Drift: convertAll(p.Drift, change), Variables: map[string]value{},
		Outputs: convertAll(p.Outputs, func(o *plan.OutputChange) outputRecord {
			return outputRecord{OutputChange: *o, Before: value{Value: o.Before}, After: value{Value: o.After}}
		}),
		Relevant: convertAll(p.Relevant, func(a plan.Attribute) attributeRecord { return attributeRecord{a.Instance, state.Paths{a.Path}} }),
	}
	for name, given := range p.Variables {
		record.Variables[name] = value{Value: given}
	}
	return record
}

// whole reports whether the record, and each change in it, was there to be read.
func (r planRecord) whole() bool {
	return r.Plan != nil && !slices.ContainsFunc(r.Outputs, func(o outputRecord) bool { return o.Name == "" || !o.Before.read || !o.After.read }) &&
		!slices.ContainsFunc(slices.Concat(r.Changes, r.Drift), func(c changeRecord) bool { return c.Addr == addr.Object{} || !c.Before.read || !c.After.read })
}

func (r planRecord) plan() *plan.Plan {
	change := func(c changeRecord) *plan.Change {
		c.Change.Before, c.Change.After, c.Change.ReplacePaths = c.Before.Value, c.After.Value, c.ReplacePaths
		return &c.Change
	}
	p := r.Plan
	p.Changes, p.Drift, p.Variables = convertAll(r.Changes, change), convertAll(r.Drift, change), map[string]cty.Value{}
	p.Outputs = convertAll(r.Outputs, func(o outputRecord) *plan.OutputChange {
		o.OutputChange.Before, o.OutputChange.After = o.Before.Value, o.After.Value
		return &o.OutputChange
	})
	for _, attribute := range r.Relevant {
		for _, path := range attribute.Path {
			p.Relevant = append(p.Relevant, plan.Attribute{Instance: attribute.Instance, Path: path})
		}
	}
	for name, given := range r.Variables {
		p.Variables[name] = given.Value
	}
	return p
}

// value is a value that keeps its type, its unknown parts and its sensitive marks.
type value struct {
	cty.Value
	// read is unset where a damaged file lacks the whole field.
	read bool
}

type valueRecord struct {
	// Absent tells a value that never was from one that a damaged file has lost.
	Absent    bool        `json:",omitempty"`
	Packed    []byte      `json:",omitempty"`
	Sensitive state.Paths `json:",omitempty"`
}

func (v value) MarshalJSON() ([]byte, error) {
	record := valueRecord{Absent: v.Type() == cty.NilType}
	if !record.Absent {
		var plain cty.Value
		var err error
		plain, record.Sensitive = mark.Strip(v.Value)
		if record.Packed, err = msgpack.Marshal(plain, cty.DynamicPseudoType); err != nil {
			return nil, err
		}
	}
	return json.Marshal(record)
}

func (v *value) UnmarshalJSON(data []byte) error {
	var record valueRecord
	v.read = true
	if err := json.Unmarshal(data, &record); err != nil || record.Absent {
		return err
	}
	plain, err := msgpack.Unmarshal(record.Packed, cty.DynamicPseudoType)
	if err == nil {
		v.Value = mark.Restore(plain, record.Sensitive)
	}
	return err
}
