package random

import (
	"encoding/base64"
	"encoding/hex"
	"math/big"
	"regexp"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/provider/kit"
)

// fromBytes returns a Create hook that draws as many bytes as an argument says.
func fromBytes(length string, record func(kit.Object, []byte)) kit.Hook {
	return func(c *kit.Call) error {
		n, err := size(c, length)
		if err != nil {
			return err
		}
		data, random := make([]byte, n), c.World.Rand()
		for i := range data {
			data[i] = byte(random.Uint32())
		}
		record(c.Object, data)
		return nil
	}
}

func randomID() *kit.Type {
	record := func(object kit.Object, data []byte) {
		prefix, id := object.String("prefix"), base64.RawURLEncoding.EncodeToString(data)
		object.SetInt("byte_length", int64(len(data)))
		object.SetString("id", id)
		object.SetString("b64_url", prefix+id)
		object.SetString("b64_std", prefix+base64.StdEncoding.EncodeToString(data))
		object.SetString("hex", prefix+hex.EncodeToString(data))
		object.SetString("dec", prefix+new(big.Int).SetBytes(data).String())
	}
	return kept(&kit.Type{
		Schema: kit.Schema(kit.Attributes{
			"byte_length": kit.Required(cty.Number),
			"prefix":      kit.Optional(cty.String),
			"b64_std":     kit.Computed(cty.String),
			"b64_url":     kit.Computed(cty.String),
			"dec":         kit.Computed(cty.String),
			"hex":         kit.Computed(cty.String),
			"id":          kit.Computed(cty.String),
		}),
		Create:     fromBytes("byte_length", record),
		ImportForm: "[PREFIX,]B64_URL",
		Import: func(c *kit.Call) error {
			comma := strings.LastIndex(c.ID, ",")
			data, err := base64.RawURLEncoding.DecodeString(c.ID[comma+1:])
			if err != nil {
				return diag.Error("Import Random ID Error", "The id of a random_id is its b64_url, or PREFIX,B64_URL: for example p-9hUg.")
			}
			if comma > 0 {
				c.Object.SetString("prefix", c.ID[:comma])
			}
			record(c.Object, data)
			noKeepers(c)
			return nil
		},
	})
}

func randomBytes() *kit.Type {
	record := func(object kit.Object, data []byte) {
		object.SetInt("length", int64(len(data)))
		object.SetString("base64", base64.StdEncoding.EncodeToString(data))
		object.SetString("hex", hex.EncodeToString(data))
	}
	return kept(&kit.Type{
		Schema: kit.Schema(kit.Attributes{
			"length": kit.Required(cty.Number),
			"base64": kit.Sensitive(kit.Computed(cty.String)),
			"hex":    kit.Sensitive(kit.Computed(cty.String)),
		}),
		Rules:      []kit.Rule{kit.AtLeast("length", 1)},
		Create:     fromBytes("length", record),
		ImportForm: "BASE64",
		Import: func(c *kit.Call) error {
			data, err := base64.StdEncoding.DecodeString(c.ID)
			if err != nil {
				return diag.Error("Import Random bytes Error", "The id of a random_bytes is its value in base64.")
			}
			record(c.Object, data)
			return nil
		},
	})
}

func randomUUID() *kit.Type {
	record := func(object kit.Object, id string) {
		object.SetString("id", id)
		object.SetString("result", id)
	}
	return kept(&kit.Type{
		Schema: kit.Schema(kit.Attributes{"id": kit.Computed(cty.String), "result": kit.Computed(cty.String)}),
		Create: func(c *kit.Call) error {
			record(c.Object, c.World.UUID())
			return nil
		},
		ImportForm: "UUID",
		Import: func(c *kit.Call) error {
			id := strings.ToLower(c.ID)
			if !regexp.MustCompile(`^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`).MatchString(id) {
				return diag.Error("Import Random UUID Error", "The id of a random_uuid is the UUID itself: 8-4-4-4-12 hexadecimal digits.")
			}
			record(c.Object, id)
			noKeepers(c)
			return nil
		},
	})
}
