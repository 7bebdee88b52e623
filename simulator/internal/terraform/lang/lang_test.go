package lang

import (
	"context"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
	"golang.org/x/crypto/bcrypt"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/world"
)

func evaluate(ctx context.Context, r release.Release, source string) (cty.Value, hcl.Diagnostics) {
	parser := NewParser(r)
	functions := Functions(Host{Context: ctx, World: world.New(), Dir: world.Home, Parser: parser})
	expr, diags := parser.Expression("test", source)
	if diags.HasErrors() {
		return cty.DynamicVal, diags
	}
	return expr.Value(&hcl.EvalContext{Functions: functions})
}

func TestSourceOverALimitIsRefused(t *testing.T) {
	repeat := strings.Repeat
	for _, c := range []struct{ name, source, limit string }{
		{"a.tf", "a = " + repeat("[", 101) + repeat("]", 101), "100 deep"},
		{"a.tf", "a = " + repeat("[)", 60_000), "100 deep"},
		{"a.tf", "a = " + repeat(`"${`, 101), "100 deep"},
		{"a.tf", "a = (" + repeat("!\n-", 51) + "1)", "100 deep"},
		{"a.tf", "a = " + repeat("!!!!!!!!!(", 11), "100 deep"},
		{"a.tf", repeat("a {\n", 101), "100 deep"},
		{"a.tf", `a = "` + repeat("%{ if true }", 101) + `"`, "100 deep"},
		{"a.tf", "a = 1" + repeat("+1", 10_001), "10,000 operators"},
		{"a.tf", "a = 1e100000000", "1,000 digits"},
		{"a.tf", repeat("#", world.MaxFileSize+1), "1 MiB"},
		{"a.tf.json", repeat("[}", 101), "100 deep"},
		{"a.tf.json", `{"a": "\u0024{` + repeat("(", 101) + `"}`, "100 deep"},
		{"a.tf.json", `{"a": 1e100000000}`, "1,000 digits"},
	} {
		file, diags := NewParser(release.V1_6).File(c.name, c.source)
		if file.Body == nil || len(diags) != 1 || !strings.Contains(diags[0].Summary, c.limit) {
			t.Errorf("%.40q: %.200v", c.source, diags)
		}
	}
}

func TestSourceWithinTheLimitsParses(t *testing.T) {
	repeat := strings.Repeat
	for name, source := range map[string]string{
		"deep.tf":      "a = " + repeat("[", 100) + repeat("]", 100),
		"long.tf":      "a = [" + repeat("-1 + [1][0],", 11_000) + "]",
		"directive.tf": `a = "` + repeat("%{ if true }x%{ endif }", 200) + `"`,
		"text.tf":      `a = "` + repeat("[(", 200) + `arn:aws:iam::1e99999" # ` + repeat("{", 200),
		"text.tf.json": `{"a": "` + repeat("[", 200) + `\" 1e99999"}`,
	} {
		if _, diags := NewParser(release.V1_6).File(name, source); diags != nil {
			t.Errorf("%s: %v", name, diags)
		}
	}
}

func TestValuesOverALimitAreRefused(t *testing.T) {
	const megabyte = `format("%1000000s", "")`
	laughs := "a0: &a0 [x]"
	for i := range 30 {
		laughs += fmt.Sprintf("\\na%d: &a%[1]d [*a%d, *a%[2]d]", i+1, i)
	}
	for source, limit := range map[string]string{
		`indent(9000000000, "a\nb")`:                                            "16 MiB",
		`format("%9000000000s", "a")`:                                           "16 MiB",
		`formatlist("%100000s", range(1000))`:                                   "16 MiB",
		`setproduct(range(1000), range(1000), range(1000))`:                     "16 MiB",
		`replace(` + megabyte + `, " ", "0123456789abcdefgh")`:                  "16 MiB",
		`replace(` + megabyte + `, "/.+/", "` + strings.Repeat("$0", 20) + `")`: "16 MiB",
		`join(` + megabyte + `, range(1000))`:                                   "16 MiB",
		`[for s in [format("%9000000s", "")] : "${s}${s}"]`:                     "16 MiB",
		`yamldecode("` + laughs + `")`:                                          "16 MiB",
		`jsondecode("` + strings.Repeat("[", 101) + `")`:                        "100 deep",
		`tonumber("1e100000000")`:                                               "1,000 digits",
		`1e1000 * 1e1000`:                                                       "1,000 digits",
		`log(-1, 2)`:                                                            "not a real number",
	} {
		_, diags := evaluate(t.Context(), release.V1_12, source)
		if !diags.HasErrors() || !strings.Contains(diags.Error(), limit) || strings.Contains(diags.Error(), "goroutine") {
			t.Errorf("%.60s: %.300v", source, diags)
		}
	}
}

func TestForExpressionsStopWithTheContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, diags := evaluate(ctx, release.V1_6, `[for a in [1] : a]`); len(diags) != 1 || diags[0].Summary != "Evaluation stopped" {
		t.Errorf("got %v", diags)
	}
}

func TestNamespacesOn1_6NameTheReleaseThatBroughtThem(t *testing.T) {
	const source = "a = provider::aws::arn_parse(1)\n"
	file, diags := NewParser(release.V1_6).File("a.tf", source)
	if len(diags) != 1 || !strings.Contains(diag.InfoOf(diags[0]).Note, "1.8") || string(file.Bytes) != source {
		t.Errorf("got %v for %q", diags, file.Bytes)
	}
}

func TestNumberOfFunctions(t *testing.T) {
	// Each release also knows list and map, only to refuse them. 1.12 has every name under core:: too.
	for r, want := range map[release.Release]int{release.V1_6: 115 + 2, release.V1_12: 2 * (118 + 2)} {
		if got := len(Functions(Host{Parser: NewParser(r)})); got != want {
			t.Errorf("%s has %d functions, want %d", r, got, want)
		}
	}
}

func TestBcryptIsRealAndRepeatable(t *testing.T) {
	first, diags := evaluate(t.Context(), release.V1_6, `bcrypt("tutor", 4)`)
	if diags.HasErrors() {
		t.Fatal(diags)
	}
	second, _ := evaluate(t.Context(), release.V1_6, `bcrypt("tutor", 4)`)
	if err := bcrypt.CompareHashAndPassword([]byte(first.AsString()), []byte("tutor")); err != nil || !first.RawEquals(second) {
		t.Errorf("%#v then %#v: %v", first, second, err)
	}
}

func TestRSADecrypt(t *testing.T) {
	key, err := rsa.GenerateKey(rand.Reader, 1024)
	if err != nil {
		t.Fatal(err)
	}
	ciphertext, err := rsa.EncryptPKCS1v15(rand.Reader, &key.PublicKey, []byte("hello")) //nolint:staticcheck // rsadecrypt expects this padding.
	if err != nil {
		t.Fatal(err)
	}
	private := pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)})
	got, diags := evaluate(t.Context(), release.V1_6, fmt.Sprintf("rsadecrypt(%q, %q)", base64.StdEncoding.EncodeToString(ciphertext), private))
	if !got.RawEquals(cty.StringVal("hello")) {
		t.Errorf("got %#v: %v", got, diags)
	}
}

func BenchmarkFunctions(b *testing.B) {
	host := Host{World: world.New(), Parser: NewParser(release.V1_12)}
	for b.Loop() {
		Functions(host)
	}
}
