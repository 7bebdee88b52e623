package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"runtime/debug"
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
func loadCourse(host Host) (*lessons.Library, error) { return readCourse(host, lessons.Load) }

func readCourse(host Host, read func(fs.FS) (*lessons.Library, error)) (*lessons.Library, error) {
	library, err := read(content.FS)
	if err != nil {
		return nil, fmt.Errorf("the built-in course cannot be loaded:\n%w", err)
	}
	for _, warning := range shelf(host).AddTo(library) {
		host.warn(errors.New(warning))
	}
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

// openToday draws Today from the course's outline, since the whole of it would double the time to start.
func openToday(cmd *cobra.Command, host Host) error {
	outline, err := readCourse(host, lessons.Outline)
	if err != nil {
		return err
	}
	quiet := host
	quiet.Err = io.Discard // a broken pack has just been reported
	return runApp(cmd, host, tui.Config{Library: outline, Whole: sync.OnceValues(func() (*lessons.Library, error) { return loadCourse(quiet) })})
}

// openApp starts the app on a request.
func openApp(cmd *cobra.Command, host Host, library *lessons.Library, start tui.Request) error {
	return runApp(cmd, host, tui.Config{Library: library, Start: start})
}

// runApp gives the app the host and the store, and runs it on a full screen or line by line.
func runApp(cmd *cobra.Command, host Host, config tui.Config) error {
	themeName, _ := cmd.Flags().GetString(themeFlag)
	if themeName != "" && !slices.Contains(theme.Names(), themeName) {
		return fmt.Errorf("--theme takes %s, not %q", strings.Join(theme.Names(), ", "), themeName)
	}
	plain, _ := cmd.Flags().GetBool(plainFlag)
	if !plain && !host.onTerminal() {
		return errors.New("this screen needs a terminal, and the input or output is not one\n" +
			"These work without one: tftutor --plain, tftutor learn ID, tftutor list lessons, tftutor sh -c 'CMDS'")
	}
	// The usual pace of collection can wait until the first screen is up.
	defer time.AfterFunc(time.Second, func() { debug.SetGCPercent(100) }).Stop()
	return withStore(host, func(store *progress.Store) error {
		config.Store, config.Theme, config.Getenv, config.Now = store, themeName, host.Getenv, time.Now
		config.Random = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
		if plain || host.Getenv("TERM") == "dumb" {
			return runPlain(host, config)
		}
		return tui.Run(config, host.In, host.Out)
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
