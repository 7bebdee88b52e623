package workdir

import (
	"context"
	"time"

	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/internal/terraform/engine"
	"tftutor/simulator/internal/terraform/events"
	"tftutor/simulator/internal/terraform/provider"
)

const defaultParallelism = 10

// Engine returns an engine that tells nobody of its progress, and cannot run provisioners.
// A command replaces the callbacks with its own.
func (d *Dir) Engine(ctx context.Context, tree *config.Config, installed provider.Set) *engine.Engine {
	return &engine.Engine{
		Context: ctx, Config: tree, Parser: d.Parser, Providers: installed,
		Host: provider.Host{World: d.World, Dir: d.Dir, Env: d.Env, Note: func(string) {}, RemoteState: d.RemoteState},
		Cwd:  d.Dir, Workspace: d.Workspace(), Parallelism: defaultParallelism,
		Report:   func(events.Event) {},
		Pause:    func(time.Duration) {},
		Stopping: func() bool { return false },
		Exec:     func(string, string, map[string]string) (string, int) { return "there is no shell here\n", 1 },
	}
}
