package random

import (
	"strings"

	"github.com/zclconf/go-cty/cty"

	"tftutor/simulator/internal/terraform/provider/kit"
)

const (
	adverbs = `boldly briskly calmly clearly deeply eagerly evenly fairly firmly freely gently gladly highly kindly
		lightly mostly neatly nicely openly politely proudly quickly quietly rarely really simply slowly softly
		surely truly vastly warmly wildly wisely`
	adjectives = `able amber apt awake bold brave breezy bright brisk busy calm careful cheery civil clean clever
		cosy crisp curious daring dear deep eager early easy epic exact fair fancy fast fine firm fit fleet fond
		frank free fresh gentle glad golden grand handy happy hardy hearty honest humble jolly keen kind large
		light lively loyal lucky major mellow merry mighty mild modest neat nimble noble open patient plucky
		polite proper proud quick quiet rapid ready regal rested robust rosy safe sharp shiny silent simple
		sleek smart smooth snug solid sound spry steady stout sunny sure sweet swift tidy trusty upbeat valid
		vast vivid warm wise witty`
	animals = `adder alpaca ant badger bat bear beaver bee beetle bison boar camel cat chamois cheetah cobra cod
		colt condor coyote crab crane cricket crow deer dingo dodo dolphin dove duck eagle eel egret elk emu
		falcon ferret finch fox frog gannet gazelle gecko gibbon goat goose gopher grouse gull hare hawk heron
		hippo hornet hound ibex ibis iguana impala jackal jay kite kiwi koala lamb lark lemur lion llama lynx
		macaw magpie marmot marten mink mole moose moth mouse mule newt ocelot orca osprey otter owl panda
		parrot pelican pika pony puffin puma quail rabbit raven robin salmon seal shrew skink sloth snail
		sparrow squid stoat stork swan tapir tern tiger toad toucan trout turtle viper vole walrus weasel
		whale wolf wombat wren yak zebra`
)

func randomPet() *kit.Type {
	return kept(&kit.Type{
		Schema: kit.Schema(kit.Attributes{
			"length":    kit.Defaulted(cty.Number),
			"prefix":    kit.Optional(cty.String),
			"separator": kit.Defaulted(cty.String),
			"id":        kit.Computed(cty.String),
		}),
		Defaults: map[string]cty.Value{"length": cty.NumberIntVal(2), "separator": cty.StringVal("-")},
		Create:   namePet,
	})
}

func namePet(c *kit.Call) error {
	length, err := size(c, "length")
	if err != nil {
		return err
	}
	var words []string
	if prefix := c.Object.String("prefix"); prefix != "" {
		words = append(words, prefix)
	}
	random := c.World.Rand()
	add := func(list string, count int) {
		choices := strings.Fields(list)
		for range count {
			words = append(words, choices[random.IntN(len(choices))])
		}
	}
	if length != 1 {
		add(adverbs, length-2)
		add(adjectives, 1)
	}
	add(animals, 1)
	c.Object.SetString("id", strings.Join(words, c.Object.String("separator")))
	return nil
}
