package lab

import "testing"

func TestAnAddedBlockIsShownWhole(t *testing.T) {
	got := ""
	for _, line := range hunksBetween("a {\n1\n}\n", "a {\n2\n}\nb {\n3\n}\n")[0].Lines {
		got += string(line.Change) + line.Text + "\n"
	}
	if want := " a {\n-1\n+2\n }\n+b {\n+3\n+}\n"; got != want {
		t.Errorf("got:\n%s", got)
	}
}
