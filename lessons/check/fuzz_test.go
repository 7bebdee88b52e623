package check_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/tools/txtar"

	"tftutor/internal/markdown"
	"tftutor/internal/theme"
	"tftutor/lessons"
	"tftutor/lessons/check"
)

// FuzzPack puts other text in place of one file of a small course, and loads, checks and draws it.
func FuzzPack(f *testing.F) {
	archive, err := txtar.ParseFile("../testdata/course.txtar")
	if err != nil {
		f.Fatal(err)
	}
	archive.Files = append(archive.Files, txtar.File{Name: "labs/a.txtar", Data: []byte("title: A\nminutes: 1\nlesson: files\nobjectives: [associate/4c]\n" +
		"-- task.md --\nt\n-- goals.yaml --\n- text: g\n  check:\n    - output: name\n      equals: a\n-- files/main.tf --\n-- solution.sh --\ntrue\n")})
	for i, file := range archive.Files {
		f.Add(uint8(i), file.Data)
	}
	f.Fuzz(func(t *testing.T, which uint8, text []byte) {
		files := fstest.MapFS{}
		for _, file := range archive.Files[:len(archive.Files)-1] {
			files[file.Name] = &fstest.MapFile{Data: file.Data}
		}
		files[archive.Files[int(which)%len(archive.Files)].Name] = &fstest.MapFile{Data: text}
		if library, err := lessons.Load(files); err == nil {
			_ = check.Written(library)
		}
		drawn := strings.Join(markdown.New(theme.Unstyled()).Rows(string(text), 40), "\n")
		if strings.ContainsAny(drawn, "\x1b\a\u009b") {
			t.Errorf("a control character came through in %q", drawn)
		}
	})
}
