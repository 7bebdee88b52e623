package funcs_test

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"errors"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/zclconf/go-cty/cty/function"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"tftutor/simulator/internal/terraform/lang"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/world"
)

// scope evaluates expressions as an apply does, in a folder with a few files.
type scope struct {
	*testing.T
	parser    *lang.Parser
	functions map[string]function.Function
}

func newScope(t *testing.T, name string) scope {
	w := world.New()
	r, err := release.Parse(name)
	key, secret := encrypted(t, "hello")
	if err := errors.Join(err,
		w.Files.MkdirAll(w.Dir+"/dir"),
		w.Files.Write(w.Dir+"/dir/hello.txt", "hello\n"),
		w.Files.Write(w.Dir+"/dir/list.tftpl", "%{ for name in names ~}\n- ${name}\n%{ endfor ~}\n"),
		w.Files.Write(w.Dir+"/key.pem", key),
		w.Files.Write(w.Dir+"/secret.b64", secret),
	); err != nil {
		t.Fatal(err)
	}
	parser := lang.NewParser(r)
	return scope{t, parser, lang.Functions(lang.Host{Context: t.Context(), World: w, Dir: w.Dir, Parser: parser, PlanTime: w.Clock})}
}

// encrypted returns a new private key, and the text as rsadecrypt takes it.
func encrypted(t *testing.T, text string) (key, secret string) {
	private, err := rsa.GenerateKey(rand.Reader, 1024)
	if err != nil {
		t.Fatal(err)
	}
	sealed, err := rsa.EncryptPKCS1v15(rand.Reader, &private.PublicKey, []byte(text)) //nolint:staticcheck // rsadecrypt is defined on it.
	if err != nil {
		t.Fatal(err)
	}
	block := &pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(private)}
	return string(pem.EncodeToMemory(block)), base64.StdEncoding.EncodeToString(sealed)
}

func (s scope) expect(expression, want string) {
	if got := s.evaluate(expression); got != want {
		s.Errorf("%s: %s\n got %s\nwant %s", s.parser.Release, expression, got, want)
	}
}

func (s scope) evaluate(source string) string {
	expression, diags := s.parser.Expression("test", source)
	value, more := expression.Value(&hcl.EvalContext{Functions: s.functions})
	if diags = append(diags, more...); diags.HasErrors() {
		return "Error: " + diags[0].Summary
	}
	encoded, err := ctyjson.SimpleJSONValue{Value: value}.MarshalJSON()
	if err != nil {
		return err.Error()
	}
	text := strings.NewReplacer(`\\`, `\\`, `\u003c`, "<", `\u003e`, ">").Replace(string(encoded))
	if value.Type().IsPrimitiveType() && !value.IsNull() {
		return text
	}
	return text + " " + typeexpr.TypeString(value.Type())
}
