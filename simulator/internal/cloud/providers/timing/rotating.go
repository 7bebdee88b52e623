package timing

import (
	"strings"
	"time"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/provider/kit"
)

const rotationTime = "rotation_rfc3339"

// rotations holds the ways to say when to rotate. They do not add up: the last one set wins.
func rotations() []string {
	return []string{"rotation_days", "rotation_hours", "rotation_minutes", "rotation_months", rotationTime, "rotation_years"}
}

func rotating() *kit.Type {
	attributes := timestamped(kit.Attributes{"rfc3339": kit.Defaulted(cty.String), rotationTime: kit.Defaulted(cty.String)})
	rules := []kit.Rule{kit.WholeNumbers, timestampRule("rfc3339"), timestampRule(rotationTime),
		kit.AtLeastOne("Missing Attribute Configuration", rotations()...)}
	for _, name := range rotations() {
		if name != rotationTime {
			attributes[name], rules = kit.Optional(cty.Number), append(rules, kit.AtLeast(name, 1))
		}
	}
	return &kit.Type{
		Schema:  kit.Schema(attributes),
		Rules:   rules,
		Replace: []string{"rfc3339", "triggers"},
		Plan: func(c *kit.Call) error {
			switch {
			case c.Prior == nil || !c.Changed(rotations()...):
			case allKnown(c.Object, append(rotations(), "rfc3339")):
				return schedule(c)
			case c.Config.Given(rotationTime):
				c.Object.Forget(parts()...)
			default:
				c.Object.Forget(append(parts(), rotationTime)...)
			}
			return nil
		},
		Create: schedule,
		Update: schedule,
		// An expired rotation counts as deleted, so the next plan creates it again.
		Read: func(c *kit.Call) error {
			if due, err := time.Parse(time.RFC3339, c.Object.String(rotationTime)); err == nil && c.World.Clock.After(due) {
				return kit.ErrGone
			}
			return nil
		},
		ImportForm: "BASE_RFC3339,YEARS,MONTHS,DAYS,HOURS,MINUTES or BASE_RFC3339,ROTATION_RFC3339",
		Import:     importRotating,
	}
}

func schedule(c *kit.Call) error {
	start := base(c, "rfc3339")
	due := start
	for _, name := range rotations() {
		if name == rotationTime {
			if given, err := time.Parse(time.RFC3339, c.Config.String(name)); err == nil {
				due = given
			}
		} else if count := c.Object.Int(name); count > 0 {
			due = add(start, strings.TrimPrefix(name, "rotation_"), count)
		}
	}
	setMoment(c.Object, rotationTime, due)
	return nil
}

func importRotating(c *kit.Call) error {
	fields := strings.Split(c.ID, ",")
	explicit := len(fields) == 2 && isTimestamp(fields[1])
	if !isTimestamp(fields[0]) || !explicit && !importCounts(c, fields[1:], "rotation_", "years", "months", "days", "hours", "minutes") {
		return malformedID("BASE_TIMESTAMP,YEARS,MONTHS,DAYS,HOURS,MINUTES or BASE_TIMESTAMP,ROTATION_TIMESTAMP")
	}
	if explicit {
		c.Config = kit.Object{rotationTime: cty.StringVal(fields[1])}
	}
	c.Object.SetString("rfc3339", fields[0])
	noTriggers(c)
	return schedule(c)
}
