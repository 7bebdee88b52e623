package state

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/release"
)

// Encode returns the state file, as the release named by TerraformVersion writes it.
func (s *State) Encode() (string, error) {
	file := fileRecord{
		Version: formatVersion, TerraformVersion: s.TerraformVersion, Serial: s.Serial, Lineage: s.Lineage,
		Outputs: map[string]outputRecord{}, Resources: s.resourceRecords(), Checks: checkRecords(s.Checks),
	}
	for name, output := range s.Outputs {
		record, err := output.record()
		if err != nil {
			return "", fmt.Errorf("output %q cannot be stored: %w", name, err)
		}
		file.Outputs[name] = record
	}
	data, err := json.MarshalIndent(file, "", "  ")
	return string(data) + "\n", err
}

func (o Output) record() (outputRecord, error) {
	value, _ := o.Value.UnmarkDeep()
	value = cty.UnknownAsNull(value)
	encoded, err := ctyjson.Marshal(value, value.Type())
	if err != nil {
		return outputRecord{}, err
	}
	kind, err := ctyjson.MarshalType(value.Type())
	return outputRecord{Value: encoded, Type: kind, Sensitive: o.Sensitive}, err
}

// fileOrder differs from the order of listings: modules are compared as text.
func fileOrder(a, b addr.Object) int {
	if a.Module != b.Module {
		return strings.Compare(string(a.Module), string(b.Module))
	}
	return a.Compare(b)
}

func (s *State) resourceRecords() []resourceRecord {
	var identityVersion *int
	if r, err := release.Parse(s.TerraformVersion); err == nil && r.Has(release.ImportIdentity) {
		identityVersion = new(int)
	}
	records := []resourceRecord{}
	var previous addr.Resource
	for _, at := range slices.SortedFunc(maps.Keys(s.Objects), fileOrder) {
		object := s.Objects[at]
		if at.Resource != previous {
			previous = at.Resource
			records = append(records, resourceRecord{
				Module: string(at.Module), Mode: at.Mode.String(), Type: at.Type, Name: at.Name, Provider: object.Provider.String(),
			})
		}
		instance := instanceRecord{
			Key: encodeKey(at.Key), Deposed: at.Deposed, SchemaVersion: object.SchemaVersion, Attributes: object.Attrs,
			Sensitive: object.Sensitive, IdentityVersion: identityVersion, Private: object.Private,
			Dependencies: object.Dependencies, CreateBeforeDestroy: object.CreateBeforeDestroy,
		}
		if object.Tainted {
			instance.Status = "tainted"
		}
		last := &records[len(records)-1]
		last.Instances = append(last.Instances, instance)
	}
	return records
}

func encodeKey(key addr.Key) json.RawMessage {
	switch key.Kind {
	case addr.KindInt:
		return json.RawMessage(strconv.Itoa(key.Int))
	case addr.KindString:
		quoted, _ := json.Marshal(key.Str)
		return quoted
	}
	return nil
}

func checkRecords(checks []Check) []checkRecord {
	var records []checkRecord
	for _, check := range checks {
		record := checkRecord{Kind: check.Kind, Address: check.Address, Status: check.Status}
		for _, object := range check.Objects {
			record.Objects = append(record.Objects, checkedRecord(object))
		}
		records = append(records, record)
	}
	slices.SortFunc(records, func(a, b checkRecord) int { return cmp.Compare(a.Address, b.Address) })
	return records
}

// SameContent reports whether two states record the same things, whatever their serial and lineage.
func (s *State) SameContent(other *State) bool {
	if s == nil || other == nil {
		return s == other
	}
	sameChecks := func() bool {
		a, _ := json.Marshal(checkRecords(s.Checks))
		b, _ := json.Marshal(checkRecords(other.Checks))
		return bytes.Equal(a, b)
	}
	return maps.EqualFunc(s.Objects, other.Objects, sameObject) && maps.EqualFunc(s.Outputs, other.Outputs, sameOutput) && sameChecks()
}

func sameOutput(a, b Output) bool {
	x, _ := a.record()
	y, _ := b.record()
	return reflect.DeepEqual(x, y)
}

func sameObject(a, b *Object) bool {
	if a == b {
		return true
	}
	x, _ := Paths(a.Sensitive).MarshalJSON()
	y, _ := Paths(b.Sensitive).MarshalJSON()
	return a.Provider == b.Provider && a.Tainted == b.Tainted && a.SchemaVersion == b.SchemaVersion && a.Private == b.Private &&
		a.CreateBeforeDestroy == b.CreateBeforeDestroy && slices.Equal(a.Dependencies, b.Dependencies) &&
		bytes.Equal(a.Attrs, b.Attrs) && bytes.Equal(x, y)
}
