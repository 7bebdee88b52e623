package render

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/builtin"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/events"
	"tftutor/simulator/internal/terraform/mark"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/internal/terraform/provider"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/internal/terraform/state"
)

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestDiagnosticQuotesSourceAndValuesButNoSecret(t *testing.T) {
	source := "locals {\r\n  a = [var.key, var.list][var.list]\r\n}\r\n"
	file, _ := hclsyntax.ParseConfig([]byte(source), "main.tf", hcl.InitialPos)
	expr := file.Body.(*hclsyntax.Body).Blocks[0].Body.Attributes["a"].Expr
	d := diag.ErrorAt(expr.Range(), "Invalid index", "%s\n  kept as it is", strings.TrimSpace(strings.Repeat("word ", 17)))
	d.Expression, d.EvalContext = expr, &hcl.EvalContext{Variables: map[string]cty.Value{"var": cty.ObjectVal(map[string]cty.Value{
		"key":  cty.StringVal("hunter2").Mark(mark.Sensitive),
		"list": cty.ListVal([]cty.Value{cty.StringVal("a")}),
	})}}
	diag.InfoOf(d).Address = "local_file.a"
	expect(t, Diagnostic(d, DiagnosticStyle{Files: map[string]*hcl.File{"main.tf": file}}), strings.Join([]string{
		"╷",
		"│ Error: Invalid index",
		"│ ",
		"│   with local_file.a,",
		"│   on main.tf line 2, in locals:",
		"│    2:   a = [var.key, var.list][var.list]",
		"│     ├────────────────",
		"│     │ var.list is list of string with 1 element",
		"│ ",
		"│" + strings.Repeat(" word", 15),
		"│ word word",
		"│   kept as it is",
		"╵\n",
	}, "\n"))
}

func TestDiagnosticSurvivesAPlaceOutsideItsFile(t *testing.T) {
	far := hcl.Range{Filename: "a.tf", Start: hcl.Pos{Line: 9, Byte: 90}, End: hcl.Pos{Line: 9, Byte: 99}}
	d := diag.WarningAt(far, "Title", "Detail.")
	expect(t, Diagnostic(d, DiagnosticStyle{Unboxed: true}), "\nWarning: Title\n\n  on a.tf line 9:\n  (source code not available)\n\nDetail.\n")
	expect(t, Diagnostic(d, DiagnosticStyle{Unboxed: true, Files: map[string]*hcl.File{"a.tf": {Bytes: []byte("x\n")}}}),
		"\nWarning: Title\n\n  on a.tf line 9:\n   9: \n\nDetail.\n")
}

func TestArrangeFoldsSimilarWarnings(t *testing.T) {
	at := func(line int) hcl.Range { return hcl.Range{Filename: "a.tf", Start: hcl.Pos{Line: line, Byte: line}} }
	first := diag.WarningAt(at(2), "Old", "Why.")
	arranged := Arrange(diag.List(diag.ErrorAt(at(1), "Bad", ""), diag.WarningAt(at(5), "Old", "Why."), first))
	if len(arranged) != 2 || arranged[1].Summary != "Bad" {
		t.Fatalf("got %v", arranged)
	}
	expect(t, arranged[0].Detail, "Why.\n\n(and one more similar warning elsewhere)")
	expect(t, first.Detail, "Why.")
	if got := CompactWarnings(arranged[:1]); !strings.Contains(got, "- Old\n  on a.tf line 2 (and 1 more)\n") {
		t.Errorf("got %s", got)
	}
}

func TestValue(t *testing.T) {
	expect(t, Value(cty.ObjectVal(map[string]cty.Value{
		"a": cty.SetVal([]cty.Value{cty.StringVal("x\nEOT")}),
		"b": cty.NullVal(cty.List(cty.String)),
		"c": cty.StringVal("hunter2").Mark(mark.Sensitive),
		"d": cty.MapValEmpty(cty.String),
	})), `{
  "a" = toset([
    <<-EOT_
    x
    EOT
    EOT_,
  ])
  "b" = tolist(null) /* of string */
  "c" = (sensitive value)
  "d" = tomap({})
}`)
}

func TestElapsedTimeDependsOnTheRelease(t *testing.T) {
	e := events.Event{Kind: events.StillRunning, Action: plan.Delete, IDName: "id", ID: "x", Elapsed: 70 * time.Second,
		Addr: addr.Resource{Type: "time_sleep", Name: "a"}.Instance(addr.NoKey).Current()}
	expect(t, Renderer{Release: release.V1_6}.Progress(e), "time_sleep.a: Still destroying... [id=x, 1m10s elapsed]\n")
	expect(t, Renderer{Release: release.V1_12}.Progress(e), "time_sleep.a: Still destroying... [id=x, 01m10s elapsed]\n")
}

func BenchmarkPlan(b *testing.B) {
	r := Renderer{Providers: provider.Set{addr.BuiltIn: builtin.New()}, Release: release.V1_6}
	resource := addr.Resource{Type: "terraform_data", Name: "a"}
	body := r.Providers.Schema(addr.BuiltIn, resource)
	for _, size := range []int{1000, 10000} {
		p := &plan.Plan{}
		for i := range size {
			after, at := body.Empty().AsValueMap(), resource.Instance(addr.IntKey(i))
			after["input"], after["id"] = cty.NumberIntVal(int64(i)), cty.UnknownVal(cty.String)
			p.Changes = append(p.Changes, &plan.Change{Addr: at.Current(), PrevAddr: at, Action: plan.Create,
				Provider: addr.ProviderConfig{Provider: addr.BuiltIn}, Before: cty.NullVal(body.Type()), After: cty.ObjectVal(after)})
		}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				r.Plan(p)
			}
		})
	}
}

func BenchmarkState(b *testing.B) {
	r := Renderer{Providers: provider.Set{addr.BuiltIn: builtin.New()}, Release: release.V1_6}
	s := state.New()
	for i := range 10000 {
		s.Objects[addr.Resource{Type: "terraform_data", Name: "a"}.Instance(addr.IntKey(i)).Current()] = &state.Object{
			Provider: addr.ProviderConfig{Provider: addr.BuiltIn},
			Attrs:    fmt.Appendf(nil, `{"id":"x","input":{"value":%d,"type":"number"}}`, i),
		}
	}
	for b.Loop() {
		if _, err := r.State(s); err != nil {
			b.Fatal(err)
		}
	}
}
