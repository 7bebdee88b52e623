package random

import (
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/provider/kit"
)

func randomInteger() *kit.Type {
	return kept(&kit.Type{
		Schema: kit.Schema(kit.Attributes{
			"min":    kit.Required(cty.Number),
			"max":    kit.Required(cty.Number),
			"seed":   kit.Optional(cty.String),
			"id":     kit.Computed(cty.String),
			"result": kit.Computed(cty.Number),
		}),
		Create: func(c *kit.Call) error {
			lowest, highest := c.Object.Int("min"), c.Object.Int("max")
			choices := highest - lowest + 1
			if highest < lowest || choices <= 0 {
				return diag.Error("Create Random Integer Error",
					"min (%d) must be no more than max (%d), and the two must be less than 2^63 apart.", lowest, highest)
			}
			result := lowest + int64(generator(c).Intn(int(choices)))
			c.Object.SetInt("result", result)
			c.Object.SetString("id", strconv.FormatInt(result, 10))
			return nil
		},
		ImportForm: "RESULT,MIN,MAX[,SEED]",
		Import:     importInteger,
	})
}

func importInteger(c *kit.Call) error {
	malformed := diag.Error("Import Random Integer Error",
		"The id of a random_integer is RESULT,MIN,MAX or RESULT,MIN,MAX,SEED: for example 8080,8000,8999.")
	parts := strings.Split(c.ID, ",")
	if len(parts) != 3 && len(parts) != 4 {
		return malformed
	}
	for i, name := range []string{"result", "min", "max"} {
		number, err := strconv.ParseInt(parts[i], 10, 64)
		if err != nil {
			return malformed
		}
		c.Object.SetInt(name, number)
	}
	if len(parts) == 4 {
		c.Object.SetString("seed", parts[3])
	}
	c.Object.SetString("id", parts[0])
	noKeepers(c)
	return nil
}

func randomShuffle() *kit.Type {
	return kept(&kit.Type{
		Schema: kit.Schema(kit.Attributes{
			"input":        kit.Required(cty.List(cty.String)),
			"result_count": kit.Optional(cty.Number),
			"seed":         kit.Optional(cty.String),
			"id":           kit.Computed(cty.String),
			"result":       kit.Computed(cty.List(cty.String)),
		}),
		Create: shuffle,
	})
}

// shuffle repeats no element until it has used them all.
func shuffle(c *kit.Call) error {
	input := c.Object.Elements("input")
	count, err := size(c, "result_count")
	if err != nil {
		return err
	}
	if !c.Object.Has("result_count") {
		count = len(input)
	}
	c.Object.SetString("id", "-")
	if count == 0 || len(input) == 0 {
		c.Object["result"] = cty.ListValEmpty(cty.String)
		return nil
	}
	var result []cty.Value
	for random := generator(c); len(result) < count; {
		for _, i := range random.Perm(len(input)) {
			result = append(result, input[i])
		}
	}
	c.Object["result"] = cty.ListVal(result[:count])
	return nil
}
