package cli

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestTodayFollowsTheGoal(t *testing.T) {
	env := map[string]string{"TFTUTOR_HOME": t.TempDir()}
	say := func(line string, status int) string {
		t.Helper()
		var out strings.Builder
		if got := Run(strings.Fields(line), Host{Out: &out, Err: &out, Getenv: func(name string) string { return env[name] }}); got != status {
			t.Fatalf("%s exited with %d: %s", line, got, &out)
		}
		return out.String()
	}
	var last int
	for _, each := range []struct{ goal, pace string }{
		{"--exam associate --minutes 30", ""}, {"--date 200", "ahead"}, {"--date 10", "behind"},
	} {
		say("goal "+each.goal, 0)
		var got struct {
			Steps  []struct{ Kind, ID string }
			Pace   string
			Needed int `json:"minutes_needed"`
		}
		if err := json.Unmarshal([]byte(say("today --json", 0)), &got); err != nil {
			t.Fatal(err)
		}
		if got.Pace != each.pace || got.Steps[0].Kind != "lesson" || got.Steps[0].ID == "" || each.pace != "" && got.Needed <= last {
			t.Errorf("after goal %s, today is %+v", each.goal, got)
		}
		last = got.Needed
	}
	before := say("goal", 0)
	for _, mistake := range []string{"--exam pro --minutes 40", "--date 2020-01-01 --minutes 40", "--minutes 0 --exam none"} {
		if out := say("goal "+mistake, 1); !strings.Contains(out, strings.Fields(mistake)[0]) || say("goal", 0) != before {
			t.Errorf("goal %s said %q, and left %q", mistake, out, say("goal", 0))
		}
	}
}
