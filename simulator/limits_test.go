package simulator_test

import (
	"archive/zip"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	"tftutor/simulator"
	"tftutor/simulator/terminal"
	"tftutor/simulator/world"
)

// refused checks that a script fails, names the limit, and leaves a shell that goes on. The clock
// stands still meanwhile, so that a slow machine does not reach the limit on work first.
func refused(t *testing.T, w *world.World, script, limit string) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { refusedInRealTime(t, w, script, limit) })
}

func refusedInRealTime(t *testing.T, w *world.World, script, limit string) {
	t.Helper()
	session, screen := simulator.NewSession(w), &terminal.Recorder{}
	status := session.Run(script, screen).Status
	said := strings.Join(strings.Fields(strings.ReplaceAll(screen.Notes.String()+screen.Err.String(), "│", "")), " ")
	if status == 0 || !strings.Contains(said, "tftutor's limit of "+limit) || len(said) > 10_000 {
		t.Errorf("status %d, said %d bytes: %.600s", status, len(said), said)
	}
	session.Run("echo still here >f && cat f", screen)
	if !strings.HasSuffix(screen.Out.String(), "still here\n") {
		t.Errorf("the shell did not go on: %.300s", screen.Notes.String())
	}
}

func worldWith(t *testing.T, name, text string) *world.World {
	w := world.New()
	if err := w.Files.WriteLarge(world.Resolve(w.Dir, name), text); err != nil {
		t.Fatal(err)
	}
	return w
}

// steps defines n locals, each made from the one before, which step calls @.
func steps(first, step string, n int) string {
	text := "locals {\na0 = " + first + "\n"
	for i := range n {
		text += fmt.Sprintf("a%d = %s\n", i+1, strings.ReplaceAll(step, "@", fmt.Sprint("local.a", i)))
	}
	return text + "}\n"
}

func TestLimitsOfAConfiguration(t *testing.T) {
	const size, depth, digits = "16 MiB in one value", "nesting 100 deep", "1,000 digits"
	value := func(expr string) string {
		return "locals {\nr = range(1000)\ns = format(\"%1000000s\", \"a\")\nx = " + expr + "\n}\n"
	}
	long := func(expr string) string {
		return value(expr) + "locals { many = flatten([for a in range(21) : local.r]) }\n"
	}
	aliases := `a0: &a0 [x]\n`
	for i := range 30 {
		aliases += fmt.Sprintf(`a%d: &a%[1]d [*a%d, *a%[2]d]\n`, i+1, i)
	}
	for name, c := range map[string]struct{ source, limit string }{
		"brackets":         {value(strings.Repeat("[", 100_000)), depth},
		"negations":        {value(strings.Repeat("!", 900_000) + "true"), depth},
		"count":            {`resource "terraform_data" "a" { count = 100000000 }`, "20,000 resource instances"},
		"self":             {`module "a" { source = "./" }`, "modules 32 deep"},
		"indent":           {value(`indent(9000000000, "a\nb")`), size},
		"setproduct":       {value("setproduct(local.r, local.r, local.r)"), size},
		"nested for":       {value("[for a in local.r : [for b in local.r : [for c in local.r : [for d in local.r : local.s]]]]"), size},
		"hidden by try":    {value("[for a in local.r : try([for b in local.r : local.s], 1)]"), size},
		"errors in a loop": {value("[for a in local.r : [for b in local.r : [for c in local.r : c.x]]]"), "1,000 errors"},
		"template loop":    {value(`"%{for a in local.r}%{for b in local.r}${local.s}%{endfor}%{endfor}"`), size},
		"template parts":   {value(`"` + strings.Repeat("${local.s}", 5000) + `"`), size},
		"long list":        {value("[" + strings.Repeat("tostring(local.s),", 5000) + "]"), size},
		"doubling inline":  {value("[for v in [local.s] : " + strings.Repeat("[for v in [[v, v]] : ", 40) + "1" + strings.Repeat("]", 41)), size},
		"doubling string":  {steps(`format("%1000000s", "a")`, `"${@}${@}"`, 40), size},
		"doubling list":    {steps(`format("%1000000s", "a")`, "[@, @]", 40), size},
		"deepening list":   {steps("1", "[@]", 200), depth},
		"format":           {value(`format("%9999999999d", 1)`), size},
		"join":             {value(`join("${local.s}", local.r)`), size},
		"replace":          {value(`replace(local.s, " ", local.s)`), size},
		"many matches":     {value(`regexall("` + strings.Repeat("()", 50) + `", local.s)`), size},
		"slow search":      {value(`regex("(.?){1000}x", local.s)`), "10 s"},
		"set of tuples":    {value("setproduct(toset(local.r), range(60))"), "10 s"},
		"alike numbers":    {long("toset([for i, n in local.many : 1e20 + i])"), "10 s"},
		"YAML aliases":     {value(`yamldecode("` + aliases + `")`), size},
		"deep YAML":        {value(`yamldecode("` + strings.Repeat("[", 20_000) + `")`), depth},
		"deep JSON":        {value(`jsondecode("` + strings.Repeat("[", 20_000) + `")`), depth},
		"number":           {value("1e999999999"), digits},
		"number as text":   {value(`"a${-"1e99999999"}"`), digits},
		"number variable":  {"variable \"n\" {\ntype = number\ndefault = \"1e99999999\"\n}", digits},
		"loop in JSON":     {`{"locals":{"s":"${format(\"%1000000s\", 1)}","x":{"a":["${[for a in range(1000) : [for b in range(1000) : local.s]]}"]}}}`, size},
		"dynamic blocks": {value("1") + `provider "aws" { region = "us-east-1" }
			resource "aws_security_group" "a" {
				dynamic "ingress" {
					for_each = flatten([for a in range(6) : local.r])
					content {}
				}
			}`, "5,000 dynamic blocks"},
	} {
		t.Run(name, func(t *testing.T) {
			file := "main.tf"
			if c.source[0] == '{' {
				file += ".json"
			}
			refused(t, worldWith(t, file, c.source), "terraform init && terraform plan", c.limit)
		})
	}
}

func TestAProvisionerThatRunsTerraformItself(t *testing.T) {
	w := worldWith(t, "main.tf", `resource "terraform_data" "a" {
		provisioner "local-exec" { command = "terraform apply -auto-approve -lock=false -state=$RANDOM" }
	}`)
	refused(t, w, "terraform apply -auto-approve", "nesting 100 deep")
}

// restless presses Ctrl-C after it has been asked so many times.
type restless struct {
	terminal.Recorder
	patience int
}

func (r *restless) Interrupts() int {
	r.patience--
	if r.patience < 0 {
		return 2
	}
	return 0
}

func TestALoopThatKeepsNothingCanBeInterrupted(t *testing.T) {
	loop := strings.Repeat("length([for a in range(1000) : ", 4) + "1" + strings.Repeat("])", 4)
	w := worldWith(t, "main.tf", "locals { x = "+loop+" }")
	if status := simulator.NewSession(w).Run("terraform plan", &restless{patience: 5000}).Status; status != 130 {
		t.Errorf("status %d", status)
	}
}

func TestLimitsOfStateAndPlanFiles(t *testing.T) {
	output := func(value string) string {
		return `{"version":4,"outputs":{"o":{"type":"number","value":` + value + `}}}`
	}
	deep := strings.Repeat("[", 9000) + strings.Repeat("]", 9000)
	refused(t, worldWith(t, "terraform.tfstate", output(deep)), "terraform output", "JSON nested 256 deep")
	refused(t, worldWith(t, "terraform.tfstate", output("1e99999999")), "terraform output", "1,000 digits")
	refused(t, worldWith(t, "p", zipOf(map[string]string{"tfplan": deep})), "terraform apply p", "JSON nested 256 deep")

	var bomb strings.Builder
	archive := zip.NewWriter(&bomb)
	entry, _ := archive.Create("tfplan")
	_, _ = entry.Write(make([]byte, world.MaxWorldSize+1))
	_ = archive.Close()
	refused(t, worldWith(t, "p", bomb.String()), "terraform apply p", "64 MiB")
}

func TestLimitsOfJq(t *testing.T) {
	for _, filter := range []string{
		`reduce range(60) as $i ($s; . + .)`, `reduce range(60) as $i ($s; [., .]) | tojson`, `reduce range(60) as $i ($s; {a: ., b: .})`,
		`reduce range(60) as $i ([$s]; . += .)`, `reduce range(60) as $i ([$s]; .[$i] = .)`, `reduce range(60) as $i ($s; "\(.)\(.)")`,
		`$s * 2000`, `[range(10000)] | join($s)`, `null | .[500000000] = 1`, `null | setpath([500000000]; 1)`,
	} {
		t.Run(filter, func(t *testing.T) {
			refused(t, world.New(), `jq -n '("a" * 1000000) as $s | `+filter+`'`, "64 MiB in one jq value")
		})
	}
	refused(t, world.New(), `jq -n 'reduce range(9000000) as $i (1; [.]) | tojson'`, "JSON nested 256 deep")
	refused(t, world.New(), `jq -n '[range(1e12)]'`, "1,000,000 results")

	screen, _ := run(`jq -nc '{a: (1 + 2), "k\(2 * 3)": [1, "x" * 2]} | .b[1] = 4 | .a += 1 | .k6[0] |= . * 5 | ., (.k6 | join("-")), @base64 "a\([1])", path(.k6[0 + 1])'`)
	if want := "{\"a\":4,\"b\":[null,4],\"k6\":[5,\"xx\"]}\n\"5-xx\"\n\"aWzFd\"\n[\"k6\",1]\n"; screen.All.String() != want {
		t.Errorf("the guards changed a result: %s", screen.All.String())
	}
}

func TestTheCloudCountsTowardsTheWorld(t *testing.T) {
	w, megabyte := world.New(), strings.Repeat("a", 1<<20-1000)
	for i := range 64 {
		w.Cloud.Put(world.Object{Type: "aws_s3_object", ID: fmt.Sprint(i), Attrs: "{}", Body: megabyte})
	}
	refused(t, w, "cloud create aws_vpc cidr_block=10.0.0.0/16 tags.a="+megabyte[:100_000], "64 MiB a world")
	w.Cloud.Delete("aws_s3_object", "0")
	if w.Size() > 63<<20 {
		t.Errorf("a deleted object still counts: %d", w.Size())
	}
}

func TestACommandStopsShortOfTheProcessMemory(t *testing.T) {
	const greedy = `jq -n '[range(1e12) | "a" * 100000]'`
	session, screen := simulator.NewSessionWith(world.New(), simulator.Options{MemoryLimit: 140 << 20}), &terminal.Recorder{}
	session.Run(greedy, screen)
	if said := screen.Notes.String(); !strings.Contains(said, "tftutor's limit of 140 MiB of memory") {
		t.Errorf("said %.600s", said)
	}
	session.Run("echo still here", screen)
	if screen.Out.String() != "still here\n" {
		t.Errorf("the shell did not go on: %.300s", screen.Notes.String())
	}
}

func TestALongTupleConvertsLikeAShortOne(t *testing.T) {
	screen, _ := run(`for e in 'type(tolist(L))' 'length(toset(L))' 'type(tolist(concat(L, ["a"])))'; do
		echo "$e" | sed 's/L/[for n in range(200) : n % 7]/' | terraform console; done`)
	if want := "list(number)\n7\nlist(string)\n"; screen.All.String() != want {
		t.Errorf("got %q", screen.All.String())
	}
}

func TestALongTupleOfOneTypeIsNotRefused(t *testing.T) {
	screen, _ := run(`echo 'length(join("", sensitive(flatten([for a in range(30) : [for b in range(1000) : "x"]])))) > 0' | terraform console
		echo 'length(sort(flatten([for a in range(30) : range(1000)])))' | terraform console`)
	if want := "(sensitive value)\n30000\n"; screen.All.String() != want {
		t.Errorf("got %q", screen.All.String())
	}
}

func TestALoopInJSONKeepsItsValue(t *testing.T) {
	w := worldWith(t, "main.tf.json", `{"variable":{"v":{"default":"${[for x in y : z]}"}},
		"output":{"o":{"value":{"a":["${[for n in [1, 2] : n * 2]}", "[for text"],"v":"${var.v}"}}}}`)
	screen := &terminal.Recorder{}
	simulator.NewSession(w).Run("terraform apply -auto-approve >/dev/null; terraform output -json o", screen)
	if want := `{"a":[[2,4],"[for text"],"v":"${[for x in y : z]}"}` + "\n"; screen.All.String() != want {
		t.Errorf("got %s", screen.All.String())
	}
}
