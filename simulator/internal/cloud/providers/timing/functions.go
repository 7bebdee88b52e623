package timing

import (
	"time"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"

	"tftutor/simulator/internal/terraform/provider/kit"
)

func functions() map[string]function.Function {
	return map[string]function.Function{
		"rfc3339_parse": parser("timestamp", cty.String, describeTimestamp(time.Time{}), func(text cty.Value) (cty.Value, error) {
			t, err := time.Parse(time.RFC3339, text.AsString())
			if err != nil {
				return cty.NilVal, function.NewArgErrorf(0, "%q is not a timestamp such as \"2026-01-31T09:00:00Z\"", text.AsString())
			}
			return describeTimestamp(t), nil
		}),
		"unix_timestamp_parse": parser("unix_timestamp", cty.Number, describeUnix(0), func(number cty.Value) (cty.Value, error) {
			if !number.AsBigFloat().IsInt() {
				return cty.NilVal, function.NewArgErrorf(0, "a Unix timestamp is a whole number of seconds")
			}
			seconds, _ := number.AsBigFloat().Int64()
			return describeUnix(seconds), nil
		}),
		"duration_parse": parser("duration", cty.String, describeDuration(0), func(text cty.Value) (cty.Value, error) {
			d, err := time.ParseDuration(text.AsString())
			if err != nil {
				return cty.NilVal, function.NewArgErrorf(0, "%q is not a duration such as \"1h30m\"", text.AsString())
			}
			return describeDuration(d), nil
		}),
	}
}

// parser returns a function of one argument whose result has the type of sample.
func parser(name string, argument cty.Type, sample cty.Value, parse func(cty.Value) (cty.Value, error)) function.Function {
	return function.New(&function.Spec{
		Params: []function.Parameter{{Name: name, Type: argument}},
		Type:   function.StaticReturnType(sample.Type()),
		Impl:   func(args []cty.Value, _ cty.Type) (cty.Value, error) { return parse(args[0]) },
	})
}

func calendar(t time.Time) kit.Object {
	object := kit.Object{}
	setMoment(object, "rfc3339", t)
	isoYear, isoWeek := t.ISOWeek()
	object.SetInt("iso_year", int64(isoYear))
	object.SetInt("iso_week", int64(isoWeek))
	object.SetInt("year_day", int64(t.YearDay()))
	object.SetInt("weekday", int64(t.Weekday()))
	object.SetString("weekday_name", t.Weekday().String())
	object.SetString("month_name", t.Month().String())
	return object
}

func describeTimestamp(t time.Time) cty.Value {
	object := calendar(t)
	delete(object, "rfc3339")
	return object.Value()
}

func describeUnix(seconds int64) cty.Value {
	object := calendar(time.Unix(seconds, 0).UTC())
	delete(object, "unix")
	return object.Value()
}

func describeDuration(d time.Duration) cty.Value {
	return cty.ObjectVal(map[string]cty.Value{
		"hours":        cty.NumberFloatVal(d.Hours()),
		"minutes":      cty.NumberFloatVal(d.Minutes()),
		"seconds":      cty.NumberFloatVal(d.Seconds()),
		"milliseconds": cty.NumberIntVal(d.Milliseconds()),
		"microseconds": cty.NumberIntVal(d.Microseconds()),
		"nanoseconds":  cty.NumberIntVal(d.Nanoseconds()),
	})
}
