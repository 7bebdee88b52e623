package state

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
)

// Paths are attribute paths, with the JSON form of sensitive_attributes.
type Paths []cty.Path

type stepRecord struct {
	Type  string          `json:"type"`
	Value json.RawMessage `json:"value"`
}

// MarshalJSON writes the paths sorted, so that equal sets give equal text.
func (p Paths) MarshalJSON() ([]byte, error) {
	encoded := make([][]byte, len(p))
	for i, path := range p {
		var err error
		if encoded[i], err = marshalPath(path); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(encoded, bytes.Compare)
	return slices.Concat([]byte("["), bytes.Join(slices.CompactFunc(encoded, bytes.Equal), []byte(",")), []byte("]")), nil
}

func marshalPath(path cty.Path) ([]byte, error) {
	steps := make([]stepRecord, len(path))
	for i, step := range path {
		var err error
		switch step := step.(type) {
		case cty.GetAttrStep:
			steps[i].Type = "get_attr"
			steps[i].Value, err = json.Marshal(step.Name)
		case cty.IndexStep:
			key, _ := step.Key.UnmarkDeep()
			steps[i].Type = "index"
			steps[i].Value, err = ctyjson.Marshal(cty.UnknownAsNull(key), cty.DynamicPseudoType)
		}
		if err != nil {
			return nil, err
		}
	}
	return json.Marshal(steps)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (p *Paths) UnmarshalJSON(data []byte) error {
	*p = nil
	if string(data) == "[]" {
		return nil
	}
	var records [][]stepRecord
	if err := json.Unmarshal(data, &records); err != nil {
		return err
	}
	for _, steps := range records {
		path := make(cty.Path, len(steps))
		for i, step := range steps {
			var err error
			if path[i], err = step.decode(); err != nil {
				return err
			}
		}
		*p = append(*p, path)
	}
	return nil
}

func (s stepRecord) decode() (cty.PathStep, error) {
	switch s.Type {
	case "get_attr":
		var step cty.GetAttrStep
		err := json.Unmarshal(s.Value, &step.Name)
		return step, err
	case "index":
		key, err := ctyjson.Unmarshal(s.Value, cty.DynamicPseudoType)
		return cty.IndexStep{Key: key}, err
	}
	return nil, fmt.Errorf("a step of a path has the type get_attr or index, not %q", s.Type)
}
