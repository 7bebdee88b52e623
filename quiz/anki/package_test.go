package anki_test

import (
	"archive/zip"
	"bytes"
	"database/sql"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"tftutor/quiz/anki"
	"tftutor/quiz/cards"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// packaged returns a package with one note type, in the current format or the older one.
func packaged(t *testing.T, current bool, fields []string, templates [][2]string, notes ...string) string {
	path := filepath.Join(t.TempDir(), "collection")
	db, err := sql.Open("sqlite", path)
	must(t, err)
	exec := func(query string, args ...any) {
		_, err := db.Exec(query, args...)
		must(t, err)
	}
	exec("PRAGMA synchronous = OFF; CREATE TABLE notes (id INTEGER PRIMARY KEY, guid, mid, tags, flds); CREATE TABLE col (models)")
	for i, note := range notes {
		exec("INSERT INTO notes VALUES (?, ?, 7, '', ?)", i, fmt.Sprint("guid", i), strings.ReplaceAll(note, "|", "\x1f"))
	}
	if current {
		exec("CREATE TABLE fields (ntid, ord, name); CREATE TABLE templates (ntid, ord, config)")
	}
	model := map[string][]map[string]string{}
	for i, name := range fields {
		model["flds"] = append(model["flds"], map[string]string{"name": name})
		if current {
			exec("INSERT INTO fields VALUES (7, ?, ?)", i, name)
		}
	}
	for i, sides := range templates {
		model["tmpls"] = append(model["tmpls"], map[string]string{"qfmt": sides[0], "afmt": sides[1]})
		var config []byte
		for number, side := range sides {
			config = append(binary.AppendUvarint(append(config, byte(number+1)<<3|2), uint64(len(side))), side...)
		}
		if current {
			exec("INSERT INTO templates VALUES (7, ?, ?)", i, config)
		}
	}
	name := "collection.anki21b"
	if !current {
		models, _ := json.Marshal(map[int]any{7: model})
		exec("INSERT INTO col VALUES (?)", string(models))
		name = "collection.anki2"
	}
	must(t, db.Close())
	data, err := os.ReadFile(path)
	must(t, err)
	return zipped(map[string]io.Reader{name: bytes.NewReader(data)})
}

func TestAPackagesTemplatesMakeItsCards(t *testing.T) {
	const answer = "{{FrontSide}}\n\n<hr id=answer>\n\n"
	for name, test := range map[string]struct {
		fields    []string
		templates [][2]string
		notes     []string
		want      [][2]string
		remark    string
	}{
		"an id first, and an empty back": {
			[]string{"ID", "Q", "A"}, [][2]string{{"{{Q}}", answer + "{{A}}"}}, []string{"1|init?|prepares", "2|plan?|"},
			[][2]string{{"init?", "prepares"}}, `note 2 ("plan?") was left out: the back is empty`,
		},
		"optionally reversed": {
			[]string{"F", "B", "R"}, [][2]string{{"{{F}}", answer + "{{B}}"}, {"{{#R}}Which: {{B}}{{/R}}", answer + "{{F}}"}}, []string{"a|x|y", "b|z|<br>"},
			[][2]string{{"a", "x"}, {"Which: x", "a"}, {"b", "z"}}, "",
		},
		"typed, with a hint and a script": {
			[]string{"F", "B", "H"}, [][2]string{{"{{F}}\n{{type:B}}{{hint:H}}<script>x('{{B}}')</script>", "{{F}}<hr id=answer>{{type:B}}"}}, []string{"a|x|h"},
			[][2]string{{"a", "x"}}, "",
		},
		"cloze": {
			[]string{"Title", "T", "E"}, [][2]string{{"{{Title}}<br>{{cloze:T}}", "{{Title}}<br>{{cloze:T}}<br>\n{{E}}"}}, []string{"CLI|{{c1::a}} {{c2::b}}|more", "CLI|no gap|"},
			[][2]string{{"CLI\n{{c1::a}} {{c2::b}}", "more"}}, `note 2 ("CLI") was left out: it is a cloze without a gap`,
		},
	} {
		for _, current := range []bool{false, true} {
			data := packaged(t, current, test.fields, test.templates, test.notes...)
			if got, remarks := sides(t, data), strings.Join(read(t, data).Remarks, "\n"); !reflect.DeepEqual(got, test.want) || remarks != test.remark {
				t.Errorf("%s (current: %t): got %q and %q", name, current, got, remarks)
			}
		}
	}
}

func TestAnExportedPackageHasItsOwnNoteTypes(t *testing.T) {
	all := append(cards.NewNote("own-1", "{{c1::${var.x}}} {{c3::b}}", "").Expand(), &cards.Card{ID: "pack/indented", Front: "Block?", Back: "a {\n\n    y = 2\n\n}"})
	var out bytes.Buffer
	must(t, anki.WritePackage(&out, all, func(*cards.Card) string { return "Mine" }, time.Unix(1_800_000_000, 0)))
	archive, err := zip.NewReader(bytes.NewReader(out.Bytes()), int64(out.Len()))
	must(t, err)
	dir := t.TempDir()
	must(t, os.CopyFS(dir, archive))
	db, err := sql.Open("sqlite", filepath.Join(dir, "collection.anki2"))
	must(t, err)
	defer db.Close()
	var got string
	must(t, db.QueryRow(`SELECT group_concat(concat_ws('|', guid, notes.mod, ord, replace(flds, char(31), '|'),
		models -> ('$."' || mid || '"') ->> 'name', decks -> ('$."' || did || '"') ->> 'name'), char(10) ORDER BY cards.id)
		FROM cards JOIN notes ON notes.id = nid, col`).Scan(&got))
	want := "tftutor:own-1|1800000000|0|{{c1::${var.x&#125;}} {{c3::b}}||tftutor Cloze|tftutor::Mine\n" +
		"tftutor:own-1|1800000000|2|{{c1::${var.x&#125;}} {{c3::b}}||tftutor Cloze|tftutor::Mine\n" +
		"tftutor:pack/indented|1800000000|0|Block?|<p>a {</p> <pre><code>y = 2</code></pre> <p>}</p>|tftutor Basic|tftutor::Mine"
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
