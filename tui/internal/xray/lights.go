package xray

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/lipgloss"

	"tftutor/internal/theme"
	"tftutor/simulator/terminal"
)

// lights is how far the latest apply has come.
type lights struct {
	// live says that its command is still running.
	live   bool
	blocks map[string]*light
	total  light
}

// light counts the steps of one block. A replacement is two.
type light struct {
	steps, running, finished, failed int
	// action is that of the step last started, and planned that of every change, if they agree.
	action, planned string
}

func (l *light) count(step terminal.Progress) {
	switch step.Stage {
	case terminal.Waiting:
		if l.steps == 0 {
			l.planned = step.Action
		} else if l.planned != step.Action {
			l.planned = ""
		}
		if l.steps++; step.Action == "replace" {
			l.steps++
		}
	case terminal.Started:
		l.running, l.action = l.running+1, step.Action
	case terminal.Finished:
		l.running, l.finished = max(l.running-1, 0), l.finished+1
	case terminal.Failed:
		l.running, l.failed = max(l.running-1, 0), l.failed+1
	}
}

// Light shows a step of an apply on the graph.
func (p *Panel) Light(step terminal.Progress) {
	l := &p.lights
	if !l.live || step.Stage == terminal.Waiting && l.total.action != "" {
		*l = lights{live: true, blocks: map[string]*light{}}
	}
	if l.blocks[step.Block] == nil {
		l.blocks[step.Block] = &light{}
	}
	l.blocks[step.Block].count(step)
	l.total.count(step)
	if step.Stage == terminal.Started && !p.Focused {
		p.graph.cursor = max(slices.IndexFunc(p.drawing.nodes, func(n drawn) bool { return n.Block == step.Block }), 0)
	}
}

// EndCommand leaves the lights as the command left them.
func (p *Panel) EndCommand() { p.lights.live = false }

// BeginCommand puts the lights out.
func (p *Panel) BeginCommand() { p.lights = lights{} }

func (l lights) tally(t *theme.Theme) string {
	if l.total.steps == 0 {
		return ""
	}
	return t.Muted.Render(fmt.Sprintf(" · %d of %d done", l.total.finished, l.total.steps))
}

// of returns a block's mark and words. The words are empty when the apply left the block alone.
func (l lights) of(t *theme.Theme, block string) (mark, status string, style lipgloss.Style) {
	b := l.blocks[block]
	if b == nil {
		return "●", "", t.Plain
	}
	share := ""
	if b.steps > 1 {
		share = fmt.Sprintf(" %d/%d", b.finished, b.steps)
	}
	doing := map[string]string{"create": "creating", "read": "reading", "update": "updating", "destroy": "destroying"}
	done := map[string]string{"create": "created", "read": "read", "update": "updated", "destroy": "destroyed", "replace": "replaced", "": "done"}
	switch {
	case b.running > 0 && l.live:
		return "◐", doing[b.action] + share, t.Warn.Bold(true)
	case b.failed > 0:
		return "✗", "failed" + share, t.Bad
	case b.finished >= b.steps:
		return "✓", done[b.planned], t.Good
	case l.live:
		return "○", "waiting" + share, t.Muted
	case b.action != "":
		return "○", "stopped" + share, t.Warn
	}
	return "○", "not started", t.Warn
}

// pending returns the most urgent mismatch among a block's objects.
func (p *Panel) pending(block string) (string, lipgloss.Style) {
	for _, e := range p.entries {
		if e.row.Block == block && e.row.Mismatch != "" {
			return string(e.row.Mismatch), tone(p.theme, e.row.Mismatch)
		}
	}
	return "", p.theme.Plain
}
