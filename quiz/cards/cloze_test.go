package cards_test

import (
	"slices"
	"testing"

	"tftutor/quiz/cards"
)

func TestCloze(t *testing.T) {
	for _, test := range []struct {
		kind                    cards.Kind
		front, prompt, revealed string
	}{
		{cards.Cloze, "{{c1::plan}}, then {{c2::apply}}", "[...], then [...]", "plan, then apply"},
		{cards.Cloze, "init {{c1::-upgrade::flag}}", "init [flag]", "init -upgrade"},
		{cards.Cloze, "a-{{c1::${var.x}}}", "a-[...]", "a-${var.x}"},
		{cards.Basic, "{{c1::kept}}", "{{c1::kept}}", "{{c1::kept}}"},
	} {
		card := cards.Card{Kind: test.kind, Front: test.front}
		if card.Prompt() != test.prompt || card.Revealed() != test.revealed {
			t.Errorf("%s: got %q and %q", test.front, card.Prompt(), card.Revealed())
		}
	}
}

func TestANoteMakesACardForEachNumber(t *testing.T) {
	for front, want := range map[string][]string{
		"{{c1,2::x}} {{c2::y}}":         {"n: [...] y", "n-c2: [...] [...]"},
		"{{c3::a {{c2::b}}}}":           {"n: a [...]", "n-c3: [...]"},
		"{ a = {{c1::1}}}":              {"n: { a = [...]}"},
		"{{c1::{a = {b = 1}} }} or not": {"n: [...] or not"},
		"{{c1::open {{c2::b}}":          {"n: {{c1::open [...]"},
	} {
		var got []string
		for _, card := range cards.NewNote("n", front, "").Expand() {
			got = append(got, card.ID+": "+card.Prompt())
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q", front, got)
		}
	}
}

func TestATypedAnswerIsComparedWithTheText(t *testing.T) {
	for _, test := range []struct {
		gap, typed string
		right      bool
	}{{"~> 5.0", "~>5.0", true}, {"`init`", "init", true}, {"**/*.tf", "/*.tf", false}, {"`", "", false}, {`C:\x`, `C:\x`, true}} {
		if cards.NewNote("n", "{{c1::"+test.gap+"}}", "").Fills(test.typed) != test.right {
			t.Errorf("%q for %q: want %t", test.typed, test.gap, test.right)
		}
	}
}
