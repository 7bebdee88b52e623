package funcs

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"time"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/gocty"
	"golang.org/x/crypto/blowfish" //nolint:staticcheck // bcrypt is defined on Blowfish.

	"tftutor/simulator/internal/shell/work"
)

// changingFunctions returns those whose result differs from run to run. They take it from the world.
func (env Env) changingFunctions() table {
	cost := param("cost", cty.Number)
	family := table{
		"timestamp": onStrings(func([]string) (string, error) { return env.World.Clock.UTC().Format(time.RFC3339), nil }),
		"uuid":      onStrings(func([]string) (string, error) { return env.World.UUID(), nil }),
		"bcrypt": function.New(&function.Spec{
			Params: parameters{param("str", cty.String)}, VarParam: &cost,
			Type: function.StaticReturnType(cty.String), RefineResult: notNull, Impl: env.bcrypt,
		}),
	}
	if env.Planning {
		for name, f := range family {
			family[name] = function.Unpredictable(f)
		}
	}
	family["plantimestamp"] = onStrings(func([]string) (string, error) { return env.PlanTime.UTC().Format(time.RFC3339), nil })
	if env.PlanTime.IsZero() {
		family["plantimestamp"] = function.Unpredictable(family["plantimestamp"])
	}
	return family
}

// The costs that bcrypt allows.
const (
	minCost     = 4
	defaultCost = 10
	maxCost     = 31
	maxPassword = 72
)

const bcryptRoundCost = 70 * time.Microsecond

func (env Env) bcrypt(args []cty.Value, _ cty.Type) (cty.Value, error) {
	cost := defaultCost
	if len(args) > 2 {
		return cty.NilVal, errors.New("it takes one or two arguments")
	} else if len(args) == 2 {
		if err := gocty.FromCtyValue(args[1], &cost); err != nil {
			return cty.NilVal, err
		}
	}
	if cost < minCost {
		cost = defaultCost
	} else if cost > maxCost {
		return cty.NilVal, fmt.Errorf("the cost cannot be over %d", maxCost)
	}
	if len(args[0].AsString()) > maxPassword {
		return cty.NilVal, fmt.Errorf("the text cannot be over %d bytes long", maxPassword)
	}
	random, salt := env.World.Rand(), make([]byte, 16)
	for i := range salt {
		salt[i] = byte(random.Uint32())
	}
	hashed, err := bcryptHash(env.Context, args[0].AsString(), salt, cost)
	return cty.StringVal(hashed), err
}

// bcryptHash is written out because package bcrypt neither takes a salt nor can be stopped.
func bcryptHash(ctx context.Context, password string, salt []byte, cost int) (string, error) {
	key := []byte(password + "\x00")
	cipher, err := blowfish.NewSaltedCipher(key, salt)
	if err != nil {
		return "", err
	}
	for range uint64(1) << cost {
		work.Spend(ctx, bcryptRoundCost)
		if ctx.Err() != nil {
			return "", context.Cause(ctx)
		}
		blowfish.ExpandKey(key, cipher)
		blowfish.ExpandKey(salt, cipher)
	}
	text := []byte("OrpheanBeholderScryDoubt")
	for range 64 {
		for at := 0; at < len(text); at += blowfish.BlockSize {
			cipher.Encrypt(text[at:], text[at:])
		}
	}
	alphabet := base64.NewEncoding("./ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789").WithPadding(base64.NoPadding)
	return fmt.Sprintf("$2a$%02d$%s%s", cost, alphabet.EncodeToString(salt), alphabet.EncodeToString(text[:23])), nil
}
