package editor

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"tftutor/internal/layout"
	"tftutor/internal/safetext"
	"tftutor/simulator/inspect"
)

// SetProblems shows what is wrong in the text: a mark on each line, and at the foot the nearest in full.
func (e *Editor) SetProblems(problems []inspect.Diagnostic) {
	e.problems = problems
	e.draw()
}

func (e *Editor) problemHeight() int {
	const rows, leastHeight = 3, 9
	if len(e.problems) == 0 || e.height < leastHeight {
		return 0
	}
	return rows
}

func (e *Editor) severity(problem inspect.Diagnostic) (mark string, style lipgloss.Style) {
	if problem.Warning {
		return "!", e.theme.Warn
	}
	return "✗", e.theme.Bad
}

// annotation returns what stands before and after the line of an index.
func (e *Editor) annotation(index int) (edge, note string) {
	for _, problem := range e.problems {
		if problem.Line == index+1 {
			mark, style := e.severity(problem)
			return style.Render(" " + mark + " "), style.Render("  ◂ " + safetext.Line(problem.Summary))
		}
	}
	return e.theme.Border.Render(" │ "), ""
}

func (e *Editor) explanation(line, height int) []string {
	t, nearest := e.theme, 0
	distance := func(i int) int { return max(e.problems[i].Line-1-line, line+1-e.problems[i].Line) }
	for i := range e.problems {
		if distance(i) < distance(nearest) {
			nearest = i
		}
	}
	problem := e.problems[nearest]
	mark, style := e.severity(problem)
	title := style.Render(fmt.Sprintf("%s Line %d: %s", mark, problem.Line, safetext.Line(problem.Summary)))
	if len(e.problems) > 1 {
		title += t.Muted.Render(fmt.Sprintf(" (%d of %d)", nearest+1, len(e.problems)))
	}
	detail := layout.Wrap(safetext.Line(strings.Join(strings.Fields(problem.Detail), " ")), e.width-2)
	if len(detail) >= height {
		detail[height-2] += " …"
	}
	return layout.Fill(append([]string{layout.Rule(t, title, e.width)}, detail...), height)
}

// nextProblem moves to the first problem below the cursor, going round at the end.
func (e *Editor) nextProblem() {
	if len(e.problems) == 0 {
		return
	}
	line, _ := e.buffer.Position()
	next := e.problems[0]
	for _, problem := range e.problems {
		if problem.Line > line+1 {
			next = problem
			break
		}
	}
	e.column = max(next.Column-1, 0)
	e.buffer.MoveLines(next.Line-1-line, e.column)
}
