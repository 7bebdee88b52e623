package tui

import (
	"github.com/charmbracelet/bubbles/key"

	"tftutor/internal/layout"
	"tftutor/tui/internal/pager"
)

// Help implements screen.App.
func (m *model) Help() {
	m.help = &pager.Pager{}
	m.help.Set(m.helpRows(), m.bodyHeight())
}

func (m *model) helpColumn() (width, margin int) { return layout.Column(m.width, 76) }

func (m *model) helpRows() []string {
	const keyWidth = 16
	t := m.theme
	width, _ := m.helpColumn()
	var rows []string
	section := func(title string, keys []key.Binding) {
		rows = append(rows, layout.Rule(t, t.Bold.Render(title), width))
		for _, binding := range keys {
			label := layout.Pad("  "+t.Accent.Render(binding.Help().Key), min(keyWidth, width/2)) + " "
			indent := layout.Width(label)
			rows = append(rows, layout.Hang(layout.Wrap(binding.Help().Desc, width-indent), label, layout.Spaces(indent))...)
		}
		rows = append(rows, "")
	}
	section(m.tabs[m.current].title, m.shown().Keys())
	section("The app", m.appKeys(m.shown().Mode()))
	about := "tftutor is independent of HashiCorp and holds no real exam questions. Its shell is simulated: nothing typed there touches your machine or a cloud."
	return append(rows, layout.Wrap(t.Muted.Render(about), width)...)
}
