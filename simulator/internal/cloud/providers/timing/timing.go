// Package timing simulates hashicorp/time on the world's clock.
package timing

import (
	"strconv"
	"time"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/provider"
	"tftutor/simulator/internal/terraform/provider/kit"
)

// New returns the provider.
func New() provider.Provider {
	return kit.New(kit.Definition{
		Dialect:   kit.Framework,
		Resources: kit.Types{"time_offset": offset, "time_rotating": rotating, "time_sleep": sleep, "time_static": static},
		Functions: functions,
	})
}

// parts names the attributes that hold the pieces of a timestamp.
func parts() []string { return []string{"year", "month", "day", "hour", "minute", "second", "unix"} }

// timestamped returns the attributes of a type that records a moment.
func timestamped(attributes kit.Attributes) kit.Attributes {
	attributes["id"], attributes["triggers"] = kit.Computed(cty.String), kit.Optional(cty.Map(cty.String))
	for _, name := range parts() {
		attributes[name] = kit.Computed(cty.Number)
	}
	return attributes
}

// setMoment records a moment in one attribute, and its pieces in the rest.
func setMoment(object kit.Object, name string, t time.Time) {
	object.SetString(name, t.Format(time.RFC3339))
	values := []int64{int64(t.Year()), int64(t.Month()), int64(t.Day()), int64(t.Hour()), int64(t.Minute()), int64(t.Second()), t.Unix()}
	for i, part := range parts() {
		object.SetInt(part, values[i])
	}
}

// base returns the moment in an attribute, after setting it to now if it has none. It is the id too.
func base(c *kit.Call, name string) time.Time {
	t, err := time.Parse(time.RFC3339, c.Object.String(name))
	if err != nil {
		t = c.World.Clock.UTC().Truncate(time.Second)
		c.Object.SetString(name, t.Format(time.RFC3339))
	}
	c.Object.SetString("id", t.Format(time.RFC3339))
	return t
}

func isTimestamp(text string) bool {
	_, err := time.Parse(time.RFC3339, text)
	return err == nil
}

func timestampRule(name string) kit.Rule {
	return kit.Text(name, "Invalid RFC3339 String Value", `a timestamp such as "2026-01-31T09:00:00Z"`, isTimestamp)
}

func add(t time.Time, unit string, count int64) time.Time {
	switch unit {
	case "years":
		return t.AddDate(int(count), 0, 0)
	case "months":
		return t.AddDate(0, int(count), 0)
	case "days":
		return t.AddDate(0, 0, int(count))
	case "hours":
		return t.Add(time.Duration(count) * time.Hour)
	case "minutes":
		return t.Add(time.Duration(count) * time.Minute)
	}
	return t.Add(time.Duration(count) * time.Second)
}

// importCounts reads the numbers of an import id into attributes, and reports whether it could.
func importCounts(c *kit.Call, texts []string, prefix string, units ...string) bool {
	if len(texts) != len(units) {
		return false
	}
	found := false
	for i, text := range texts {
		if text == "" {
			continue
		}
		count, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return false
		}
		c.Object.SetInt(prefix+units[i], count)
		found = true
	}
	return found
}

func malformedID(form string) error {
	return diag.Error("Unexpected Format of ID", "The id to import has the form %s.", form)
}

// noTriggers is what an import records.
func noTriggers(c *kit.Call) { c.Object["triggers"] = cty.MapValEmpty(cty.String) }

func static() *kit.Type {
	record := func(c *kit.Call) error {
		given := c.Object["rfc3339"]
		setMoment(c.Object, "rfc3339", base(c, "rfc3339"))
		if given.IsKnown() {
			c.Object["rfc3339"] = given
		}
		return nil
	}
	return &kit.Type{
		Schema:     kit.Schema(timestamped(kit.Attributes{"rfc3339": kit.Defaulted(cty.String)})),
		Rules:      []kit.Rule{timestampRule("rfc3339")},
		Replace:    []string{"rfc3339", "triggers"},
		Recomputed: []string{"rfc3339"},
		Create:     record,
		ImportForm: "RFC3339",
		Import: func(c *kit.Call) error {
			if !isTimestamp(c.ID) {
				return diag.Error("Import time static error", "The id of a time_static is a timestamp such as 2026-01-31T09:00:00Z.")
			}
			c.Object.SetString("rfc3339", c.ID)
			noTriggers(c)
			return record(c)
		},
	}
}
