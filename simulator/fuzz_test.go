package simulator_test

import (
	"archive/zip"
	"encoding/json"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"tftutor/simulator"
	"tftutor/simulator/terminal"
	"tftutor/simulator/world"
)

const fuzzedProject = `variable "size" { default = 2 }
resource "terraform_data" "a" {
  count = var.size
  input = { name = "a${count.index}", secret = sensitive("s") }
}
resource "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }
provider "aws" { region = "us-east-1" }
module "m" {
  source   = "./m"
  for_each = toset(["x"])
}
output "names" { value = terraform_data.a[*].id }
`

// impatient presses Ctrl-C twice once its time is up, so that an endless loop does not stall the fuzzer.
type impatient struct {
	terminal.Recorder
	until time.Time
}

func (i *impatient) Interrupts() int {
	if time.Now().After(i.until) {
		return 2
	}
	return 0
}

// survive runs a script on a copy of w with the given files, and then looks at the world as a screen would.
func survive(t *testing.T, w *world.World, files map[string]string, script string) {
	t.Helper()
	w = w.Clone()
	for name, text := range files {
		if w.Files.Write(world.Resolve(w.Dir, name), text) != nil {
			t.Skip()
		}
	}
	session, screen := simulator.NewSession(w), &impatient{until: time.Now().Add(time.Second)}
	session.Run(script, screen)
	said := screen.Notes.String() + screen.All.String()
	for _, fault := range []string{"a fault of its own", "panic in function", "runtime error:"} {
		if at := strings.Index(said, fault); at >= 0 {
			t.Fatalf("%.400s", said[at:])
		}
	}
	saved, err := session.Snapshot().Encode()
	if err == nil {
		_, err = world.Decode(saved)
	}
	if err != nil {
		t.Fatalf("the world cannot be saved and read again: %v", err)
	}
}

// appliedWorld holds fuzzedProject, applied, and a saved plan "p" that changes it.
func appliedWorld(tb testing.TB) *world.World {
	session, screen := simulator.NewSession(world.New()), &terminal.Recorder{}
	script := "set -e; mkdir m; echo 'resource \"null_resource\" \"n\" {}' >m/main.tf; cat >main.tf <<'E'\n" + fuzzedProject +
		"E\nterraform init; terraform apply -auto-approve; terraform plan -var size=3 -replace aws_vpc.main -out p"
	if session.Run(script, screen).Status != 0 {
		tb.Fatal(screen.All.String())
	}
	return session.Snapshot()
}

func contentOf(f *testing.F, w *world.World, name string) string {
	text, err := w.Files.Read(world.Resolve(w.Dir, name))
	if err != nil {
		f.Fatal(err)
	}
	return text
}

func FuzzShell(f *testing.F) {
	for _, seed := range []string{
		`for i in {1..3} a*; do echo "${i:-x}${i:1:2}${i//1/b}${#i}${i^^}" $((i*2**3%5<<1)); done | sort -rn -k1,2 -t: | uniq -c`,
		`f() { local a=$1; shift 2; return 3; }; f a || case $? in 3|[a-z]) printf '%5s %d %q\n' a 1 b;; esac`,
		"cat <<E >g 2>&1\n$(ls -la ~) `pwd`\nE\nsed -n -e '1,/b/{s/\\(a\\)/\\1&/gp}' -e '$d;y/a/b/' g; diff -u f g",
		`jq -r --arg a b '.a[] | select(. > 1) | "\(.)", @base64' j; awk -F: '/a/ {print $1, $NF}' f`,
		`grep -nE -A1 -o 'a|[[:digit:]]+' f; head -n -1 f; tail -c +2 f; cut -d: -f1-2,3 f; tr -ds a-z '\n' <f; wc -l f`,
		`mkdir -p a/b; cp -r a c; mv c a; find . -name '*b' -type d -o ! -path x; tree; chmod u+x,644 f; rm -rf a; cd ..`,
		`while read -r a b; do [[ $a =~ ^a && -f f ]] && test 1 -lt 2 -a x; done <f; seq -w 1 2 9 | xargs -n2 -I{} echo -e '{}\x41'`,
		`export A=1; alias l=ls; set -eu -- a b; eval 'echo "$@"'; date -d @1 +%F; base64 -d f; sleep 1m; source f; unset A`,
		`cloud create aws_vpc cidr_block=10.0.0.0/16; cloud ls; cloud fail aws_vpc; undo; redo; xray; whatif 'rm f' ls; explain terraform plan -out x; docs aws_vpc`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		survive(t, world.New(), map[string]string{"f": "a:1 b\nb:2\n", "j": `{"a":[1,2]}`}, line)
		simulator.Incomplete(line)
		simulator.NewSession(world.New()).View().Complete(line)
	})
}

// FuzzArguments takes the arguments one a line.
func FuzzArguments(f *testing.F) {
	for _, seed := range []string{
		`plan -target=module.m["x"].null_resource.n -replace terraform_data.a[0] -var size=1 -out=q -json`,
		`apply -auto-approve -parallelism=1 -lock-timeout=1s -refresh=false -destroy`, `apply p`, `show -json p`,
		`state mv terraform_data.a[0] module.m["y"].terraform_data.b["k"]`, `state mv module.m module.n[0]`, `state rm -dry-run module.m`,
		`state show aws_vpc.main`, `state list -id=x data.a.b`, `state replace-provider -auto-approve hashicorp/aws a.b/c/d`,
		`import terraform_data.a[1] id`, `taint -allow-missing aws_vpc.main`, `output -raw names`, `workspace new -state=terraform.tfstate a`,
		`-chdir=m init -backend-config=path=x -upgrade -from-module=../m`, `providers lock -platform=linux_amd64`, `graph -type=plan`,
		`fmt -diff -recursive .`, `force-unlock -force 1`, `test -filter=a`,
	} {
		f.Add(strings.ReplaceAll(seed, " ", "\n"), len(seed)%2 == 0)
	}
	w := appliedWorld(f)
	f.Fuzz(func(t *testing.T, args string, newer bool) {
		simulator.ReadCommandLine(strings.Split(args, "\n"))
		quoted := strings.NewReplacer("'", `'\''`, "\n", "' '").Replace(args)
		survive(t, w, nil, use(newer)+"terraform '"+quoted+"'")
	})
}

func use(newer bool) string {
	if newer {
		return "use 1.12; "
	}
	return ""
}

func FuzzConfiguration(f *testing.F) {
	for _, seed := range []string{
		fuzzedProject,
		"variable \"v\" {\n type = map(object({ a = optional(list(number), [1]) }))\n default = { k = {} }\n sensitive = true\n validation {\n condition = length(var.v) > 0\n error_message = \"no\"\n }\n}\noutput \"o\" { value = nonsensitive(var.v) }",
		`locals { a = { for k, v in { x = [1, null] } : k => try(v[0], "")... if k != "" } }` + "\noutput \"o\" { value = \"%{ for x in local.a.x ~}${format(\"%03d\", x)}%{ endfor }\" }",
		`output "o" { value = [cidrsubnet("10.0.0.0/8", 8, 1), slice(range(3), 0, 1), lookup({}, "a", null), merge(null, {}), yamldecode("a: 1"), substr("ab", -1, 1), one([]), sum([1])] }`,
		"moved {\n from = terraform_data.a[0]\n to = terraform_data.b[\"k\"]\n}\nresource \"terraform_data\" \"b\" {\n for_each = { k = 1 }\n lifecycle {\n ignore_changes = [input[\"a\"]]\n create_before_destroy = true\n replace_triggered_by = [null_resource.c.id]\n }\n}\nresource \"null_resource\" \"c\" { triggers = { a = null } }",
		"import {\n to = terraform_data.i\n id = \"x\"\n}\nresource \"terraform_data\" \"i\" {\n provisioner \"local-exec\" { command = \"echo ${self.id}\" }\n}\ncheck \"c\" {\n assert {\n condition = true\n error_message = \"x\"\n }\n}",
		"provider \"aws\" { region = \"us-east-1\" }\nresource \"aws_security_group\" \"s\" {\n tags = { a = null }\n dynamic \"ingress\" {\n for_each = [1]\n content {\n from_port = ingress.value\n to_port = 2\n protocol = \"tcp\"\n cidr_blocks = [null]\n }\n }\n}",
		"terraform {\n required_version = \">= 1.0\"\n required_providers {\n aws = { source = \"hashicorp/aws\", version = \"~> 5.0\" }\n }\n}\nremoved {\n from = module.m\n lifecycle { destroy = false }\n}",
		`{"resource":{"terraform_data":{"a":{"count":1,"input":"${[for x in [1] : x]}","depends_on":[]}}},"output":{"o":{"value":null}}}`,
	} {
		f.Add(seed, false)
		f.Add(seed, true)
	}
	w := appliedWorld(f)
	f.Fuzz(func(t *testing.T, source string, newer bool) {
		files := map[string]string{"main.tf": source}
		if strings.HasPrefix(source, "{") {
			files = map[string]string{"main.tf": "", "main.tf.json": source}
		}
		survive(t, w, files, use(newer)+"terraform fmt -check; terraform validate && terraform plan -out q && terraform show -json q && terraform apply q")
	})
}

// FuzzSavedFiles damages a state file, the plan inside a saved plan, or a saved world.
func FuzzSavedFiles(f *testing.F) {
	const (
		stateFile = iota
		planEntry
		planFile
		savedWorld
		kinds
	)
	w := appliedWorld(f)
	saved, _ := w.Encode()
	state, plan := contentOf(f, w, "terraform.tfstate"), contentOf(f, w, "p")
	archive, err := zip.NewReader(strings.NewReader(plan), int64(len(plan)))
	if err != nil {
		f.Fatal(err)
	}
	entry, _ := fs.ReadFile(archive, "tfplan")
	for kind, seed := range []string{strings.Join(strings.Fields(state), ""), string(entry), plan, string(saved)} {
		f.Add(uint8(kind), seed)
	}
	for kind, seed := range []string{stateFile: state, planEntry: string(entry)} {
		for _, damaged := range withOneLost(f, seed) {
			f.Add(uint8(kind), damaged)
		}
	}
	f.Fuzz(func(t *testing.T, kind uint8, text string) {
		switch kind % kinds {
		case stateFile:
			survive(t, w, map[string]string{"terraform.tfstate": text},
				"terraform state list && { terraform show; terraform show -json; terraform output; xray; terraform apply -auto-approve; }")
		case planEntry:
			text = zipOf(map[string]string{"tfplan": text, "tfstate": state, "tfstate-prev": state})
			fallthrough
		case planFile:
			survive(t, w, map[string]string{"p": text}, "terraform show p && { terraform show -json p; terraform apply p; }")
		case savedWorld:
			if loaded, err := world.Decode([]byte(text)); err == nil {
				survive(t, loaded, nil, "ls; cloud ls; xray; terraform destroy -auto-approve")
			}
		}
	})
}

// withOneLost returns copies of a JSON text: for each kind of field or element in it, with that one
// null, and for each kind of field, without it.
func withOneLost(f *testing.F, text string) (texts []string) {
	var root any
	if err := json.Unmarshal([]byte(text), &root); err != nil {
		f.Fatal(err)
	}
	seen := map[string]bool{}
	var visit func(path string, value any, set func(any))
	visit = func(path string, value any, set func(any)) {
		if value != nil && !seen[path] {
			seen[path] = true
			set(nil)
			damaged, _ := json.Marshal(root)
			texts = append(texts, string(damaged))
			set(value)
		}
		switch value := value.(type) {
		case []any:
			for i, element := range value {
				visit(path+"[]", element, func(to any) { value[i] = to })
			}
		case map[string]any:
			for _, key := range slices.Sorted(maps.Keys(value)) {
				if field := value[key]; !seen["-"+path+"."+key] {
					seen["-"+path+"."+key] = true
					delete(value, key)
					damaged, _ := json.Marshal(root)
					texts, value[key] = append(texts, string(damaged)), field
				}
				visit(path+"."+key, value[key], func(to any) { value[key] = to })
			}
		}
	}
	visit("", root, func(to any) { root = to })
	return texts
}

func zipOf(entries map[string]string) string {
	var packed strings.Builder
	archive := zip.NewWriter(&packed)
	for name, text := range entries {
		entry, _ := archive.CreateHeader(&zip.FileHeader{Name: name})
		_, _ = entry.Write([]byte(text))
	}
	_ = archive.Close()
	return packed.String()
}
