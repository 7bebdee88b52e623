package lang

import (
	"context"
	"time"

	"github.com/zclconf/go-cty/cty/function"

	"tftutor/simulator/internal/terraform/lang/funcs"
	"tftutor/simulator/internal/terraform/release"
	"tftutor/simulator/world"
)

// Host is what functions can reach.
type Host struct {
	// Context ends when evaluation must stop.
	Context context.Context
	World   *world.World
	// Dir is the folder that relative paths start from.
	Dir    string
	Parser *Parser
	// Planning makes timestamp, uuid and bcrypt return unknown values.
	Planning bool
	// PlanTime is the result of plantimestamp, which is unknown while it is zero.
	PlanTime time.Time
	// Console adds the type function, whose result is a cty.Type in a capsule, marked mark.Type.
	Console bool
}

// Functions returns the built-in functions of the parser's release, in a new map. From then on,
// the host's Context also stops the for expressions that the parser has made.
func Functions(h Host) map[string]function.Function {
	if h.Context == nil {
		h.Context = context.Background()
	} else {
		h.Parser.context = h.Context
	}
	return funcs.Table(funcs.Env{
		Context: h.Context, Release: h.Parser.Release, World: h.World, Dir: h.Dir,
		ParseTemplate: h.Parser.Template, Planning: h.Planning, PlanTime: h.PlanTime, Console: h.Console,
	})
}

// FunctionSince returns the feature that brought a built-in function, if it is newer than 1.6.
func FunctionSince(name string) (release.Feature, bool) { return funcs.Since(name) }
