package simulator_test

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"

	"tftutor/simulator"
	"tftutor/simulator/terminal"
	"tftutor/simulator/world"
)

// fleets returns configurations of COUNT objects that the cloud checks against each other.
func fleets() map[string]string {
	const aws = `provider "aws" { region = "us-east-1" }
		resource "aws_vpc" "v" { cidr_block = "10.0.0.0/16" }
		`
	const google = `provider "google" {
			project = "p"
			region = "us-central1"
			zone = "us-central1-a"
		}
		`
	const azure = `provider "azurerm" {
			features {}
			subscription_id = "00000000-0000-0000-0000-000000000000"
		}
		resource "azurerm_resource_group" "g" {
			name = "g"
			location = "eastus"
		}
		`
	// block writes a resource, whose arguments are separated by semicolons.
	block := func(kind, arguments string) string {
		arguments = strings.NewReplacer("; ", "\n", "#", "count.index", "PLACED", "location = \"eastus\"\nresource_group_name = azurerm_resource_group.g.name").Replace(arguments)
		return fmt.Sprintf("resource %q \"a\" {\n%s\n}\n", kind, arguments)
	}
	many := func(kind, arguments string) string { return block(kind, "count = COUNT; "+arguments) }
	const rule = `type = "ingress"; protocol = "tcp"; from_port = #; to_port = #; cidr_blocks = ["10.0.0.0/8"]; `
	network := block("azurerm_virtual_network", `name = "n"; address_space = ["10.0.0.0/8"]; PLACED`)
	const inNetwork = "resource_group_name = azurerm_resource_group.g.name; virtual_network_name = azurerm_virtual_network.a.name; "
	return map[string]string{
		"security groups": aws + many("aws_security_group", `name = "g${#}"; vpc_id = aws_vpc.v.id`) +
			many("aws_security_group_rule", rule+"security_group_id = aws_security_group.a[#].id"),
		"security groups with newer rules": aws + many("aws_security_group", `name = "g${#}"`) +
			many("aws_vpc_security_group_ingress_rule", `ip_protocol = "-1"; cidr_ipv4 = "10.0.0.0/8"; security_group_id = aws_security_group.a[#].id`),
		"rules of one group": aws + block("aws_security_group", `name = "g"`) + many("aws_security_group_rule", rule+"security_group_id = aws_security_group.a.id"),
		"VPCs": aws + many("aws_vpc", `cidr_block = "10.0.0.0/16"`) + many("aws_security_group", `name = "web"; vpc_id = aws_vpc.a[#].id`) +
			many("aws_route_table", "vpc_id = aws_vpc.a[#].id") + many("aws_internet_gateway", "vpc_id = aws_vpc.a[#].id"),
		"subnets": aws + many("aws_subnet", `vpc_id = aws_vpc.v.id; cidr_block = cidrsubnet("10.0.0.0/16", 12, #)`) + block("aws_route_table", "vpc_id = aws_vpc.v.id") +
			many("aws_route_table_association", "subnet_id = aws_subnet.a[#].id; route_table_id = aws_route_table.a.id"),
		"routes": aws + block("aws_route_table", "vpc_id = aws_vpc.v.id") + block("aws_internet_gateway", "vpc_id = aws_vpc.v.id") +
			many("aws_route", `route_table_id = aws_route_table.a.id; gateway_id = aws_internet_gateway.a.id; destination_cidr_block = cidrsubnet("11.0.0.0/8", 16, #)`),
		"instances": aws + `data "aws_ami" "a" {
				most_recent = true
				owners = ["amazon"]
			}
			` + many("aws_instance", `ami = data.aws_ami.a.id; instance_type = "t3.micro"`) + many("aws_eip", "instance = aws_instance.a[#].id"),
		"buckets": aws + many("aws_s3_bucket", `bucket = "fleet-b${#}"`) + many("aws_s3_object", `bucket = aws_s3_bucket.a[#].id; key = "k"; content = "c"`) +
			many("aws_s3_bucket_versioning", `bucket = aws_s3_bucket.a[#].id; versioning_configuration {; status = "Enabled"; }`),
		"roles": aws + many("aws_iam_role", `name = "r${#}"; assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [
			{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }] })`) +
			many("aws_iam_role_policy_attachment", `role = aws_iam_role.a[#].name; policy_arn = "arn:aws:iam::aws:policy/ReadOnlyAccess"`),
		"secrets": aws + many("aws_secretsmanager_secret", `name = "s${#}"`) +
			many("aws_secretsmanager_secret_version", `secret_id = aws_secretsmanager_secret.a[#].id; secret_string = "s"`),
		"lookups": aws + many("aws_security_group", `name = "g${#}"`) + `data "aws_security_group" "a" {
				count = COUNT
				id = aws_security_group.a[count.index].id
			}`,
		"Google networks": google + many("google_compute_network", `name = "n${#}"`) +
			many("google_compute_subnetwork", `name = "s${#}"; network = google_compute_network.a[#].id; ip_cidr_range = "10.0.0.0/24"`),
		"Google instances": google + many("google_compute_instance", `name = "i${#}"; machine_type = "e2-micro"; `+
			`boot_disk {; initialize_params {; image = "debian-cloud/debian-12"; }; }; network_interface {; network = "default"; }`),
		"Azure subnets": azure + network + many("azurerm_subnet", inNetwork+`name = "s${#}"; address_prefixes = [cidrsubnet("10.0.0.0/8", 16, #)]`),
		"Azure interfaces": azure + network + block("azurerm_subnet", inNetwork+`name = "s"; address_prefixes = ["10.0.0.0/16"]`) +
			many("azurerm_network_interface", `name = "n${#}"; PLACED; ip_configuration {; name = "c"; subnet_id = azurerm_subnet.a.id; private_ip_address_allocation = "Dynamic"; }`),
		"Azure rules": azure + block("azurerm_network_security_group", `name = "g"; PLACED`) + many("azurerm_network_security_rule",
			`name = "r${#}"; priority = 100 + #; direction = "Inbound"; access = "Allow"; protocol = "Tcp"; source_port_range = "*"; destination_port_range = "22"; `+
				`source_address_prefix = "*"; destination_address_prefix = "*"; resource_group_name = azurerm_resource_group.g.name; `+
				`network_security_group_name = azurerm_network_security_group.a.name`),
	}
}

func mustRun(tb testing.TB, w *world.World, script string) {
	tb.Helper()
	screen := &terminal.Recorder{}
	if simulator.NewSession(w).Run(script, screen).Status != 0 {
		tb.Fatalf("%.1500s%s", screen.Err.String(), screen.Notes.String())
	}
}

func liveAndDie(tb testing.TB, source string, n int) {
	tb.Helper()
	w := world.New()
	if err := w.Files.Write(world.Home+"/main.tf", strings.ReplaceAll(source, "COUNT", fmt.Sprint(n))); err != nil {
		tb.Fatal(err)
	}
	mustRun(tb, w, "set -e\nterraform init\nterraform apply -auto-approve\nterraform plan\nterraform destroy -auto-approve")
}

// allocatedBy counts work as the bytes that it allocates, which the machine's load does not change.
func allocatedBy(run func()) float64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc - before.TotalAlloc)
}

func TestTheCloudsWorkGrowsWithItsObjects(t *testing.T) {
	for _, name := range []string{"rules of one group", "routes", "lookups", "Google networks"} {
		source := fleets()[name]
		t.Run(name, func(t *testing.T) {
			liveAndDie(t, source, 1) // loads the schemas
			small, large := allocatedBy(func() { liveAndDie(t, source, 20) }), allocatedBy(func() { liveAndDie(t, source, 100) })
			if large > 6*small {
				t.Errorf("5 times the objects take %.1f times the work", large/small)
			}
		})
	}
}

func TestAThousandSecurityGroupsCostAtMostTwelveTimesAHundred(t *testing.T) {
	source := fleets()["security groups"]
	liveAndDie(t, source, 1)
	small, large := allocatedBy(func() { liveAndDie(t, source, 100) }), allocatedBy(func() { liveAndDie(t, source, 1000) })
	if large > 12*small {
		t.Errorf("they take %.1f times the work", large/small)
	}
}

func BenchmarkCloudGrowth(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(fleets())) {
		for _, n := range []int{100, 1000} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				liveAndDie(b, fleets()[name], 1)
				for b.Loop() {
					liveAndDie(b, fleets()[name], n)
				}
			})
		}
	}
}

// expressions returns calls on large values: nums, strs, objs, tuples and dict, and the string text.
func expressions() []string {
	return strings.Split(`distinct(nums);distinct(objs);tolist(concat(nums, ["a"]));tolist(objs);tolist(tuples);toset(strs);toset(objs);tomap(dict);`+
		`true ? nums : [];true ? dict : {};true ? { a = objs } : { a = [] };coalesce(nums...);coalesce(nums, []);concat([for n in nums : tolist([n])]...);`+
		`setunion([for s in strs : [s]]...);setunion(strs, nums);setintersection(strs, strs);setsubtract(strs, nums);setproduct(objs, [1]);`+
		`matchkeys(objs, strs, strs);transpose({ for s in strs : s => [s] });merge([for s in strs : { (s) = 1 }]...);zipmap(strs, objs);`+
		`lookup(tomap({ a = range(1) }), "b", nums);flatten(tuples);sort(strs);reverse(objs);compact(strs);chunklist(objs, 2);slice(objs, 1, 9);`+
		`contains(objs, 1);index(concat(strs, [1]), 1);element(objs, 9);keys(dict);values(dict);sum(nums);max(nums...);alltrue([for n in nums : true]);`+
		`formatlist("%s%d", strs, nums);join(",", nums);jsondecode(jsonencode(objs));yamldecode(yamlencode(objs));yamldecode(yamlencode(dict));`+
		`csvdecode("a\n${text}");split("\n", text);regexall("[0-9]+", text);replace(text, "/[0-9]/", "x");trim(text, text);strrev(text);`+
		`indent(2, text);title(text);substr(text, -9, 1);base64gzip(text);urlencode(text);sha512(text)`, ";")
}

func evaluate(tb testing.TB, expression string, thousands int) {
	tb.Helper()
	inputs := map[string]string{
		"nums": "local.nums", "strs": `[for n in local.nums : "s${n}"]`, "objs": `[for n in local.nums : { n = n, s = "s" }]`,
		"tuples": `[for n in local.nums : n % 2 == 0 ? [n] : [n, n]]`, "dict": `{ for n in local.nums : "k${n}" => n }`, "text": `join("\n", local.nums)`,
	}
	for name, input := range inputs {
		if strings.Contains(expression, name) {
			expression = fmt.Sprintf("[for %s in [%s] : %s]", name, input, expression)
		}
	}
	w := world.New()
	source := fmt.Sprintf("locals { nums = flatten([for a in range(%d) : [for b in range(1000) : a * 1000 + b]]) }\n", thousands)
	if err := w.Files.Write(world.Home+"/main.tf", source); err != nil {
		tb.Fatal(err)
	}
	mustRun(tb, w, "terraform console <<'END'\nlength(["+expression+"])\nEND")
}

func TestLongValuesAreNotRefused(t *testing.T) {
	for _, expression := range []string{"distinct(nums)", `tolist(concat(nums, ["a"]))`, "tolist(objs)", "tomap(dict)", "true ? nums : []", "matchkeys(nums, nums, nums)"} {
		t.Run(expression, func(t *testing.T) {
			t.Parallel()
			evaluate(t, expression, 21)
		})
	}
}

func BenchmarkFunctionGrowth(b *testing.B) {
	for _, expression := range expressions() {
		for _, thousands := range []int{2, 20} {
			b.Run(fmt.Sprint(strings.ReplaceAll(expression, "/", "|"), "/", thousands*1000), func(b *testing.B) {
				for b.Loop() {
					evaluate(b, expression, thousands)
				}
			})
		}
	}
}

func TestGeneratedNamesDoNotCollide(t *testing.T) {
	t.Parallel()
	w := worldWith(t, "main.tf", `provider "aws" { region = "us-east-1" }
		resource "aws_security_group" "a" { count = 400 }`)
	mustRun(t, w, "terraform init && terraform apply -auto-approve -parallelism=400")
}

func TestTheShellsWorkGrowsWithItsInput(t *testing.T) {
	for _, script := range []string{`seq %d | sed ':a;N;$!ba'`, `seq %d | sed 'H;$!d;x'`, `seq %d | while read n; do echo "$n $n $n" >>f; done`} {
		work := func(n int) float64 { return allocatedBy(func() { mustRun(t, world.New(), fmt.Sprintf(script, n)) }) }
		if small, large := work(1000), work(10_000); large > 15*small {
			t.Errorf("%s: 10 times the lines take %.1f times the work", script, large/small)
		}
	}
}
