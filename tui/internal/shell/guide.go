package shell

import (
	"fmt"
	"slices"
	"strings"

	"tftutor/internal/layout"
	"tftutor/internal/markdown"
	"tftutor/internal/safetext"
	"tftutor/internal/theme"
	"tftutor/quiz"
	"tftutor/tui/internal/screen"
)

// guide follows the learner through a project's steps, or through its script.
type guide struct {
	theme    *theme.Theme
	markdown *markdown.Renderer
	steps    []string
	// scripted says that the steps are commands, to be offered at the prompt.
	scripted bool
	remarks  map[int]string
	// underway says that the script's command is running.
	underway bool
	// at is the step in hand. It passes the last one when a script has been run.
	at     int
	hidden bool
	rows   []string
}

func newGuide(t *theme.Theme, renderer *markdown.Renderer, project screen.Project) guide {
	g := guide{theme: t, markdown: renderer, steps: project.Steps, remarks: project.Remarks}
	if len(project.Script) > 0 {
		g.steps, g.scripted = project.Script, true
	}
	return g
}

func (g *guide) empty() bool { return len(g.steps) == 0 }

// rewind restarts a script. Steps stay where they are, since starting over is often one of them.
func (g *guide) rewind() {
	if g.scripted {
		g.at = 0
	}
}

func (g *guide) move(by int) { g.at, g.underway = max(min(g.at+by, len(g.steps)-1), 0), false }

func (g *guide) nextCommand() string {
	if g.scripted && g.at < len(g.steps) {
		return g.steps[g.at]
	}
	return ""
}

// begin notes a script's command, or moves on to a step close ahead that names the command.
func (g *guide) begin(command string) {
	if g.scripted {
		g.underway = command == g.nextCommand()
		return
	}
	for i := g.at; i < min(g.at+3, len(g.steps)); i++ {
		if slices.ContainsFunc(codeSpans(g.steps[i]), func(span string) bool { return quiz.SameCommand(span, command) }) {
			g.at = i
			return
		}
	}
}

func codeSpans(step string) []string {
	var spans []string
	for i, part := range strings.Split(step, "`") {
		if i%2 == 1 {
			spans = append(spans, part)
		}
	}
	return spans
}

// end moves past a script's command that has ended, and returns what is to be said about it.
func (g *guide) end() (remark string) {
	if g.underway {
		remark = g.remarks[g.at]
		g.at, g.underway = g.at+1, false
	}
	return remark
}

// position is like "step 2 of 5".
func (g *guide) position() string {
	if g.empty() || g.at >= len(g.steps) {
		return ""
	}
	return fmt.Sprintf("step %d of %d", g.at+1, len(g.steps))
}

// draw lays out the steps. Where all do not fit, it starts from the one in hand, and takes up to
// twice the height to show the whole of that.
func (g *guide) draw(width, height int, spaced bool) {
	t := g.theme
	g.rows = nil
	first, most := 0, 2*height
	for i, step := range g.steps {
		lead := t.Muted.Render(fmt.Sprintf("  %d. ", i+1))
		if i == g.at {
			lead, first = t.Title.Render(fmt.Sprintf("▸ %d. ", i+1)), len(g.rows)
		}
		indent := layout.Width(lead)
		var rows []string
		if g.scripted {
			rows = layout.Wrap(t.Code.Render(safetext.Line(step)), width-indent)
		} else {
			rows = g.markdown.Rows(step, width-indent)
		}
		if i == g.at {
			height = min(max(height, len(rows)), most)
		}
		if g.rows = append(g.rows, layout.Hang(rows, lead, layout.Spaces(indent))...); spaced && !g.scripted {
			g.rows = append(g.rows, "")
		}
	}
	if height = max(height, 0); len(g.rows) > height {
		first = min(first, len(g.rows)-height)
		g.rows = g.rows[first : first+height]
	}
}
