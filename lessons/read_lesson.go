package lessons

import (
	"cmp"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"tftutor/internal/fences"
	"tftutor/simulator"
	"tftutor/simulator/world"
)

type frontMatter struct {
	Title, Summary, Chapter, Since string
	Order                          int
	Tracks, Objectives             []string
	Examples                       []exampleEntry
}

type exampleEntry struct {
	ID                           yaml.Node
	Title, Terraform, Dir, Setup string
	Try                          []string
	Files                        map[string]string
}

// splitFrontMatter cuts text at its second line of ---, of which the first must open it. Those lines may
// end in spaces, which no editor shows. The head keeps the first one, so that YAML counts lines rightly.
func splitFrontMatter(text string) (head, body string, ok bool) {
	start := 0
	for line := range strings.Lines(text) {
		isMarker := strings.TrimRight(line, " \t\n") == "---"
		if start == 0 && !isMarker {
			break
		}
		if start > 0 && isMarker {
			return text[:start], text[start+len(line):], true
		}
		start += len(line)
	}
	return "", "", false
}

func (f *sourceFile) readLesson(lesson *Lesson) {
	f.checkID(0, "lesson", lesson.ID)
	head, body, ok := splitFrontMatter(f.text)
	if !ok {
		f.errorf(1, "a lesson starts with YAML front matter between two lines of ---")
		return
	}
	var front frontMatter
	if !f.decode(head, &front) {
		return
	}
	body = strings.TrimLeft(body, "\n")
	*lesson = Lesson{
		ID: lesson.ID, Title: front.Title, Summary: strings.TrimSpace(front.Summary),
		Order: front.Order, Chapter: front.Chapter, Tracks: front.Tracks,
		Objectives: append([]string{}, front.Objectives...), Since: front.Since,
		Body: body, BodyLine: 1 + strings.Count(f.text[:len(f.text)-len(body)], "\n"),
	}
	if lesson.Title == "" {
		f.errorf(1, "this lesson has no title")
	}
	for _, entry := range front.Examples {
		lesson.Examples = append(lesson.Examples, f.readExample(entry))
	}
	f.attachFences(lesson)
}

func (f *sourceFile) readExample(entry exampleEntry) *Example {
	example := &Example{
		ID: entry.ID.Value, Title: entry.Title, Line: max(entry.ID.Line, 1),
		Terraform: cmp.Or(entry.Terraform, world.DefaultTerraform), Dir: cmp.Or(entry.Dir, entry.ID.Value),
		Files: map[string]string{}, Setup: entry.Setup, Try: entry.Try,
	}
	f.checkID(example.Line, "example", example.ID)
	if !slices.Contains(simulator.Releases(), example.Terraform) {
		f.errorf(example.Line, "terraform is %q, but the simulator has %s", example.Terraform, strings.Join(simulator.Releases(), " and "))
	}
	if entry.Dir != "" {
		f.checkPath(example.Line, entry.Dir)
	}
	for _, name := range slices.Sorted(maps.Keys(entry.Files)) {
		f.checkPath(example.Line, name)
		example.Files[name] = entry.Files[name]
	}
	return example
}

// attachFences gives each example its starting files, and the fences that follow from there.
func (f *sourceFile) attachFences(lesson *Lesson) {
	for _, fence := range fences.In(lesson.Body) {
		fence.Line += lesson.BodyLine - 1
		example := lesson.Example(fence.Example)
		switch {
		case fence.Unclosed:
			f.errorf(fence.Line, "this fence is never closed")
		case len(fence.Unknown) > 0:
			f.errorf(fence.Line, "unknown word %q after the fence's language: it takes file=, example= and fresh", fence.Unknown[0])
		case fence.Example == "":
		case example == nil:
			f.errorf(fence.Line, "the front matter has no example %q", fence.Example)
		case fence.File == "" && fence.Language != "console":
			f.errorf(fence.Line, "a fence of an example is a console fence, or names its file with file=")
		case fence.File == "":
			example.Steps = append(example.Steps, fence)
		default:
			f.checkPath(fence.Line, fence.File)
			if _, shown := example.Files[fence.File]; shown || len(example.Steps) > 0 {
				example.Steps = append(example.Steps, fence)
			} else {
				example.Files[fence.File] = fence.Text
			}
		}
	}
}

func (f *sourceFile) checkPath(line int, name string) {
	if !fs.ValidPath(name) || name == "." {
		f.errorf(line, "%q must be a relative path that stays inside the example's folder", name)
	}
}
