package tools

import (
	"strconv"
	"strings"
	"time"

	"github.com/itchyny/timefmt-go"

	"tftutor/simulator/internal/shell/proc"
)

// Date prints the world's clock, which keeps UTC.
func Date(p *proc.Process) int {
	o, ok := usage{options: "u|utc I|iso-8601? R|rfc-email d|date=", lacks: "frs"}.parse(p)
	if !ok {
		return 1
	}
	when, format := p.World.Clock, "%a %b %e %H:%M:%S %Z %Y"
	if o.has("d") {
		if when, ok = parseDate(o.value("d")); !ok {
			return report(p, proc.Unsupported("a date that is not @SECONDS, YYYY-MM-DD or RFC 3339"))
		}
	}
	switch {
	case len(o.operands) > 1:
		return fail(p, "extra operand '%s'", o.operands[1])
	case len(o.operands) == 1:
		if format, ok = strings.CutPrefix(o.operands[0], "+"); !ok {
			return fail(p, "invalid date '%s'", format)
		}
	case o.has("R"):
		format = "%a, %d %b %Y %T %z"
	case o.has("I") && strings.HasPrefix("date", o.value("I")):
		format = "%F"
	case o.has("I") && strings.HasPrefix("seconds", o.value("I")):
		format = "%FT%T%:z"
	case o.has("I"):
		return report(p, proc.Unsupported("the precision "+o.value("I")))
	}
	nanoseconds := when.Format(".000000000")[1:]
	p.Printf("%s\n", timefmt.Format(when.UTC(), strings.NewReplacer("%%", "%%", "%N", nanoseconds).Replace(format)))
	return 0
}

func parseDate(text string) (time.Time, bool) {
	if seconds, err := strconv.ParseInt(strings.TrimPrefix(text, "@"), 10, 64); err == nil && text[0] == '@' {
		return time.Unix(seconds, 0), true
	}
	for _, layout := range []string{time.RFC3339, time.DateTime, time.DateOnly} {
		if when, err := time.Parse(layout, text); err == nil {
			return when, true
		}
	}
	return time.Time{}, false
}
