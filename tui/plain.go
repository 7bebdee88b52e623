package tui

import (
	"tftutor/tui/internal/plain"
	"tftutor/tui/internal/screen"
)

// Lines is the terminal of the plain line mode.
type Lines = plain.Lines

// RunPlain is Run for a screen reader or a dumb terminal: it prints lines and reads them.
func RunPlain(config Config, lines Lines) error {
	library, err := config.Course()
	if err != nil {
		return err
	}
	learner := config.learner(library)
	plain.Run(screen.Env{Learner: learner, Getenv: config.Getenv}, lines, config.Start)
	return learner.Close()
}
