package command

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"tftutor/simulator/internal/terraform/addr"
	"tftutor/simulator/internal/terraform/events"
	"tftutor/simulator/internal/terraform/plan"
	"tftutor/simulator/internal/terraform/provider"
	"tftutor/simulator/internal/terraform/registry"
)

// level is how much TF_LOG asks for. Each level includes those before it.
type level int

const (
	logOff level = iota
	logError
	logWarn
	logInfo
	logDebug
	logTrace
)

func levelNames() []string { return []string{"OFF", "ERROR", "WARN", "INFO", "DEBUG", "TRACE"} }

// logger holds the settings of TF_LOG and its kin.
type logger struct {
	core, provider level
	json           bool
	// file gathers what goes to TF_LOG_PATH. It is nil when the log goes to standard error.
	file *strings.Builder
}

func (r *run) logLevel(name string) level {
	setting := strings.ToUpper(cmp.Or(r.Env[name], r.Env["TF_LOG"], "OFF"))
	if known := slices.Index(levelNames(), setting); known >= 0 {
		return level(known)
	}
	if warning := fmt.Sprintf("[WARN] Invalid log level: %q. Defaulting to level: TRACE. Valid levels are: [TRACE DEBUG INFO WARN ERROR OFF]", setting); setting != "JSON" && !r.said[warning] {
		r.said[warning] = true
		r.Errorf("%s\n", warning)
	}
	return logTrace
}

func (r *run) startLog() {
	r.log = logger{core: r.logLevel("TF_LOG_CORE"), provider: r.logLevel("TF_LOG_PROVIDER"), json: strings.EqualFold(r.Env["TF_LOG"], "json")}
	if r.Env["TF_LOG_PATH"] != "" {
		r.log.file = &strings.Builder{}
	}
	if max(r.log.core, r.log.provider) >= logDebug {
		r.note("tftutor's log is an outline. Real Terraform logs far more at this level, API requests included.")
	}
	r.logf(logInfo, "Terraform version: %s", r.dir.Release.Version())
	r.logf(logInfo, "CLI args: %#v", r.Args)
	r.logf(logDebug, "Attempting to open CLI config file: %s", r.dir.CLIConfigFile())
	r.logf(logInfo, "CLI command args: %#v", r.Args[1:])
}

// closeLog appends to TF_LOG_PATH. Terraform creates that file even when nothing is logged.
func (r *run) closeLog() {
	if r.log.file == nil {
		return
	}
	name := r.Path(r.Env["TF_LOG_PATH"])
	before, _ := r.World.Files.Read(name)
	if err := r.World.Files.WriteLarge(name, before+r.log.file.String()); err != nil {
		r.Errorf("Error opening log file: %s\n", err)
	}
}

func (r *run) logf(at level, format string, args ...any) {
	if at <= r.log.core {
		r.writeLog(at, fmt.Sprintf(format, args...))
	}
}

func (r *run) logProvider(at level, format string, args ...any) {
	if at <= r.log.provider {
		r.writeLog(at, "provider"+fmt.Sprintf(format, args...))
	}
}

func (r *run) writeLog(at level, message string) {
	name := levelNames()[at]
	line := fmt.Sprintf("%s %-7s %s\n", r.World.Clock.Format("2006-01-02T15:04:05.000Z"), "["+name+"]", message)
	if r.log.json {
		encoded, _ := json.Marshal(map[string]string{"@level": strings.ToLower(name), "@message": message, "@timestamp": r.timestamp()})
		line = string(encoded) + "\n"
	}
	if r.log.file != nil {
		r.log.file.WriteString(line)
	} else {
		r.Errorf("%s", line)
	}
}

// logWalk tells of one pass over the graph. Terraform starts each provider anew for every pass.
func (r *run) logWalk(name string, installed provider.Set) {
	r.logf(logDebug, "Building and walking %s graph", name)
	for _, p := range registry.Sorted(installed) {
		if p != addr.BuiltIn {
			r.logProvider(logInfo, ": configuring client automatic mTLS")
			r.logProvider(logDebug, ": starting plugin: path=%s/%s", r.dir.DataPath("providers"), p)
		}
	}
}

func (r *run) logEvent(e events.Event) {
	call := func(name string) {
		r.logProvider(logTrace, ".terraform-provider-%s: Received request: tf_resource_type=%s tf_rpc=%s", addr.ProviderName(e.Addr.Type), e.Addr.Type, name)
	}
	switch {
	case e.Kind == events.Refreshing:
		r.logf(logTrace, "vertex %q: refreshing", e.Addr)
		call("ReadResource")
	case e.Kind == events.Started && e.Action == plan.Read:
		call("ReadDataSource")
	case e.Kind == events.Started:
		r.logf(logInfo, "Starting apply for %s", e.Addr)
		r.logf(logDebug, "%s: applying the planned %s change", e.Addr, actionName(e.Action))
		call("ApplyResourceChange")
	case e.Kind == events.Finished:
		r.logf(logTrace, "vertex %q: visit complete", e.Addr)
	case e.Kind == events.Failed:
		r.logf(logError, "vertex %q error: the %s failed", e.Addr, actionName(e.Action))
	}
}
