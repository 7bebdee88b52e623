package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/natefinch/atomic"
	"github.com/rogpeppe/go-internal/diff"

	"tftutor/internal/safetext"
	"tftutor/tools/internal/offline"
)

// recorder holds the flags, and what the scenarios of one call share.
type recorder struct {
	out     io.Writer
	tools   offline.Tools
	release string
	runs    uint
	replace bool
	// moto is nil until a scenario needs it.
	moto *moto
}

// action is what a subcommand does with one scenario.
type action func(context.Context, file) error

// each goes on after a failure, since a folder can take an hour.
func (r *recorder) each(ctx context.Context, files []file, act action) error {
	defer r.stopMoto()
	failed := 0
	for _, f := range files {
		err := act(ctx, f)
		if ctx.Err() != nil {
			return errors.New("interrupted")
		}
		if err != nil {
			failed++
			r.printf("FAIL %s: %v\n", f.path, err)
		}
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d failed", failed, len(files))
	}
	return nil
}

func (r *recorder) printf(format string, args ...any) {
	fmt.Fprint(r.out, safetext.Clean(fmt.Sprintf(format, args...)))
}

func (r *recorder) show(ctx context.Context, f file) error {
	result, err := r.run(ctx, f)
	if result.version != "" {
		r.printf("# %s, on %s\n%s", f.path, result.version, f.Printed(result.stdout, result.stderr))
	}
	return err
}

func (r *recorder) record(ctx context.Context, f file) error {
	if _, err := os.Stat(f.recordingPath()); err == nil && !r.replace {
		return errors.New("it has a recording. Use compare to check that, or --replace to record it again")
	}
	first, version, err := r.recording(ctx, f)
	if err != nil {
		return err
	}
	for run := uint(2); run <= r.runs; run++ {
		later, _, err := r.recording(ctx, f)
		if err != nil {
			return err
		}
		if later != first {
			return fmt.Errorf("two runs differ. Hide what changes with #mask or #quiet.\n%s",
				diff.Diff("run 1", []byte(first), fmt.Sprint("run ", run), []byte(later)))
		}
	}
	if err := atomic.WriteFile(f.recordingPath(), strings.NewReader(first)); err != nil {
		return err
	}
	r.printf("recorded %s on %s\n", f.recordingPath(), version)
	// The file began as a temporary one, which only its owner can read.
	return os.Chmod(f.recordingPath(), 0o644)
}

func (r *recorder) compare(ctx context.Context, f file) error {
	want, err := os.ReadFile(f.recordingPath())
	if err != nil {
		return fmt.Errorf("no recording to compare with: %w", err)
	}
	got, version, err := r.recording(ctx, f)
	if err != nil {
		return err
	}
	if got != string(want) {
		return fmt.Errorf("%s differs from the recording\n%s", version, diff.Diff(f.recordingPath(), want, version, []byte(got)))
	}
	r.printf("ok %s on %s\n", f.path, version)
	return nil
}

// recording runs a scenario once, and reduces what it printed to the signal.
func (r *recorder) recording(ctx context.Context, f file) (text, version string, err error) {
	result, err := r.run(ctx, f)
	if err != nil {
		return "", "", err
	}
	text, err = f.Recording(result.stdout, result.stderr)
	return text, result.version, err
}
