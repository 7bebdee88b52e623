package planfile

import (
	"errors"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/backend"
	"tftutor/simulator/internal/terraform/mark"
	"tftutor/simulator/internal/terraform/plan"
)

func TestPlanKeepsUnknownAndSensitiveValues(t *testing.T) {
	after := cty.ObjectVal(map[string]cty.Value{
		"id":    cty.UnknownVal(cty.String).RefineNotNull(),
		"input": cty.DynamicVal,
		"none":  cty.NullVal(cty.DynamicPseudoType),
		"tags":  cty.MapVal(map[string]cty.Value{"key": cty.StringVal("secret").Mark(mark.Sensitive)}),
		"ports": cty.SetVal([]cty.Value{cty.MustParseNumberVal("0.1"), cty.UnknownVal(cty.Number)}),
	})
	at := addr.Resource{Module: addr.Root.Child("m", addr.StringKey("a")), Type: "t", Name: "n"}.Instance(addr.IntKey(1))
	want := &plan.Change{
		Addr: addr.Object{Instance: at, Deposed: "0a1b2c3d"}, PrevAddr: at, Action: plan.Create,
		Before: cty.NullVal(after.Type()), After: after, ReplacePaths: []cty.Path{cty.GetAttrPath("tags").IndexString("key")},
	}
	saved := &File{TerraformVersion: "1.6.6", Serial: 7, Backend: backend.Implied(), Plan: &plan.Plan{Mode: plan.Destroy, Changes: []*plan.Change{want}}}
	content, err := saved.Encode()
	if err != nil {
		t.Fatal(err)
	}
	read, err := Decode(content, "1.6.6")
	if err != nil {
		t.Fatal(err)
	}
	got := read.Plan.Changes[0]
	if read.Serial != 7 || read.Plan.Mode != plan.Destroy || got.Addr != want.Addr || got.Moved() || !got.ReplacePaths[0].Equals(want.ReplacePaths[0]) ||
		!got.Before.RawEquals(want.Before) || !got.After.RawEquals(want.After) {
		t.Errorf("got %#v", got)
	}

	if _, err := Decode(content, "1.12.2"); err == nil || !strings.Contains(err.Error(), "created by Terraform 1.6.6") {
		t.Errorf("another release gave %v", err)
	}
	if _, err := Decode(content[:len(content)/2], "1.6.6"); !errors.Is(err, ErrNotPlan) {
		t.Errorf("half a file gave %v", err)
	}
}
