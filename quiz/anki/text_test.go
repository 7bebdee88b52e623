package anki_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"tftutor/quiz/anki"
	"tftutor/quiz/cards"
)

func read(t *testing.T, data string) *anki.File {
	t.Helper()
	file, err := anki.Read([]byte(data))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestRowsReadAsTyped(t *testing.T) {
	const declared = "#separator:tab\n#html:true\n"
	for data, want := range map[string][][2]string{
		"a\t\"open\nb\tplain\nc\tends\"\n":                                    {{"a", `"open`}, {"b", "plain"}, {"c", `ends"`}},
		"\"a\" is?\tx\nb\t\"us-east-1\"\n":                                    {{`"a" is?`, "x"}, {"b", `"us-east-1"`}},
		"a\t\"one\n\ttwo\"\n":                                                 {{"a", "one\n\ttwo"}},
		"a,\"x\" and \"y\"\nb,c\n":                                            {{"a", `"x" and "y"`}, {"b", "c"}},
		"a,\"  + create\n  - destroy\"\n":                                     {{"a", "  + create\n  - destroy"}},
		"{{c1::a}}, then b\n{{c1::c,d}}\n":                                    {{"{{c1::a}}, then b", ""}, {"{{c1::c,d}}", ""}},
		declared + "id-1\tdeck\t{{c1::a}}\tx":                                 {{"{{c1::a}}", "x"}},
		"a,\" x\ny \"\n":                                                      {{"a", "x\ny"}},
		"init?\tx\nFront\tBack\n":                                             {{"init?", "x"}, {"Front", "Back"}},
		"init\tx\nQ\tA\n":                                                     {{"init", "x"}, {"Q", "A"}},
		"a\timport <ADDRESS> <id><br>&copy=1 <<EOF":                           {{"a", "import <ADDRESS> <id>\n&copy=1 <<EOF"}},
		"a\tuse `<br>` or `&lt;`":                                             {{"a", "use `<br>` or `&lt;`"}},
		"#html:false\na\tone<br>&lt;":                                         {{"a", "one<br>&lt;"}},
		declared + "a\tmap<string> <title> a<b c":                             {{"a", "map<string> <title> a<b c"}},
		declared + "a\t<ul><li><p>x</p><ol start=3><li>y</li></ol></li></ul>": {{"a", "- x\n  3. y"}},
		declared + "a\tx<style>p{}</style><div style='display: none'>y</div>": {{"a", "x"}},
		declared + "a\t[sound:x.mp3]":                                         {{"a", "(sound)"}},
		declared + "a\tx\na\ty":                                               {{"a", "x"}, {"a", "y"}},
		"#tags column:1\n#columns:Tags\tAnswer\tQuestion\nt\tx\ta":            {{"a", "x"}},
		"#notetype:Einfach (und die umgekehrte Richtung)\na\tx":               {{"a", "x"}, {"x", "a"}},
		"#notetype:Kanji (characters)\na\tx":                                  {{"a", "x"}},
		"#notetype:Basic (optional reversed card)\na\tx\ty\nb\tz":             {{"a", "x"}, {"x", "a"}, {"b", "z"}},
	} {
		if got := sides(t, data); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %q, want %q", data, got, want)
		}
	}
}

func TestARowThatMakesNoCardIsNamed(t *testing.T) {
	for data, want := range map[string]string{
		"My cards\na,b\n":                  `line 1 ("My cards")`,
		"Term\tDefinition\na\tb\n":         `line 1 ("Term Definition")`,
		"Front,Back\na,b\nFront,Back\n":    "line 3",
		"a,b\na,b\n":                       "line 2 was left out: it repeats line 1",
		"a\tb\tc\n":                        "fields after the back were left out, first on line 1",
		"#html:true\na\tb\n# or //\tc\n":   `line 3 ("# or // c")`,
		"#html:true\na\tb\nc\t\n":          `line 3 ("c")`,
		"#html:true\na\tb\nc\t<div></div>": "line 3 was left out: the back is empty",
	} {
		if file := read(t, data); len(file.Notes()) != 1 || len(file.Remarks) != 1 || !strings.Contains(file.Remarks[0], want) {
			t.Errorf("%q: %d notes and %q, want %q", data, len(file.Notes()), file.Remarks, want)
		}
	}
}

func TestColonsCanBeKeptInAGap(t *testing.T) {
	for _, gap := range []string{"provider:<!-- -->:aws", "provider&#58;&#58;aws"} {
		if card := read(t, "#html:true\n{{c1::"+gap+"::hint}}\t\n").Notes()[0]; card.Prompt() != "[hint]" || !card.Fills("provider::aws") {
			t.Errorf("%s: %q hides %q", gap, card.Prompt(), card.Gaps())
		}
	}
}

func TestTooManyNotesAreRefused(t *testing.T) {
	var file bytes.Buffer
	for i := range 200_001 {
		fmt.Fprintf(&file, "%d\tb\n", i)
	}
	if _, err := anki.Read(file.Bytes()); err == nil || !strings.Contains(err.Error(), "200,000 notes") {
		t.Errorf("got %v", err)
	}
}

func TestAnyTextSurvivesBothExports(t *testing.T) {
	pieces := []string{
		"a", "b c", " ", "  ", "\n", "\n\n", "\t", "`", "`x`", "\n```hcl\n", "\n```\n", "<b>", "<br>", "&lt;", "&", `"`, "'", `\`, `\(`, "**", "_", "- ", "#",
		"{", "}", "::", "{{c1::", "{{c2::", "}}", "[sound:x]", "é", "    ",
	}
	random := rand.New(rand.NewPCG(1, 2))
	text := func() string {
		out := ""
		for range random.IntN(9) {
			out += pieces[random.IntN(len(pieces))]
		}
		return out
	}
	var all []*cards.Card
	for len(all) < 3000 {
		if note := cards.NewNote(fmt.Sprint("own-", len(all)), text(), text()); note.Front != "" && note.Back != "" {
			all = append(all, note)
		}
	}
	deck := func(*cards.Card) string { return "Mine" }
	var asText, packaged bytes.Buffer
	if err := anki.Write(&asText, all, deck); err != nil {
		t.Fatal(err)
	}
	if err := anki.WritePackage(&packaged, all, deck, time.Unix(1_800_000_000, 0)); err != nil {
		t.Fatal(err)
	}
	for name, export := range map[string]string{"text": asText.String(), "package": packaged.String()} {
		file := read(t, export)
		if len(file.Remarks) > 0 || !anki.IsExport([]byte(export)) {
			t.Fatalf("%s: %q", name, file.Remarks)
		}
		for i, got := range file.Notes() {
			if !reflect.DeepEqual(got, all[i]) {
				t.Errorf("%s: %q, %q came back as %q, %q", name, all[i].Front, all[i].Back, got.Front, got.Back)
			}
		}
	}
}
