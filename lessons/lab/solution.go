package lab

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"tftutor/simulator"
	"tftutor/simulator/terminal"
	"tftutor/simulator/world"
)

// Step is one thing to do in the model solution: a Command to type, or Edits to make. The last may have only a Comment.
type Step struct {
	// Comment is what the script says above the step, in plain text.
	Comment string
	Command string
	Edits   []Edit
}

// Steps returns the model solution as a person would carry it out. The first call replays it, so a
// screen calls it off its update loop. The result must not be changed.
func (a *Attempt) Steps() []Step { return a.steps() }

func (a *Attempt) replaySolution() []Step {
	script := a.Lab.Solution.Script
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		return []Step{{Command: strings.TrimSpace(script)}}
	}
	session := simulator.NewSessionWith(a.Start(), simulator.Options{RemarksAside: true, MemoryLimit: a.Lab.MemoryLimit})
	var steps []Step
	// unedited is the world before the last step, while that is one of edits.
	var unedited *world.World
	parts, closing := splitScript(script, file)
	for _, part := range parts {
		var screen terminal.Recorder
		before := session.Snapshot()
		ran := session.Run(part.text, &screen)
		after := session.Snapshot()
		quiet := ran.Status == 0 && len(ran.Terraform) == 0 && screen.Err.String() == ""
		switch {
		case !quiet || part.isTheLesson || !onlyWritesText(before, after):
			steps = append(steps, Step{Comment: part.comment, Command: part.text})
			unedited = nil
		case unedited != nil && part.comment == "":
			steps[len(steps)-1].Edits = editsBetween(unedited, after)
		default:
			steps = append(steps, Step{Comment: part.comment, Edits: editsBetween(before, after)})
			unedited = before
		}
	}
	if closing != "" {
		steps = append(steps, Step{Comment: closing})
	}
	return steps
}

// scriptPart is a statement of a script, or several that share a here-document's lines.
type scriptPart struct {
	comment, text string
	// isTheLesson says that it runs a program which a learner has to know, even where that only writes a file.
	isTheLesson bool
}

// splitScript returns a script's statements, and the comment that follows the last.
func splitScript(script string, file *syntax.File) (parts []scriptPart, closing string) {
	start, end := 0, 0
	for _, statement := range file.Stmts {
		if at := int(statement.Pos().Offset()); at >= end {
			parts = append(parts, scriptPart{comment: commentIn(script[end:at])})
			start = at
		}
		part := &parts[len(parts)-1]
		syntax.Walk(statement, func(node syntax.Node) bool {
			if node != nil {
				end = max(end, min(int(node.End().Offset()), len(script)))
			}
			if call, ok := node.(*syntax.CallExpr); ok && len(call.Args) > 0 {
				part.isTheLesson = part.isTheLesson || slices.Contains([]string{"cp", "mv", "chmod", "cloud"}, call.Args[0].Lit())
			}
			return true
		})
		part.text = strings.TrimSpace(script[start:end])
		if rest, _, _ := strings.Cut(script[end:], "\n"); strings.HasPrefix(strings.TrimSpace(rest), "#") {
			part.comment = singleSpaced(part.comment + " " + commentIn(rest))
			end += len(rest)
		}
	}
	return parts, commentIn(script[end:])
}

// commentIn returns the words of the comments in what lies between two statements.
func commentIn(gap string) string {
	var words []string
	for line := range strings.Lines(gap) {
		if _, text, ok := strings.Cut(line, "#"); ok && !strings.HasPrefix(text, "!") {
			words = append(words, strings.Fields(text)...)
		}
	}
	return strings.Join(words, " ")
}

// onlyWritesText reports whether an editor could have made the whole difference between two worlds.
func onlyWritesText(before, after *world.World) bool {
	names := before.Diff(after).Files()
	for _, name := range names {
		if info, exists := after.Files.Stat(name); !exists || info.IsDir() || belongsToTerraform(name) {
			return false
		}
	}
	return len(names) > 0 && before.Dir == after.Dir
}

// belongsToTerraform reports whether a file is a state, or is in .terraform. Nobody should edit those by hand.
func belongsToTerraform(name string) bool {
	return strings.Contains(path.Base(name), ".tfstate") || strings.Contains(name, "/.terraform/")
}

func editsBetween(before, after *world.World) (edits []Edit) {
	for _, name := range slices.Sorted(slices.Values(before.Diff(after).Files())) {
		old, err := before.Files.Read(name)
		text, _ := after.Files.Read(name)            // onlyWritesText has seen it
		relative, _ := filepath.Rel(after.Dir, name) // both are absolute
		edits = append(edits, Edit{File: filepath.ToSlash(relative), New: err != nil, Hunks: hunksBetween(old, text)})
	}
	return edits
}
