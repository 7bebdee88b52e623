package keys

import (
	"reflect"
	"slices"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

func TestAKeyMeansOneThing(t *testing.T) {
	meaning := map[string]string{}
	for field, value := range reflect.ValueOf(All()).Fields() {
		row := value.Interface().(Key)
		if row.Label == "" || len(row.Names) == 0 {
			t.Errorf("%s has no key", field.Name)
		}
		for _, name := range slices.Concat(row.Names, row.Reverse) {
			if earlier, taken := meaning[name]; taken {
				t.Errorf("%q means both %s and %s", name, earlier, field.Name)
			}
			meaning[name] = field.Name
		}
	}
}

func TestAMapHandlesWhatItLists(t *testing.T) {
	letter := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("k")}
	for typing, want := range map[bool][]int{false: {1, -1}, true: {1, 0}} {
		var got []int
		m := Map{Typing: typing}
		m.OnPair(All().UpDown, "move", func(by int) { got = append(got, by) })
		m.On(All().Back, "", func() {})
		m.Otherwise(func(tea.KeyMsg) tea.Cmd {
			got = append(got, 0)
			return nil
		})
		m.Press(tea.KeyMsg{Type: tea.KeyDown})
		m.Press(letter)
		if !slices.Equal(got, want) || len(m.Help()) != 1 || m.Help()[0].Help().Desc != "move" {
			t.Errorf("typing %v: handled %v, want %v; help %v", typing, got, want, m.Help())
		}
	}
}

func TestAnUnlistedMapStillHandlesItsKeys(t *testing.T) {
	var m Map
	pressed := 0
	m.On(All().LeftRight.Forward(), "next", func() { pressed++ })
	quiet := m.Unlisted()
	quiet.Press(tea.KeyMsg{Type: tea.KeyRight})
	quiet.Press(tea.KeyMsg{Type: tea.KeyLeft})
	if pressed != 1 || len(quiet.Help()) != 0 || len(m.Help()) != 1 {
		t.Errorf("pressed %d, help %v and %v", pressed, quiet.Help(), m.Help())
	}
}
