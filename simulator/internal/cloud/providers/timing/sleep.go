package timing

import (
	"regexp"
	"strings"
	"time"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/provider/kit"
)

func sleep() *kit.Type {
	durations := []string{"create_duration", "destroy_duration"}
	isDuration := regexp.MustCompile(`^[0-9]+(\.[0-9]+)?(ms|s|m|h)$`).MatchString
	rules := []kit.Rule{kit.AtLeastOne("Invalid Attribute Combination", durations...)}
	for _, name := range durations {
		rules = append(rules, kit.Text(name, "Invalid Attribute Value Match", `one number and one unit (ms, s, m or h), such as "30s"`, isDuration))
	}
	stamp := func(c *kit.Call) error {
		c.Object.SetString("id", c.World.Clock.UTC().Format(time.RFC3339))
		return nil
	}
	return &kit.Type{
		Schema: kit.Schema(kit.Attributes{
			"create_duration":  kit.Optional(cty.String),
			"destroy_duration": kit.Optional(cty.String),
			"triggers":         kit.Optional(cty.Map(cty.String)),
			"id":               kit.Computed(cty.String),
		}),
		Rules:   rules,
		Replace: []string{"triggers"},
		Begin: func(c *kit.Call) error {
			// A duration that is not set does not parse, and so takes no time.
			if c.Prior == nil {
				c.Duration, _ = time.ParseDuration(c.Object.String("create_duration"))
			} else if c.Config == nil {
				c.Duration, _ = time.ParseDuration(c.Object.String("destroy_duration"))
			}
			return nil
		},
		Create:     stamp,
		ImportForm: "[CREATE_DURATION],[DESTROY_DURATION]",
		Import: func(c *kit.Call) error {
			malformed := malformedID("CREATE_DURATION,DESTROY_DURATION, where one of them may be empty")
			fields := strings.Split(c.ID, ",")
			if len(fields) != len(durations) || c.ID == "," {
				return malformed
			}
			for i, field := range fields {
				if isDuration(field) {
					c.Object.SetString(durations[i], field)
				} else if field != "" {
					return malformed
				}
			}
			noTriggers(c)
			return stamp(c)
		},
	}
}
