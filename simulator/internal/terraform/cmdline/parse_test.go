package cmdline

import (
	"slices"
	"strings"
	"testing"

	"tftutor/simulator/internal/terraform/release"
)

func canonical(t *testing.T, line string, env map[string]string) []string {
	t.Helper()
	invocation, err := Parse(release.V1_6, strings.Fields(line), env)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	command, words := invocation.Canonical()
	texts := strings.Fields(command)
	for _, word := range words {
		texts = append(texts, word.Text)
	}
	return texts
}

func TestLinesAreComparedByMeaning(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"plan -out=x -destroy", "plan --destroy=1 -out x", true},
		{"plan -lock=true -parallelism=10 -destroy=false", "plan", true},
		{"plan -out=a -out=b", "plan -out=b", true},
		{"apply -lock-timeout=120s", "apply -lock-timeout 2m", true},
		{"plan -var a=1 -var b=2", "plan -var b=2 -var a=1", true},
		{"plan -target=a.b -target=c.d", "plan -target=c.d -target=a.b", true},
		{"apply tfplan -no-color", "apply -no-color tfplan", true},
		{"-v", "version", true},
		{"-help plan", "plan -h", true},
		{"plan -var a=1 -var a=2", "plan -var a=2 -var a=1", false},
		{"plan -var a=1 -var-file=f", "plan -var-file=f -var a=1", false},
		{"apply tfplan -auto-approve", "apply -auto-approve tfplan", false},
		{"plan -refresh=false", "plan", false},
		{"-chdir=a plan", "plan", false},
	} {
		if a, b := canonical(t, c.a, nil), canonical(t, c.b, nil); slices.Equal(a, b) != c.same {
			t.Errorf("%q gives %q, and %q gives %q", c.a, a, c.b, b)
		}
	}
}

func TestTypedOptionsWinOverTheEnvironment(t *testing.T) {
	env := map[string]string{"TF_CLI_ARGS_state_replace_provider": `-backup 'a b' -state=x`}
	want := []string{"state", "replace-provider", "-backup=a b", "-state=y"}
	if got := canonical(t, "state replace-provider -state=y", env); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestRefusalsSayWhatToDo(t *testing.T) {
	for line, want := range map[string]string{
		"apply -autoapprove": `Did you mean "-auto-approve"?`,
		"plan -auto-approve": "an option of: apply, destroy",
		"plan -chdir=x":      "goes before the command",
		"plan --no-color":    "one dash",
		"plan -out":          "-out=FILE",
		"plan -lock=no":      "true or false",
		"paln":               `Did you mean "plan"?`,
		"-chdir x plan":      "equals sign",
	} {
		if _, err := Parse(release.V1_6, strings.Fields(line), nil); err == nil || !strings.Contains(err.Message, want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func TestNewerOptionsNameTheirRelease(t *testing.T) {
	line := []string{"init", "-json"}
	if _, err := Parse(release.V1_6, line, nil); err == nil || err.Since != release.InitJSON {
		t.Errorf("1.6 gave %v", err)
	}
	if _, err := Parse(release.V1_12, line, nil); err != nil {
		t.Errorf("1.12 gave %v", err)
	}
}

func TestEveryHelpPageIsCompleteAndFits(t *testing.T) {
	pages := MainHelp(release.V1_12)
	for _, c := range table() {
		pages += c.Help(release.V1_12)
		for at, flag := range c.Flags {
			repeated := slices.ContainsFunc(c.Flags[:at], func(f Flag) bool { return f.Name == flag.Name })
			if repeated || flag.Help == "" || (flag.Kind == Bool) != (flag.Value == "") {
				t.Errorf("%s: -%s is repeated or incomplete", c.Name, flag.Name)
			}
		}
	}
	for line := range strings.Lines(pages) {
		if len(line) > 80 {
			t.Errorf("too wide: %s", line)
		}
	}
}
