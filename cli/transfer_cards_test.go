package cli

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tftutor/quiz/cards"
)

// ownCards returns the learner's cards by id, as list prints them.
func (l learner) ownCards() map[string]cards.Card {
	l.Helper()
	var all []cards.Card
	if err := json.Unmarshal([]byte(l.try("list", "cards", "--json").out), &all); err != nil {
		l.Fatal(err)
	}
	own := map[string]cards.Card{}
	for _, card := range all {
		if card.Lesson == "" {
			own[card.ID] = card
		}
	}
	return own
}

// faces returns each card as it is asked and answered, sorted.
func faces(own map[string]cards.Card) (all []string) {
	for _, card := range own {
		all = append(all, card.Prompt()+" => "+strings.Join(card.Gaps(), "+")+card.Back)
	}
	slices.Sort(all)
	return all
}

func sampleCardFiles() map[string][]string {
	return map[string][]string{
		"tilde.tsv":       {"What does ~> 5.0 allow? => ~> 5.0 allows 5.x, ~ is update"},
		"quote-start.tsv": {`Quoted? => "${var.x}" interpolates`, "Next? => plain", `Region? => region = "us-east-1"`, "Last? => end"},
		"one-tag-flips-file.tsv": {
			"How do you import? => terraform import <ADDRESS> <ID>", "Heredoc? => user_data = <<EOF then text", "List type? => list<string>", "Two lines? => one\ntwo",
		},
		"header-lookalike.tsv":   {"What is init? => Prepares the folder", "What is plan? => Previews", "Term => Definition", "What is apply? => Does it"},
		"first-rows-no-back.csv": {"What is plan? => Previews", "What is apply? => Does it"},
		"plan-symbols.tsv": {
			"Destroy symbol? => -", "Create symbol? => +", "Update symbol? => ~", "Replace symbol? => -/+", "Read symbol? => <=",
			"Destroy line? => - aws_instance.web", "Comment? => # or //", "YAML start? => ---", "Port? => 443.", "Splat char? => *", "GT? => >= 1.0",
		},
		"marks.tsv": {
			"Splat? => aws_instance.web[*].id and a * b * c", "Underscore? => _private and __dunder__ and (_x_) and TF_VAR_ name", "Pipe? => a || b | c",
			`Backslash? => C:\Users\me\.terraform.d and \n`, "Link? => [a](b) ![x](y)", "Entity? => a && b &copy=1", "Lone tick? => it`s",
		},
		"multi.csv": {"Block? => resource \"a\" \"b\" {\n  x = 1\n    y = 2\n}", "Fence? => ```hcl\nlocals {\n  a = [1]\n}\n```"},
		"cloze.txt": {
			"[...] then terraform plan then terraform apply => terraform init", "terraform init then [...] then terraform apply => terraform plan",
			"terraform init then terraform plan then [...] => terraform apply", "Call [aws::arn_parse] to parse => provider",
			"Nested [...] end => a b c", "Nested a [...] c end => b", "The constraint [...] allows 5.x => ~> 5.0extra", "`[...]` and [hint] => a+x",
		},
		"reversed.txt": {"init => prepares", "prepares => init"},
		"html.txt": {
			"Code? => resource \"a\" \"b\" {\n  x = 1\n}", "Ordered? => 1. init\n2. plan", "Bold? => Note: text more", "Tick in code? => a`b",
			"Multi-line code? => ```\na = 1\nb = 2\n```", "Sup? => 2^10 and (struck out: wrong) right", "Heads? => One\nTwo",
			"Backticks in html? => use `terraform init`", "Sound? => word", "Table? => a | b\nc | d", "Entity? => &lt; is an escaped <",
		},
		"columns.txt":       {"What does init do? => Prepares the folder"},
		"marked-fronts.tsv": {"What is web[*].id? => A splat", "terraform import <ADDRESS> => needs an id", "1. a\nis 2^3? => Yes, C:\\x"},
	}
}

func TestCardFilesReadAsTypedAndSurviveAnExport(t *testing.T) {
	for name, want := range sampleCardFiles() {
		t.Run(name, func(t *testing.T) {
			l, file := learner{t, t.TempDir()}, filepath.Join("testdata", "cards", name)
			l.expect(fmt.Sprintf("Cards: %d added", len(want)), "import", file)
			if got := faces(l.ownCards()); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
				t.Errorf("got %q", got)
			}
		})
	}
	l := learner{t, t.TempDir()}
	for _, name := range slices.Sorted(maps.Keys(sampleCardFiles())) {
		l.expect("Cards: ", "import", filepath.Join("testdata", "cards", name))
	}
	l.expect("What does ~> 5.0 allow?", "list", "cards")
	l.expect(`line 1 ("What is init?") was left out`, "import", "testdata/cards/first-rows-no-back.csv")
	own := l.ownCards()
	for _, name := range []string{"cards.txt", "cards.apkg"} {
		export, other := filepath.Join(t.TempDir(), name), learner{t, t.TempDir()}
		for range 2 {
			if got := l.try("export", "anki", export); got != (outcome{}) {
				t.Errorf("exporting %s: %+v", name, got)
			}
		}
		l.expect("0 added, 0 updated", "import", export)
		other.expect(fmt.Sprintf("%d added", len(own)), "import", export)
		if got := other.ownCards(); !slices.Equal(faces(got), faces(own)) || !slices.Equal(slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(own))) {
			t.Errorf("through %s the cards are\n%q\nand were\n%q", name, faces(got), faces(own))
		}
	}
	l.expect("would replace everything", "export", "anki", filepath.Join(t.TempDir(), "collection.apkg"))
}

func TestAChangeBelowAnIndentedLineIsAnUpdate(t *testing.T) {
	l, dir := learner{t, t.TempDir()}, t.TempDir()
	l.expect("1 added", "import", write(t, dir, "a.csv", "Block?,\"a {\n    y = 2\n}\"\n"))
	l.expect("0 added, 1 updated", "import", write(t, dir, "b.csv", "Block?,\"a {\n    y = 3\n}\"\n"))
}

// cards-v1.json holds the sample files as the first version stored them.
func TestCardsStoredAsMarkdownKeepTheirIDs(t *testing.T) {
	l, fresh := learner{t, t.TempDir()}, learner{t, t.TempDir()}
	l.expect("new events", "import", "testdata/cards-v1.json")
	before := l.ownCards()
	for _, want := range slices.Concat(sampleCardFiles()["tilde.tsv"], sampleCardFiles()["plan-symbols.tsv"], sampleCardFiles()["marks.tsv"][:5],
		[]string{"Bold? => Note: text more", "The constraint [...] allows 5.x => ~> 5.0extra"}) {
		if !slices.Contains(faces(before), want) {
			t.Errorf("no card reads %q", want)
		}
	}
	export := filepath.Join(t.TempDir(), "cards.apkg")
	l.expect("", "export", "anki", export)
	l.expect("0 added, 0 updated", "import", export)
	for _, name := range slices.Sorted(maps.Keys(sampleCardFiles())) {
		file := filepath.Join("testdata", "cards", name)
		fresh.expect("Cards: ", "import", file)
		l.expect("Cards: ", "import", file)
		l.expect("0 added, 0 updated", "import", file)
	}
	after := l.ownCards()
	if got, want := faces(after), faces(fresh.ownCards()); !slices.Equal(got, want) {
		t.Errorf("after importing again the cards are\n%q\nwant\n%q", got, want)
	}
	for id, card := range before {
		if _, kept := after[id]; !kept {
			t.Errorf("%q lost its id, and so its history", card.Front)
		}
	}
}

func TestTooLargeACardFileIsRefusedByItsSize(t *testing.T) {
	l := learner{t, t.TempDir()}
	file := write(t, t.TempDir(), "huge.tsv", "a\tb\n")
	if err := os.Truncate(file, 250_000_000); err != nil {
		t.Fatal(err)
	}
	l.expect("over the limit of 64 MiB", "import", file)
}
