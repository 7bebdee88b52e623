package funcs

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/shell/work"
)

// impatient ends once its meter has been busy for a second, as a command does after Ctrl-C.
type impatient struct {
	*work.Meter
	stop func()
}

func (i impatient) Err() error {
	if i.Busy() > time.Second {
		i.stop()
	}
	return i.Meter.Err()
}

func TestALongCallCanBeLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		finish := make(chan struct{})
		defer close(finish)
		endless := define(cty.Bool, func([]cty.Value) (cty.Value, error) {
			<-finish
			return cty.True, nil
		})
		if _, err := callWatched(impatient{work.NewMeter(ctx, stop), stop}, endless, nil); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
}
