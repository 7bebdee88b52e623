package simulator_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"tftutor/simulator/scenario"
)

var (
	cases     = flag.Int("cases", 150, "how many cases each test of random edits and words runs")
	firstCase = flag.Int("first-case", 0, "the seed of the first of them")
)

// TestEditedScenariosNeverPanic reaches what a fuzzer of bytes seldom does: files that still parse,
// with one odd value or one part missing.
func TestEditedScenariosNeverPanic(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob("testdata/scenarios/*/*.txtar")
	for _, pattern := range []string{"testdata/walks/*.txtar", "../cli/testdata/tutorials/*.txtar"} {
		// These are few, and reach most of the providers.
		more, _ := filepath.Glob(pattern)
		for range 15 {
			paths = append(paths, more...)
		}
	}
	for seed := *firstCase; seed < *firstCase+*cases; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(seed), 0))
			path := paths[random.IntN(len(paths))]
			s, err := scenario.Parse(read(t, path))
			if err != nil {
				t.Fatal(err)
			}
			for range min(len(s.Files), 1+random.IntN(2)) {
				file := &s.Files[random.IntN(len(s.Files))]
				var edit string
				file.Content, edit = editOnce(random, file.Content)
				t.Logf("%s: %s: %s", path, file.Name, edit)
			}
			w, err := s.World()
			if err != nil {
				t.Fatal(err)
			}
			survive(t, w, nil, commandsOf(s, filepath.Base(filepath.Dir(path)))+"xray")
		})
	}
}

// commandsOf knows that a walk marks its commands, and that a tutorial has none.
func commandsOf(s *scenario.Scenario, folder string) string {
	if folder == "tutorials" {
		return "terraform init && terraform apply -auto-approve; terraform plan; terraform destroy -auto-approve\n"
	}
	var script strings.Builder
	for _, step := range s.Steps {
		if mark, command, _ := strings.Cut(step.Command, " "); folder != "walks" {
			script.WriteString(step.Command + "\n")
		} else if mark == "$" || mark == "!" {
			script.WriteString(command + "\n")
		}
	}
	return script.String()
}

// editOnce replaces, removes or repeats one part of a file, or ends the file there.
func editOnce(random *rand.Rand, text string) (edited, description string) {
	file, diags := hclsyntax.ParseConfig([]byte(text), "", hcl.InitialPos)
	if diags.HasErrors() {
		return text, "left alone"
	}
	var expressions, parts []hcl.Range
	_ = hclsyntax.VisitAll(file.Body.(*hclsyntax.Body), func(node hclsyntax.Node) hcl.Diagnostics {
		switch node := node.(type) {
		case *hclsyntax.Attribute:
			parts, expressions = append(parts, node.Range()), append(expressions, node.Expr.Range(), node.Expr.Range())
		case *hclsyntax.Block:
			parts = append(parts, node.Range())
		case hclsyntax.Expression:
			expressions = append(expressions, node.Range())
		}
		return nil
	})
	if len(expressions) == 0 {
		return text, "left alone"
	}
	at := expressions[random.IntN(len(expressions))]
	odd := []string{
		`null`, `""`, `"x"`, `-1`, `0`, `1.5`, `1e30`, `true`, `[]`, `{}`, `[null]`, `{ a = null }`, `[[]]`, `[{}]`, `toset([null])`, `tostring(null)`,
		`timestamp()`, `[timestamp()]`, `{ a = timestamp() }`, `jsondecode(timestamp())`, `length(timestamp())`, `split(",", timestamp())`,
		`sensitive(@)`, `[@]`, `{ a = @ }`, `(timestamp() == "" ? @ : null)`, `(true ? null : @)`, `[sensitive("x")]`, `sensitive(timestamp())`,
		`var.absent`, `a`, `a.b[0]`, `self.id`, `count.index`, `each.value`, `"${a}"`, `f()`, `"*"`, `"é/:"`, ``,
	}
	replacement := odd[random.IntN(len(odd))]
	switch random.IntN(10) {
	case 0, 1:
		at, replacement = parts[random.IntN(len(parts))], ""
	case 2:
		at, replacement = parts[random.IntN(len(parts))], "@\n@"
	case 3:
		at.End.Byte, replacement = len(text), ""
	}
	old := text[at.Start.Byte:at.End.Byte]
	return text[:at.Start.Byte] + strings.ReplaceAll(replacement, "@", old) + text[at.End.Byte:], fmt.Sprintf("line %d: %.60q became %q", at.Start.Line, old, replacement)
}
