// The expected values in these tables are those of real Terraform. Check a new row with tools/record.
package workdir_test

import (
	"cmp"
	"errors"
	"path"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"tftutor/simulator/internal/cloud/services"
	"tftutor/simulator/internal/terraform/cmdline"
	"tftutor/simulator/internal/terraform/workdir"
	"tftutor/simulator/world"
)

type texts = map[string]string

// open writes files into a world's folder, and opens that as a new command would.
func open(t *testing.T, w *world.World, files, env texts) *workdir.Dir {
	t.Helper()
	dir := workdir.Open(w, services.Cloud{}, w.Dir, env)
	for name, text := range files {
		if err := errors.Join(w.Files.MkdirAll(path.Dir(dir.Path(name))), dir.Write(name, text)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func firstTitle(diags hcl.Diagnostics) string {
	switch {
	case len(diags) == 0:
		return ""
	case diags[0].Severity == hcl.DiagWarning:
		return "Warning: " + diags[0].Summary
	}
	return "Error: " + diags[0].Summary
}

// given is a way of setting the variable v. want is its value as JSON, or the first diagnostic.
type given struct {
	name, block string
	env, files  texts
	flags, want string
}

func checkVariables(t *testing.T, rows []given) {
	for _, row := range rows {
		t.Run(row.name, func(t *testing.T) {
			w := world.New()
			open(t, w, row.files, nil)
			dir := open(t, w, texts{"main.tf": `variable "v" {` + row.block + "}"}, row.env)
			var options []cmdline.Option
			for flag := range strings.FieldsSeq(row.flags) {
				name, value, _ := strings.Cut(flag[1:], "=")
				options = append(options, cmdline.Option{Name: name, Value: value})
			}
			root, _ := dir.Root()
			values, diags := dir.Variables(options)
			inputs, more := dir.Inputs(values, root.Variables)
			got := cmp.Or(firstTitle(diags), firstTitle(more), firstTitle(workdir.MissingValues(inputs, root.Variables)))
			if got == "" {
				encoded, _ := ctyjson.SimpleJSONValue{Value: inputs["v"].Value}.MarshalJSON()
				got = string(encoded)
			}
			if got != row.want {
				t.Errorf("got %s, want %s", got, row.want)
			}
		})
	}
}

// setBy returns files that each set v to their own name.
func setBy(names ...string) texts {
	files := texts{}
	for _, name := range names {
		files[name] = `v = "` + name + `"`
		if path.Ext(name) == ".json" {
			files[name] = `{"v": "` + name + `"}`
		}
	}
	return files
}

func TestVariablePrecedence(t *testing.T) {
	env := texts{"TF_VAR_v": "env"}
	checkVariables(t, []given{
		{name: "the environment over the default", block: `default = "d"`, env: env, want: `"env"`},
		{name: "terraform.tfvars over the environment", env: env, files: setBy("terraform.tfvars"), want: `"terraform.tfvars"`},
		{name: "its JSON twin over it", files: setBy("terraform.tfvars", "terraform.tfvars.json"), want: `"terraform.tfvars.json"`},
		{name: "an auto file over both", files: setBy("terraform.tfvars", "terraform.tfvars.json", "a.auto.tfvars"), want: `"a.auto.tfvars"`},
		{name: "auto files by name, in either syntax", files: setBy("a.auto.tfvars.json", "b.auto.tfvars"), want: `"b.auto.tfvars"`},
		{name: "digits sort as text", files: setBy("10.auto.tfvars", "9.auto.tfvars"), want: `"9.auto.tfvars"`},
		{name: "capitals sort first", files: setBy("Z.auto.tfvars", "a.auto.tfvars"), want: `"a.auto.tfvars"`},
		{name: "other files do not load", env: env, files: setBy("prod.tfvars", "auto.tfvars", "sub/a.auto.tfvars"), want: `"env"`},
		{name: "a named file over an auto file", files: setBy("z.auto.tfvars", "prod.tfvars"), flags: "-var-file=prod.tfvars", want: `"prod.tfvars"`},
		{name: "a later -var", files: setBy("prod.tfvars"), flags: "-var-file=prod.tfvars -var=v=flag", want: `"flag"`},
		{name: "a later -var-file", files: setBy("prod.tfvars"), flags: "-var=v=flag -var-file=prod.tfvars", want: `"prod.tfvars"`},
		{name: "maps are not merged", block: "type = map(number)", files: texts{"terraform.tfvars": "v = { a = 1 }"}, flags: "-var=v={b=2}", want: `{"b":2}`},
		{name: "a value that loses is never read", block: "type = list(number)", env: texts{"TF_VAR_v": "[oops"}, flags: "-var=v=[1]", want: "[1]"},
	})
}

func TestReadingVariables(t *testing.T) {
	const missing = "Error: No value for required variable"
	checkVariables(t, []given{
		{name: "without a type, text is a string", flags: "-var=v=[1]", want: `"[1]"`},
		{name: "with type any, text is an expression", block: "type = any", flags: "-var=v=[1]", want: "[1]"},
		{name: "a string keeps quotes and equals signs", block: "type = string", flags: `-var=v="a=b"`, want: `"\"a=b\""`},
		{name: "an empty value counts", env: texts{"TF_VAR_v": ""}, want: `""`},
		{name: "a bare word in a list", block: "type = list(string)", flags: "-var=v=[a]", want: "Error: Variables not allowed"},
		{name: "a function in a file", files: texts{"terraform.tfvars": `v = upper("a")`}, want: "Error: Function calls not allowed"},
		{name: "nothing given", want: missing},
		{name: "a name in the wrong case", env: texts{"TF_VAR_V": "a"}, want: missing},
		{name: "no equals sign", flags: "-var=v", want: "Error: Invalid -var option"},
		{name: "no such file", flags: "-var-file=absent", want: "Error: Failed to read variables file"},
		{name: "undeclared in the environment", env: texts{"TF_VAR_v": "a", "TF_VAR_other": "b"}, want: `"a"`},
		{name: "undeclared in a file", files: texts{"terraform.tfvars": "v = 1\nother = 2"}, want: "Warning: Value for undeclared variable"},
		{name: "undeclared in a flag", flags: "-var=v=1 -var=other=2", want: "Error: Value for undeclared variable"},
	})
}

func TestWhenABackendNeedsInit(t *testing.T) {
	const first = `Error: Backend initialization required, please run "terraform init"`
	local := func(body string) string { return "terraform {\nbackend \"local\" {\n" + body + "\n}\n}" }
	for _, row := range []struct{ name, atInit, now, want string }{
		{"no backend", "", "", ""},
		{"the same settings", local(`path = "a"`), local("# A comment.\npath=\"a\""), ""},
		{"added", "", local(""), first},
		{"removed", local(""), "", first},
		{"changed", local(`path = "a"`), local(`path = "b"`), `Error: Backend initialization required: please run "terraform init"`},
	} {
		t.Run(row.name, func(t *testing.T) {
			w := world.New()
			dir := open(t, w, texts{"main.tf": row.atInit}, nil)
			root, _ := dir.Root()
			if declared, _ := dir.DecodeBackend(root.Backend); declared != nil {
				if err := dir.SaveBackend(declared.Type.Settings(declared.Value, declared.Value)); err != nil {
					t.Fatal(err)
				}
			}
			if _, diags := open(t, w, texts{"main.tf": row.now}, nil).BackendSettings(); firstTitle(diags) != row.want {
				t.Errorf("got %q, want %q", firstTitle(diags), row.want)
			}
		})
	}
}

func TestCurrentWorkspace(t *testing.T) {
	selected := texts{".terraform/environment": "dev\n", "elsewhere/environment": "stage"}
	for _, row := range []struct {
		files, env texts
		want       string
	}{
		{nil, nil, "default"},
		{selected, nil, "dev"},
		{selected, texts{"TF_WORKSPACE": "prod"}, "prod"},
		{selected, texts{"TF_WORKSPACE": ""}, "dev"},
		{selected, texts{"TF_DATA_DIR": "elsewhere"}, "stage"},
	} {
		if got := open(t, world.New(), row.files, row.env).Workspace(); got != row.want {
			t.Errorf("with %v and %v: got %s, want %s", row.files, row.env, got, row.want)
		}
	}
}
