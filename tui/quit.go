package tui

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/activity"
	"tftutor/internal/layout"
	"tftutor/internal/safetext"
	"tftutor/tui/internal/input"
	"tftutor/tui/internal/keys"
	"tftutor/tui/internal/textbuf"
)

// quitQuestion covers the screen when quitting would lose work.
type quitQuestion struct {
	atRisk []string
	// exporting says that the folder is being typed. While that is empty, Enter takes usual.
	exporting bool
	folder    textbuf.Buffer
	usual     string
}

// quit ends the app, after asking about any work that is not kept.
func (m *model) quit() tea.Cmd {
	m.learner.Retry()
	atRisk := m.learner.AtRisk()
	if len(atRisk) == 0 {
		return tea.Quit
	}
	m.quitting, m.help = &quitQuestion{atRisk: atRisk, usual: activity.ExportPlace()}, nil
	return nil
}

func (m *model) quitKeys() keys.Map {
	k, q := keys.All(), m.quitting
	question := keys.Map{Typing: q.exporting}
	if q.exporting {
		question.OnCmd(k.Enter, "export and quit", m.exportAndQuit)
		question.On(k.Back, "back", func() { q.exporting = false })
		question.On(k.Interrupt, "", func() { q.exporting = false })
		question.Include(q.folder.LineKeys())
		return question
	}
	question.On(k.Enter.Or(1), "export", func() { q.exporting = true })
	question.OnCmd(k.Discard.Or(2), "discard and quit", func() tea.Cmd { return tea.Quit })
	question.On(k.Back, "stay", func() { m.quitting = nil })
	return question
}

func (m *model) exportAndQuit() tea.Cmd {
	dir := strings.TrimSpace(m.quitting.folder.Text())
	if dir == "" {
		dir = m.quitting.usual
	}
	dir, err := m.learner.Export(dir)
	if m.Report(err) {
		return nil
	}
	m.farewell = "The files are in " + safetext.Line(dir) + ". " + activity.ExportCaution
	return tea.Quit
}

func (m *model) quitRows() []string {
	t, q := m.theme, m.quitting
	width, margin := layout.Column(m.width, 72)
	rows := []string{t.Warn.Bold(true).Render("This work is not kept when you quit:")}
	for _, title := range q.atRisk {
		rows = append(rows, layout.Clip("  "+safetext.Line(title), width))
	}
	choices := []string{t.Accent.Render("1") + " Export the files to a folder, then quit", t.Accent.Render("2") + " Discard it and quit"}
	if prompt := t.Title.Render("> "); q.exporting && q.folder.Text() == "" {
		choices = append([]string{"Press Enter for this folder, or type another that is new or empty."}, input.Offer(t, prompt, q.usual, width, 3)...)
	} else if q.exporting {
		choices = append([]string{"Type a folder that is new or empty."}, input.View(t, prompt, &q.folder, width, 3)...)
	}
	rows = slices.Concat(rows, []string{""}, choices)
	return layout.Indent(append(layout.Fill(nil, max(m.bodyHeight()-len(rows), 0)/3), rows...), margin)
}
