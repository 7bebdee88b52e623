package anki_test

import (
	"archive/zip"
	"bytes"
	"database/sql"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"tftutor/quiz/anki"
	"tftutor/quiz/cards"
)

func sides(t *testing.T, data string) (all [][2]string) {
	t.Helper()
	found, err := anki.Read([]byte(data))
	if err != nil {
		t.Fatal(err)
	}
	for _, card := range found.Notes() {
		all = append(all, [2]string{card.Front, card.Back})
	}
	return all
}

func encoded(e encoding.Encoding, text string) string {
	out, _ := e.NewEncoder().String(text)
	return out
}

func TestFilesAsPeopleSaveThemGiveTheSameCards(t *testing.T) {
	const clean = "Café?,\"Plan, then apply\"\nWhat is “state”?,A record\n"
	want := [][2]string{{"Café?", "Plan, then apply"}, {"What is “state”?", "A record"}}
	for name, data := range map[string]string{
		"commas":            clean,
		"semicolons":        "Café?;Plan, then apply\nWhat is “state”?;A record",
		"tabs":              "Café?\tPlan, then apply\nWhat is “state”?\tA record\n",
		"spaces after":      "Café?, \"Plan, then apply\"\nWhat is “state”?, A record \n",
		"header":            "Front,Back\n" + clean,
		"columns reordered": "Tags;Answer;Question\nx;Plan, then apply;Café?\n;A record;What is “state”?\n",
		"title":             "My cards\n\n" + clean,
		"title and header":  "My cards, 2026\nterm,definition\n" + clean,
		"empty rows":        "\n,\n" + strings.Replace(clean, "\n", "\n,,\n\n", 1) + ",\n",
		"an empty column":   ",Café?,\"Plan, then apply\",\n,What is “state”?,A record,\n",
		"a separator line":  "sep=,\n" + clean,
		"CRLF and a BOM":    "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":            encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean),
		"in a fence":        "```csv\n" + clean + "\n```\n",
		"Windows-1252":      encoded(charmap.Windows1252, clean),
		"NUL padding":       strings.Replace(clean, "record", "record\x00", 1),
		"a repeated row":    clean + "Café?,\"Plan, then apply\"\n",
		"Anki's text":       "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\nD\tCaf&eacute;?\t<div>Plan,&nbsp;then apply</div>\tx\n# a comment\nD\tWhat is “state”?\tA record\t\n",
	} {
		t.Run(name, func(t *testing.T) {
			if got := sides(t, data); !reflect.DeepEqual(got, want) {
				t.Errorf("got %q", got)
			}
		})
	}
}

func TestADoubtfulFileIsRefusedWithItsLine(t *testing.T) {
	for data, want := range map[string]string{
		"a,b;c\nd,e;f\n":                          "line 1: either the semicolon or the comma",
		"x,y\nplan,first, then apply\n":           "line 2: 3 fields, but line 1 has 2",
		"Front,Back\nx,y\nv,w,z\n":                "line 3: 3 fields, but the header has 2",
		"x,y\nlonely\nv,w\n":                      "line 2: there is no back",
		"x,y\n,back\n":                            "line 2: the front is empty",
		"x,y\nv,\"open\nw,z\n":                    "line 2: a double quote",
		"x,y\nx,z\n":                              "line 2: the same card as on line 1",
		"#separator:tab\n#guid column:1\ng,x,y\n": `line 3 ("g,x,y") was left out`,
		"#separator:dash\nx-y\n":                  "not a separator",
		"\n\n":                                    "no cards",
		"PK\x03\x04 cut short":                    "damaged zip",
		"\x89PNG\x00\x00\x00\x00\x00\x0d":         "neither text",
	} {
		if found, err := anki.Read([]byte(data)); err == nil || !strings.Contains(err.Error(), want) || found != nil {
			t.Errorf("%q: got %v, want %q", data, err, want)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	got := sides(t, "# web[*].id \x1b[31m\t<<EOT and `a[*]` in my_list\n")
	if want := [2]string{"# web[*].id", "<<EOT and `a[*]` in my_list"}; got[0] != want {
		t.Errorf("got %q, want %q", got[0], want)
	}
}

func TestExport(t *testing.T) {
	all := []*cards.Card{
		{ID: "pin", Front: "What does `~> 1.0` allow? <script>", Back: "**1.x** && \"more\"\n\n```hcl\na = <<EOT\n\tb\n```", Lesson: "versions", Objectives: []string{"associate/2a"}},
		{ID: "gap", Kind: cards.Cloze, Front: "`terraform {{c1::init}}`"},
	}
	var out strings.Builder
	if err := anki.Write(&out, all, func(*cards.Card) string { return "Providers" }); err != nil {
		t.Fatal(err)
	}
	want := "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n" +
		"tftutor:pin\tBasic\ttftutor::Providers\tWhat does <code>~&gt; 1.0</code> allow? &lt;script&gt;\t" +
		"\"<p><strong>1.x</strong> &amp;&amp; &quot;more&quot;</p> <pre><code class=\"\"language-hcl\"\">a = &lt;&lt;EOT<br>\tb</code></pre>\"\t" +
		"tftutor tftutor::associate::2a tftutor::versions\n" +
		"tftutor:gap\tCloze\ttftutor::Providers\t<code>terraform {{c1::init}}</code>\t\ttftutor\n"
	if out.String() != want {
		t.Errorf("got\n%s\nwant\n%s", out.String(), want)
	}
	file, err := anki.Read([]byte(out.String()))
	if err != nil {
		t.Fatal(err)
	}
	if back := file.Notes(); len(back) != 2 || back[0].ID != "pin" || back[1].ID != "gap" || back[1].Kind != cards.Cloze || back[1].Front != all[1].Front {
		t.Errorf("the export reads back as %+v", back)
	}
}

func collection(t *testing.T, fields string) []byte {
	path := filepath.Join(t.TempDir(), "collection")
	db, _ := sql.Open("sqlite", path)
	if _, err := db.Exec("CREATE TABLE notes (id INTEGER PRIMARY KEY, guid TEXT, flds TEXT); INSERT INTO notes VALUES (1, 'g', ?)", fields); err != nil {
		t.Fatal(err)
	}
	db.Close()
	data, _ := os.ReadFile(path)
	return data
}

func zipped(files map[string]io.Reader) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, content := range files {
		file, _ := archive.Create(name)
		if strings.HasSuffix(name, "b") {
			compressor, _ := zstd.NewWriter(file, zstd.WithEncoderLevel(zstd.SpeedFastest))
			_, _ = io.Copy(compressor, content)
			compressor.Close()
		} else {
			_, _ = io.Copy(file, content)
		}
	}
	archive.Close()
	return out.String()
}

func TestPackages(t *testing.T) {
	real, notice := collection(t, "Front <img src=x>\x1fone<br>two\x1fextra"), collection(t, "Please update Anki\x1f")
	for name, files := range map[string]map[string]io.Reader{
		"legacy":  {"collection.anki2": bytes.NewReader(real)},
		"current": {"collection.anki2": bytes.NewReader(notice), "collection.anki21b": bytes.NewReader(real)},
	} {
		if got := sides(t, zipped(files)); !reflect.DeepEqual(got, [][2]string{{"Front (picture)", "one\ntwo"}}) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) { clear(p); return len(p), nil }

func TestAPackageThatUnpacksTooFarIsRefused(t *testing.T) {
	bomb := zipped(map[string]io.Reader{"collection.anki21b": io.LimitReader(zeros{}, anki.MaxFileSize+1<<20)})
	if _, err := anki.Read([]byte(bomb)); err == nil || !strings.Contains(err.Error(), "256 MiB") {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"a,b\n", "Front;Back\n\"x\ny\";z", "#separator:tab\n#html:true\n#guid column:1\ng\t<b>{{c1::x}}</b>\t<pre>y</pre>\n"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		found, err := anki.Read(data)
		if err != nil {
			return
		}
		for _, card := range found.Notes() {
			if strings.Contains(card.ID+card.Front+card.Back, "\x1b") {
				t.Errorf("an escape character came through in %+v", card)
			}
		}
	})
}
