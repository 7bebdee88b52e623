package textfile

import "testing"

func TestScript(t *testing.T) {
	for saved, want := range map[string]string{
		"a\nb\n":              "a\nb\n",
		"\ufeffa\r\nb\r\n":    "a\nb\n",
		"a\r\nb\n":            "a\r\nb\n",
		"\xff\xfea\x00\n\x00": "a\n",
		"caf\xe9\n":           "caf\xe9\n",
	} {
		if got := Script([]byte(saved)); got != want {
			t.Errorf("%q: got %q, want %q", saved, got, want)
		}
	}
}

func TestOnlyAMarkerLosesItsSpaces(t *testing.T) {
	files := Archive("-- a.yaml --  \n--- \nb \n").Files
	if len(files) != 1 || files[0].Name != "a.yaml" || string(files[0].Data) != "--- \nb \n" {
		t.Errorf("got %q", files)
	}
}
