package simulator

import (
	"slices"
	"strings"

	"tftutor/simulator/internal/workbench/coach"
	"tftutor/simulator/terminal"
)

// Asked is what the learner has been told to do. The coach makes no remark on that.
type Asked struct {
	// Routes holds scripts that do it, each from the world that Options.Start builds.
	Routes []string
	// Lines holds commands that the learner is given to run.
	Lines []string
	// Instructions tells it in words.
	Instructions string
}

// wasAsked reports whether a finding comes of doing as told.
func (s *Session) wasAsked(f coach.Finding) bool {
	asked := s.options.Asked
	given := slices.ContainsFunc(asked.Lines, func(line string) bool { return strings.TrimSpace(line) == strings.TrimSpace(s.running) })
	return given || asked.Instructions != "" && f.MayFollow(asked.Instructions) || f.Within(s.onRoutes())
}

// followRoutes returns all that the coach finds along the routes that were asked for.
func (o Options) followRoutes() (found []coach.Finding) {
	for _, route := range o.Asked.Routes {
		start, err := o.Start()
		if err != nil {
			return nil // without a start there is no route, and reset reports the cause
		}
		session := NewSessionWith(start, Options{MemoryLimit: o.MemoryLimit})
		session.coach.Excuse = func(f coach.Finding) bool {
			found = append(found, f)
			return true
		}
		session.Run(route, &terminal.Recorder{})
	}
	return found
}
