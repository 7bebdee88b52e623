package timing

import (
	"strings"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/provider/kit"
)

// offsets is in the order that they are added, which matters at the end of a month.
func offsets() []string {
	return []string{"offset_days", "offset_hours", "offset_minutes", "offset_months", "offset_seconds", "offset_years"}
}

func offset() *kit.Type {
	attributes := timestamped(kit.Attributes{"base_rfc3339": kit.Defaulted(cty.String), "rfc3339": kit.Computed(cty.String)})
	for _, name := range offsets() {
		attributes[name] = kit.Optional(cty.Number)
	}
	return &kit.Type{
		Schema: kit.Schema(attributes),
		Rules: []kit.Rule{kit.WholeNumbers, timestampRule("base_rfc3339"),
			kit.AtLeastOne("Missing Attribute Configuration", offsets()...)},
		Replace: []string{"triggers"},
		Plan: func(c *kit.Call) error {
			switch {
			case c.Prior == nil:
			case c.Changed("base_rfc3339") || !allKnown(c.Object, offsets()):
				c.Object.Forget(append(parts(), "rfc3339", "id")...)
			case c.Changed(offsets()...):
				return applyOffsets(c)
			}
			return nil
		},
		Create:     applyOffsets,
		Update:     applyOffsets,
		ImportForm: "BASE_RFC3339,YEARS,MONTHS,DAYS,HOURS,MINUTES,SECONDS",
		Import: func(c *kit.Call) error {
			fields := strings.Split(c.ID, ",")
			if !isTimestamp(fields[0]) || !importCounts(c, fields[1:], "offset_", "years", "months", "days", "hours", "minutes", "seconds") {
				return malformedID("BASE_TIMESTAMP,YEARS,MONTHS,DAYS,HOURS,MINUTES,SECONDS")
			}
			c.Object.SetString("base_rfc3339", fields[0])
			noTriggers(c)
			return applyOffsets(c)
		},
	}
}

func allKnown(object kit.Object, names []string) bool {
	for _, name := range names {
		if !object[name].IsKnown() {
			return false
		}
	}
	return true
}

func applyOffsets(c *kit.Call) error {
	t := base(c, "base_rfc3339")
	for _, name := range offsets() {
		t = add(t, strings.TrimPrefix(name, "offset_"), c.Object.Int(name))
	}
	setMoment(c.Object, "rfc3339", t)
	return nil
}
