package cli

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"tftutor/cli/internal/headless"
	"tftutor/content"
	"tftutor/internal/theme"
	"tftutor/lessons"
	"tftutor/progress"
	"tftutor/tui"
)

const (
	themeFlag = "theme"
	plainFlag = "plain"
)

// loadCourse returns the built-in course with the learner's packs.
func loadCourse(host Host) (*lessons.Library, error) {
	library, err := lessons.Load(content.FS)
	if err != nil {
		return nil, fmt.Errorf("the built-in course cannot be loaded:\n%w", err)
	}
	for _, warning := range shelf(host).AddTo(library) {
		host.warn(errors.New(warning))
	}
	library.LimitMemory(host.MemoryLimit)
	return library, nil
}

// withCourse makes a command's RunE from a function that needs the course.
func withCourse(host Host, run func(cmd *cobra.Command, args []string, library *lessons.Library) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		library, err := loadCourse(host)
		if err != nil {
			return err
		}
		return run(cmd, args, library)
	}
}

// openToday starts the app at once, and loads the course meanwhile.
func openToday(cmd *cobra.Command, host Host) error { return runApp(cmd, host, loadCourse, nil) }

// openApp starts the app on a request.
func openApp(cmd *cobra.Command, host Host, library *lessons.Library, start tui.Request) error {
	return runApp(cmd, host, func(Host) (*lessons.Library, error) { return library, nil }, start)
}

// runApp gives the app the host and the store, and runs it on a full screen or line by line.
func runApp(cmd *cobra.Command, host Host, load func(Host) (*lessons.Library, error), start tui.Request) error {
	themeName, _ := cmd.Flags().GetString(themeFlag)
	if themeName != "" && !slices.Contains(theme.Names(), themeName) {
		return fmt.Errorf("--theme takes %s, not %q", strings.Join(theme.Names(), ", "), themeName)
	}
	plain, _ := cmd.Flags().GetBool(plainFlag)
	if !plain && !host.onTerminal() {
		return errors.New("this screen needs a terminal, and the input or output is not one\n" +
			"These work without one: tftutor --plain, tftutor learn ID, tftutor list lessons, tftutor sh -c 'CMDS'")
	}
	return withStore(host, func(store *progress.Store) error {
		config := tui.Config{
			Store: store, Start: start, Theme: themeName, Getenv: host.Getenv, Now: time.Now,
			Random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())),
		}
		if plain || host.Getenv("TERM") == "dumb" {
			config.Course = func() (*lessons.Library, error) { return load(host) }
			return runPlain(host, config)
		}
		// The screen would wipe out a warning about a pack, so that waits until the screen is gone.
		var warnings bytes.Buffer
		buffered := host
		buffered.Err = &warnings
		config.Course = sync.OnceValues(func() (*lessons.Library, error) { return load(buffered) })
		err := tui.Run(config, host.In, host.Out)
		_, _ = config.Course() // a signal may have ended the app while it loaded
		_, _ = warnings.WriteTo(host.Err)
		return err
	})
}

func runPlain(host Host, config tui.Config) error {
	t := headless.New(host.In, host.Out, host.Out)
	t.Live, t.Typing = true, true
	defer t.CatchInterrupts()()
	lines := tui.Lines{Terminal: t, Width: plainWidth, Out: host.Out}
	if host.onTerminal() {
		lines.Keyboard = host.In
		if width, _, err := term.GetSize(int(host.Out.(*os.File).Fd())); err == nil && width > 0 {
			lines.Width = min(width, plainWidth)
		}
	}
	return errors.Join(tui.RunPlain(config, lines), t.Close())
}

func (h Host) onTerminal() bool { return isTerminal(h.In) && isTerminal(h.Out) }
