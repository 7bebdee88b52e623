package addr_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tftutor/simulator/internal/terraform/addr"
)

func target(t *testing.T, text string) addr.Target {
	t.Helper()
	parsed, diags := addr.ParseTargetString(text)
	if diags.HasErrors() {
		t.Fatalf("%s: %v", text, diags)
	}
	return parsed
}

func TestAddressesAreReadAndPrintedBack(t *testing.T) {
	web := addr.Resource{Type: "aws_instance", Name: "web"}
	nested := addr.Root.Child("a", addr.IntKey(0)).Child("b", addr.StringKey("x.y"))
	for text, want := range map[string]addr.Instance{
		`aws_instance.web`:                             web.Instance(addr.NoKey),
		`aws_instance.web[10]`:                         web.Instance(addr.IntKey(10)),
		`aws_instance.web["10"]`:                       web.Instance(addr.StringKey("10")),
		`aws_instance.web[""]`:                         web.Instance(addr.StringKey("")),
		`aws_instance.web["a \"b\"\\\né"]`:             web.Instance(addr.StringKey("a \"b\"\\\né")),
		`aws_instance.web["$${a}"]`:                    web.Instance(addr.StringKey("${a}")),
		`data.aws_ami.web`:                             {Resource: addr.Resource{Mode: addr.Data, Type: "aws_ami", Name: "web"}},
		`module.a[0].module.b["x.y"]`:                  {Resource: addr.Resource{Module: nested}},
		`module.a[0].module.b["x.y"].aws_instance.web`: web.In(nested).Instance(addr.NoKey),
	} {
		if got := target(t, text); got.Instance != want || got.String() != text {
			t.Errorf("%s is read as %#v, and printed as %s", text, got.Instance, got)
		}
	}
}

func TestAModulePathKeepsAnyKey(t *testing.T) {
	for _, key := range []string{"", "a.b", `"]`, "].module.x[", "${a}", "$${a}", "%{a}", "$$", "\t\x00", `\`, "é😀"} {
		want := []addr.Step{{Name: "a", Key: addr.StringKey(key)}, {Name: "module", Key: addr.IntKey(1)}}
		module := addr.ModuleOf(want)
		if got := module.Steps(); !slices.Equal(got, want) || module.Config() != "module.a.module.module" {
			t.Errorf("%s has the steps %v, and the block %s", module, got, module.Config())
		}
	}
}

// The titles are those that real Terraform gives for "state list ADDRESS".
func TestBadAddresses(t *testing.T) {
	for text, want := range map[string]string{
		`aws_instance`:           "Invalid address",
		`data.aws_ami`:           "Invalid address",
		`aws_instance[0]`:        "Invalid address",
		`aws_instance.web.id`:    "Invalid address",
		`aws_instance.web[0][1]`: "Invalid address",
		`aws_instance.web[1.5]`:  "Invalid address",
		`module.a.aws_instance`:  "Invalid address",
		`module`:                 "Invalid address operator",
		`module[0]`:              "Invalid address operator",
		`module.a[1.5]`:          "Invalid address operator",
		`aws_instance.web[blue]`: "Index value required",
		`aws_instance.web[0`:     "Unclosed index brackets",
		`aws_instance.`:          "Attribute name required",
	} {
		if _, diags := addr.ParseTargetString(text); !diags.HasErrors() || diags[0].Summary != want {
			t.Errorf("%s: got %v, want %s", text, diags, want)
		}
	}
}

// The rules are those of the documentation's page on resource addresses.
func TestWhatAnAddressCovers(t *testing.T) {
	for _, c := range []struct {
		address, instance string
		want              bool
	}{
		{`t.a`, `t.a[1]`, true},
		{`t.a[1]`, `t.a[1]`, true},
		{`t.a[1]`, `t.a[10]`, false},
		{`t.a[1]`, `t.a["1"]`, false},
		{`t.a[0]`, `t.a`, false},
		{`t.a`, `data.t.a`, false},
		{`t.a`, `module.m.t.a`, false},
		{`module.m`, `module.m["x"].t.a`, true},
		{`module.m`, `module.m.module.n.t.a`, true},
		{`module.m`, `module.m2.t.a`, false},
		{`module.m[1]`, `module.m[1].module.n.t.a`, true},
		{`module.m[1]`, `module.m[10].t.a`, false},
		{`module.n`, `module.m.module.n.t.a`, false},
	} {
		if got := target(t, c.address).Contains(target(t, c.instance).Instance); got != c.want {
			t.Errorf("%s covers %s: got %t", c.address, c.instance, got)
		}
	}
}

// The order is that of real Terraform's "state list".
func TestOrder(t *testing.T) {
	ordered := []string{
		`data.terraform_remote_state.z`, `terraform_data.a[2]`, `terraform_data.a[10]`, `terraform_data.b["10"]`, `terraform_data.b["2"]`,
		`module.a[2].terraform_data.a`, `module.a[10].terraform_data.a`, `module.z.terraform_data.a`, `module.a[2].module.b.terraform_data.a`,
	}
	for i, first := range ordered {
		for _, second := range ordered[i+1:] {
			if a, b := target(t, first).Instance, target(t, second).Instance; a.Compare(b) >= 0 || b.Compare(a) <= 0 {
				t.Errorf("%s must come before %s", first, second)
			}
		}
	}
}

func TestProviderSources(t *testing.T) {
	for source, want := range map[string]string{
		"aws":                       "registry.terraform.io/hashicorp/aws",
		"DataDog/datadog":           "registry.terraform.io/datadog/datadog",
		"example.com:8443/corp/dns": "example.com:8443/corp/dns",
		"terraform":                 "registry.terraform.io/hashicorp/terraform",
		"a/b/c/d":                   "Invalid provider source string",
		"hashicorp/":                "Invalid provider source string",
		"hashicorp/my_cloud":        "Invalid provider type",
		"a/terraform-provider-aws":  "Invalid provider type",
		"hashi corp/aws":            "Invalid provider namespace",
		"a b/hashicorp/aws":         "Invalid provider source hostname",
	} {
		provider, err := addr.ParseProvider(source)
		got := provider.String()
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
}

func TestReferences(t *testing.T) {
	for text, want := range map[string]string{
		`var.tags.name`:             "var.tags, and 1 more",
		`local.ids[0]`:              "local.ids, and 1 more",
		`self.id`:                   "self, and 1 more",
		`aws_vpc.main[0].id`:        "aws_vpc.main[0], and 1 more",
		`resource.aws_vpc.main`:     "resource.aws_vpc.main, and 0 more",
		`data.aws_ami.linux.tags.a`: "data.aws_ami.linux, and 2 more",
		`module.net["a"].id`:        `module.net["a"], and 1 more`,
		`aws_vpc`:                   "Invalid reference",
		`data.aws_ami`:              "Invalid reference",
		`var["a"]`:                  "Invalid reference",
		`template.a`:                "Reserved symbol name",
	} {
		traversal, _ := hclsyntax.ParseTraversalAbs([]byte(text), "", hcl.InitialPos)
		reference, diags := addr.ParseReference(traversal)
		got := fmt.Sprintf("%s, and %d more", reference.Range.SliceBytes([]byte(text)), len(reference.Rest))
		if diags.HasErrors() {
			got = diags[0].Summary
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}
