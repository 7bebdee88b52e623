package simulator_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"tftutor/simulator"
	"tftutor/simulator/terminal"
	"tftutor/simulator/world"
)

const propertySeeds = 25

// generator writes a random configuration whose resources refer only to earlier ones. The same
// seed with another revision gives the same names with some other values, counts and lifecycles.
type generator struct {
	shape, values *rand.Rand
	prefix        string
	blocks, moves []string
	references    []string
}

func generate(seed, revision uint64, prefix string) *generator {
	g := &generator{shape: rand.New(rand.NewPCG(seed, 0)), values: rand.New(rand.NewPCG(seed, revision+1)), prefix: prefix}
	for i := range 3 + g.shape.IntN(6) {
		g.add(i)
	}
	return g
}

func (g *generator) text() string {
	if len(g.references) > 0 && g.values.IntN(3) > 0 {
		return g.references[g.values.IntN(len(g.references))]
	}
	return fmt.Sprintf(`"v%d"`, g.values.IntN(3))
}

func (g *generator) value() string {
	switch g.values.IntN(4) {
	case 0:
		return fmt.Sprintf("[%s,%d]", g.text(), g.values.IntN(2))
	case 1:
		return fmt.Sprintf("{k=%s, longer_key = sensitive(%s)}", g.text(), g.text())
	}
	return g.text()
}

func (g *generator) add(i int) {
	name := fmt.Sprint(g.prefix, i)
	var kind, body string
	switch g.shape.IntN(7) {
	case 0:
		kind, body = "null_resource", fmt.Sprintf("triggers={a=%s}", g.text())
	case 1:
		kind, body = "random_pet", fmt.Sprintf("keepers={a=%s}", g.text())
	case 2:
		kind, body = "aws_vpc", fmt.Sprintf("cidr_block=\"10.%d.0.0/16\"\n   tags={Name=%s}", g.values.IntN(2), g.text())
	case 3:
		kind, body = "module", "source=\"./m\"\ninput = "+g.value()
	default:
		kind, body = "terraform_data", fmt.Sprintf("input=%s\n triggers_replace   = %s", g.value(), g.text())
	}
	address := kind + "." + name
	reference := address + ".id"
	switch g.shape.IntN(3) {
	case 0:
		body += fmt.Sprintf("\ncount=%d", g.values.IntN(3))
		reference = fmt.Sprintf(`join("", %s[*].id)`, address)
	case 1:
		body += fmt.Sprintf("\nfor_each=toset([\"a\",\"k%d\"])", g.values.IntN(2))
		reference = address + `["a"].id`
	}
	header := fmt.Sprintf("resource %q %q", kind, name)
	if kind == "module" {
		header = "module " + name
	} else if g.values.IntN(4) == 0 {
		body += "\nlifecycle {\ncreate_before_destroy=true\n}"
	}
	g.blocks = append(g.blocks, fmt.Sprintf("%s {\n%s\n}\noutput o%d {\nvalue=\"${%s}\"\n}\n", header, body, i, reference))
	g.moves = append(g.moves, fmt.Sprintf("moved {\nfrom=%s.r%d\nto=%s\n}\n", kind, i, address))
	g.references = append(g.references, reference)
}

type project struct {
	*testing.T
	session *simulator.Session
}

func (p project) run(script string) string {
	p.Helper()
	var screen terminal.Recorder
	if status := p.session.Run(script, &screen).Status; status != 0 {
		var files terminal.Recorder
		p.session.Run("cat main.tf", &files)
		p.Fatalf("%s: exit %d\n%s\n%s", script, status, screen.All.String(), files.Out.String())
	}
	return screen.Out.String()
}

func (p project) write(name string, blocks ...string) {
	p.Helper()
	p.run("cat > " + name + " <<'END'\n" + strings.Join(blocks, "") + "END")
}

// forEachProject runs a test on generated projects that are initialised and not yet applied.
func forEachProject(t *testing.T, test func(p project, seed uint64)) {
	for seed := range uint64(propertySeeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			p := project{t, simulator.NewSession(world.New())}
			p.run("mkdir m && export AWS_REGION=us-east-1")
			p.write("m/main.tf", "variable \"input\" {}\n", "resource \"terraform_data\" \"inner\" { input = var.input }\n", "output \"id\" { value = terraform_data.inner.id }\n")
			p.write("main.tf", generate(seed, 0, "r").blocks...)
			p.run("terraform init")
			test(p, seed)
		})
	}
}

func TestPlanIsEmptyAfterApply(t *testing.T) {
	forEachProject(t, func(p project, seed uint64) {
		for revision := range uint64(3) {
			p.write("main.tf", generate(seed, revision, "r").blocks...)
			p.run("terraform apply -auto-approve")
			p.run("terraform plan -detailed-exitcode")
		}
	})
}

func TestDestroyEmptiesStateAndCloud(t *testing.T) {
	forEachProject(t, func(p project, seed uint64) {
		p.run("terraform apply -auto-approve")
		p.write("main.tf", generate(seed, 1, "r").blocks...)
		p.run("terraform apply -auto-approve && terraform destroy -auto-approve")
		if left := p.run("jq -c '[.resources, .outputs]' terraform.tfstate"); left != "[[],{}]\n" {
			p.Errorf("the state still holds %s", left)
		}
		if left := p.session.Snapshot().Cloud.List(""); len(left) > 0 {
			p.Errorf("the cloud still holds %v", left)
		}
	})
}

func TestSavedPlanDoesWhatADirectApplyDoes(t *testing.T) {
	forEachProject(t, func(p project, seed uint64) {
		p.run("terraform apply -auto-approve")
		p.write("main.tf", generate(seed, 1, "r").blocks...)
		const show = " >/dev/null && jq '[.resources, .outputs]' terraform.tfstate"
		// Planning first on both routes keeps the world's ids in step.
		p.run("terraform plan -out=p")
		start := p.session.Snapshot()
		direct := p.run("terraform apply -auto-approve" + show)
		p.session.Restore(start)
		if saved := p.run("terraform apply p" + show); saved != direct {
			p.Errorf("a saved plan left\n%s\nand a direct apply left\n%s", saved, direct)
		}
	})
}

func TestMovedNeverReplaces(t *testing.T) {
	changes := regexp.MustCompile(`will be|must be`)
	forEachProject(t, func(p project, seed uint64) {
		p.run("terraform apply -auto-approve")
		before := p.run("terraform output -json")
		renamed := generate(seed, 0, "renamed")
		p.write("main.tf", append(renamed.blocks, renamed.moves...)...)
		if out := p.run("terraform init >/dev/null && terraform apply -auto-approve"); changes.MatchString(out) {
			p.Errorf("renaming changed something:\n%s", out)
		}
		if after := p.run("terraform output -json"); after != before {
			p.Errorf("the ids were\n%s\nand are now\n%s", before, after)
		}
	})
}

func TestFormattingTwiceChangesNothingMore(t *testing.T) {
	forEachProject(t, func(p project, _ uint64) {
		planned := p.run("terraform plan")
		if changed := p.run("terraform fmt"); changed != "main.tf\n" {
			p.Errorf("fmt rewrote %q, want main.tf", changed)
		}
		p.run("terraform fmt -check")
		if again := p.run("terraform plan"); again != planned {
			p.Errorf("formatting changed the plan from\n%s\nto\n%s", planned, again)
		}
	})
}
