package simulator

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"tftutor/simulator/world"
)

// stepFormat rises when an older tftutor could no longer read what Step.Encode writes.
const stepFormat = 1

type savedStep struct {
	Version   int                       `json:"version"`
	Command   string                    `json:"command"`
	Patch     *world.Patch              `json:"patch"`
	Dir       string                    `json:"dir"`
	Vars      map[string]world.Variable `json:"vars,omitempty"`
	Terraform string                    `json:"terraform,omitempty"`
}

var commandName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(terraform +[a-z-]+|[a-z]{2,})( |$)`) })

// Encode returns the step as JSON, for DecodeStep. Of its command it keeps only the name, since the rest may be secret.
func (s *Step) Encode() ([]byte, error) {
	name := commandName().FindString(s.command)
	return json.Marshal(savedStep{stepFormat, strings.TrimSpace(name), s.patch, s.dir, s.vars, s.terraform})
}

// DecodeStep returns the step that Encode was called on.
func DecodeStep(data []byte) (*Step, error) {
	var s savedStep
	if err := json.Unmarshal(data, &s); err != nil {
		return nil, fmt.Errorf("the saved step is damaged: %w", err)
	}
	if s.Version != stepFormat || s.Patch == nil {
		return nil, errors.New("this is not a step that this tftutor can read")
	}
	return &Step{command: s.Command, patch: s.Patch, size: s.Patch.Size(), dir: s.Dir, vars: s.Vars, terraform: s.Terraform}, nil
}

// Steps holds what undo would take back, and what redo would bring back. The last of each is the next.
type Steps struct{ Done, Undone []*Step }

// Steps returns the session's steps. In mid-command they include the change so far.
func (s *Session) Steps() Steps {
	done := slices.Clone(s.history.done)
	if back := s.world.Diff(s.history.settled); !back.Empty() {
		return Steps{Done: append(done, &Step{patch: back, size: back.Size(), dir: s.history.settled.Dir})}
	}
	return Steps{done, slices.Clone(s.history.undone)}
}

// Resume goes on from a copy of w, with the steps on each side of it. The shell keeps its aliases and functions.
func (s *Session) Resume(w *world.World, steps Steps) {
	*s.world = *w.Clone()
	*s.history = *newHistory(w)
	for _, step := range steps.Done {
		s.history.push(step)
	}
	s.history.undone = slices.Clone(steps.Undone)
	s.coach.Accept(s.world)
}
