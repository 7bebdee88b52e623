package xray

import (
	"fmt"
	"strings"
	"testing"

	"tftutor/internal/theme"
	"tftutor/simulator/inspect"
	"tftutor/simulator/terminal"
)

func graphed(graph inspect.Graph) *Panel {
	p := New(theme.Unstyled())
	p.Set(Picture{XRay: &inspect.XRay{}, Graph: graph})
	p.graphing = true
	return p
}

func (p *Panel) text() string {
	rows, _ := p.items(60, 99, false)
	return strings.Join(rows, "\n")
}

func TestLinesJoinOnlyWhatABlockNeedsAndLightUp(t *testing.T) {
	p := graphed(inspect.Graph{{Block: "a"}, {Block: "b", Needs: []string{"a"}}, {Block: "c", Needs: []string{"a"}}, {Block: "d", Needs: []string{"b", "c"}}})
	for _, step := range []string{"waiting a replace", "waiting b create", "waiting c create", "waiting d create",
		"started a destroy", "finished a destroy", "started a create", "finished a create", "started b create", "started c create", "failed c create"} {
		words := strings.Fields(step)
		p.Light(terminal.Progress{Stage: terminal.Stage(words[0]), Block: words[1], Action: words[2]})
	}
	for _, want := range []string{"  ✓       a", "replaced\n  ├─◐     b", "creating\n  ╰─│─✗   c", "failed\n    ╰─┴─○ d", "waiting"} {
		if !strings.Contains(p.text(), want) {
			t.Errorf("no %q in:\n%s", want, p.text())
		}
	}
	if p.EndCommand(); !strings.HasSuffix(p.text(), "not started") {
		t.Errorf("after the command:\n%s", p.text())
	}
}

func TestAGraphTooWideForLinesIsGivenInWords(t *testing.T) {
	graph := inspect.Graph{{Block: "n0"}}
	for i := range 3 * mostLanes {
		graph = append(graph, inspect.Node{Block: fmt.Sprint("n", i+1), Needs: []string{fmt.Sprint("n", i)}})
	}
	if text := graphed(graph).text(); !strings.HasSuffix(text, "after n35") {
		t.Error(text)
	}
}
