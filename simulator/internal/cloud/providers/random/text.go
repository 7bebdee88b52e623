package random

import (
	"cmp"
	"maps"
	"math/rand/v2"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/provider/kit"
)

const (
	upper   = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	lower   = "abcdefghijklmnopqrstuvwxyz"
	digits  = "0123456789"
	special = "!@#$%&*()-_=+[]{}<>:?"
)

// classes names the kinds of character. Each has a switch of that name, and a min_ argument.
func classes() []string { return []string{"upper", "lower", "numeric", "special"} }

// text returns what random_string and both kinds of random_password share.
func text() *kit.Type {
	t := &kit.Type{
		Schema: kit.Schema(kit.Attributes{
			"length":           kit.Required(cty.Number),
			"override_special": kit.Optional(cty.String),
			"result":           kit.Computed(cty.String),
		}),
		Rules:    []kit.Rule{kit.AtLeast("length", 1), longEnough},
		Defaults: map[string]cty.Value{},
	}
	for _, class := range classes() {
		t.Schema.Attributes[class], t.Defaults[class] = kit.Defaulted(cty.Bool), cty.True
		t.Schema.Attributes["min_"+class], t.Defaults["min_"+class] = kit.Defaulted(cty.Number), cty.Zero
	}
	return t
}

// storedText is text as a resource. record sets the result and what follows from it.
func storedText(t *kit.Type, version int, record func(c *kit.Call, result string)) *kit.Type {
	t.Schema.Version = version
	t.Schema.Attributes["id"] = kit.Computed(cty.String)
	t.Schema.Attributes["number"], t.Defaults["number"] = kit.Deprecated(kit.Defaulted(cty.Bool)), cty.True
	t.Plan = joinNumberAndNumeric
	t.Create = generating(record)
	t.ImportForm = "RESULT"
	t.Import = func(c *kit.Call) error {
		maps.Copy(c.Object, t.Defaults)
		c.Object.SetInt("length", int64(len(c.ID)))
		record(c, c.ID)
		return nil
	}
	return kept(t)
}

func randomString() *kit.Type {
	return storedText(text(), 2, func(c *kit.Call, result string) {
		c.Object.SetString("result", result)
		c.Object.SetString("id", result)
	})
}

func password() *kit.Type {
	t := text()
	t.Schema.Attributes["result"].Sensitive = true
	t.Schema.Attributes["bcrypt_hash"] = kit.Sensitive(kit.Computed(cty.String))
	return t
}

// recordPassword gives bcrypt_hash only the form of a hash, since nothing in the simulator checks one.
func recordPassword(c *kit.Call, result string) {
	c.Object.SetString("result", result)
	c.Object.SetString("bcrypt_hash", "$2a$10$"+string(draw(c.World.Rand(), "./"+upper+lower+digits, 53)))
}

func randomPassword() *kit.Type {
	return storedText(password(), 3, func(c *kit.Call, result string) {
		recordPassword(c, result)
		c.Object.SetString("id", "none")
	})
}

func ephemeralPassword() *kit.Type {
	t := password()
	t.Rules, t.Read = append(t.Rules, kit.WholeNumbers), generating(recordPassword)
	return t
}

func longEnough(v *kit.Validation) {
	var needed int64
	for _, class := range classes() {
		needed += v.Config.Int("min_" + class)
	}
	if length := v.Config.Int("length"); length > 0 && length < needed {
		v.Refuse(cty.GetAttrPath("length"), "Invalid Attribute Value",
			"The min_ arguments ask for %d characters in all, which is more than the length of %d.", needed, length)
	}
}

// joinNumberAndNumeric keeps the old and the new name of one argument equal.
func joinNumberAndNumeric(c *kit.Call) error {
	switch {
	case c.Config.Has("number") && c.Config.Has("numeric") && c.Config.Bool("number") != c.Config.Bool("numeric"):
		return diag.Error("Number and numeric are both configured with different values",
			"number is the old name of numeric. Remove it.")
	case c.Config.Given("numeric") && !c.Config.Given("number"):
		c.Object["number"] = c.Config["numeric"]
	case c.Config.Given("number") && !c.Config.Given("numeric"):
		c.Object["numeric"] = c.Config["number"]
	}
	return nil
}

func generating(record func(c *kit.Call, result string)) kit.Hook {
	return func(c *kit.Call) error {
		length, err := size(c, "length")
		if err != nil {
			return err
		}
		alphabets := []string{upper, lower, digits, cmp.Or(c.Object.String("override_special"), special)}
		random, allowed := c.World.Rand(), ""
		var result []rune
		for i, class := range classes() {
			least, err := size(c, "min_"+class)
			if err != nil {
				return err
			}
			result = append(result, draw(random, alphabets[i], least)...)
			if c.Object.Bool(class) {
				allowed += alphabets[i]
			}
		}
		if allowed == "" && len(result) < length {
			return diag.Error("Invalid Attribute Combination", "At least one of upper, lower, numeric and special must be true.")
		}
		result = append(result, draw(random, allowed, length-len(result))...)
		random.Shuffle(len(result), func(i, j int) { result[i], result[j] = result[j], result[i] })
		record(c, string(result))
		return nil
	}
}

func draw(random *rand.Rand, alphabet string, count int) []rune {
	var drawn []rune
	for choices := []rune(alphabet); len(drawn) < count; {
		drawn = append(drawn, choices[random.IntN(len(choices))])
	}
	return drawn
}
