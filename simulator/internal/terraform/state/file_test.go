package state_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/state"
)

// written has the layout of a file that Terraform wrote.
const written = `{
  "version": 4,
  "terraform_version": "1.6.6",
  "serial": 3,
  "lineage": "3dbaf43e-f542-d538-f51e-3676c5586a83",
  "outputs": {
    "secret": {
      "value": "a\u003c",
      "type": "string",
      "sensitive": true
    }
  },
  "resources": [
    {
      "mode": "managed",
      "type": "null_resource",
      "name": "a",
      "provider": "provider[\"registry.terraform.io/hashicorp/null\"]",
      "instances": [
        {
          "index_key": 0,
          "status": "tainted",
          "schema_version": 0,
          "attributes": {
            "id": "1"
          },
          "sensitive_attributes": [
            [
              {
                "type": "get_attr",
                "value": "triggers"
              },
              {
                "type": "index",
                "value": {
                  "value": "a",
                  "type": "string"
                }
              }
            ]
          ],
          "dependencies": [
            "module.m.terraform_data.d"
          ],
          "create_before_destroy": true
        },
        {
          "index_key": 0,
          "deposed": "0a1b2c3d",
          "schema_version": 0,
          "attributes": {},
          "sensitive_attributes": []
        }
      ]
    },
    {
      "module": "module.m[\"x\"]",
      "mode": "data",
      "type": "terraform_remote_state",
      "name": "d",
      "provider": "provider[\"terraform.io/builtin/terraform\"]",
      "instances": [
        {
          "index_key": "k",
          "schema_version": 0,
          "attributes": {},
          "sensitive_attributes": []
        }
      ]
    }
  ],
  "check_results": [
    {
      "object_kind": "resource",
      "config_addr": "null_resource.a",
      "status": "pass",
      "objects": [
        {
          "object_addr": "null_resource.a[0]",
          "status": "pass"
        }
      ]
    }
  ]
}
`

func decode(t testing.TB, text string) *state.State {
	t.Helper()
	s, err := state.Decode(text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestFileSurvivesARoundTrip(t *testing.T) {
	got, err := decode(t, written).Encode()
	if err != nil || got != written {
		t.Errorf("got %v and\n%s", err, got)
	}
}

func TestSameContentIgnoresLayoutAndSerial(t *testing.T) {
	original := decode(t, written)
	relaid := strings.NewReplacer("\n", "\r\n", "  ", "\t", `"serial": 3`, `"serial": 9`).Replace(written)
	if !original.SameContent(decode(t, relaid)) {
		t.Error("layout or serial counted as content")
	}
	for before, after := range map[string]string{`"id": "1"`: `"id": "2"`, `"tainted"`: `""`, `a\u003c`: "b", `"pass"`: `"fail"`, `"triggers"`: `"id"`} {
		if original.SameContent(decode(t, strings.Replace(written, before, after, 1))) {
			t.Errorf("changing %s went unnoticed", before)
		}
	}
}

func TestDamageIsNamed(t *testing.T) {
	for _, c := range []struct{ before, after, title string }{
		{`"serial": 3,`, "<<<<<<< HEAD", "Unsupported state file format"},
		{`"version": 4`, `"version": 5`, "Unsupported state file format"},
		{written, "[]", "Unsupported state file format"},
		{`"serial": 3`, `"serial": "one"`, "Invalid state file format"},
		{`"get_attr"`, `"other"`, "Invalid state file format"},
		{`"1.6.6"`, `"new"`, "Invalid Terraform version string"},
		{`"deposed": "0a1b2c3d",`, "", "Duplicate resource instance in state"},
		{`"managed"`, `"manual"`, "Invalid resource mode in state"},
		{`"tainted"`, `"broken"`, "Invalid resource instance metadata in state"},
		{`"index_key": 0`, `"index_key": []`, "Invalid resource instance metadata in state"},
		{`"provider[`, `"supplier[`, "Invalid provider configuration address"},
		{`"type": "string"`, `"type": "bool"`, "Invalid output value saved in state"},
		{`"type": "string",`, "", "Invalid output value type in state"},
	} {
		_, err := state.Decode(strings.Replace(written, c.before, c.after, 1))
		var format *state.FormatError
		if !errors.As(err, &format) || format.Summary != c.title {
			t.Errorf("%s: got %v, want %s", c.after, err, c.title)
		}
	}
}

func BenchmarkFileOf10000Instances(b *testing.B) {
	s := state.New()
	for i := range 10000 {
		at := addr.Resource{Type: "terraform_data", Name: "a"}.Instance(addr.IntKey(i)).Current()
		attributes := fmt.Sprintf(`{"id":"%036d","input":{"value":"web","type":"string"},"output":{"value":"web","type":"string"},"triggers_replace":null}`, i)
		s.Objects[at] = &state.Object{Provider: addr.ProviderConfig{Provider: addr.BuiltIn}, Attrs: json.RawMessage(attributes)}
	}
	text, _ := s.Encode()
	b.Run("encode", func(b *testing.B) {
		for b.Loop() {
			_, _ = s.Encode()
		}
	})
	b.Run("decode", func(b *testing.B) {
		for b.Loop() {
			decode(b, text)
		}
	})
}
