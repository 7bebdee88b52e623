package lessons

import (
	"bufio"
	"bytes"
	"cmp"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"tftutor/lessons/lab"
	"tftutor/quiz"
	"tftutor/quiz/cards"
)

// Outline reads just enough of a course to say what to study next, in a tenth of Load's time: the
// heads of lessons and labs, and the ids and objectives of questions and cards.
//
// It skims, so it suits only files laid out as the built-in ones are: examples last in a lesson's
// front matter, each entry opening with its id, and an entry's objectives on one line.
func Outline(files fs.FS) (*Library, error) {
	library := &Library{files: files}
	var labs []*lab.Lab
	var problems, labProblems Problems
	var group sync.WaitGroup
	group.Go(func() {
		for _, id := range listFolder(files, "labs", ".txtar", &labProblems) {
			var head labHead
			skimHead(files, LabFile(id), "-- ", &head, &labProblems)
			labs = append(labs, head.lab(id))
		}
	})
	for _, id := range listFolder(files, "lessons", ".md", &problems) {
		var front frontMatter
		skimHead(files, LessonFile(id), "examples:", &front, &problems)
		library.Lessons = append(library.Lessons, new(front.lesson(id)))
	}
	slices.SortStableFunc(library.Lessons, func(a, b *Lesson) int { return cmp.Compare(a.Order, b.Order) })
	for _, lesson := range library.Lessons {
		for _, each := range skimEntries(files, QuestionFile(lesson.ID), lesson) {
			library.Questions = append(library.Questions, &quiz.Question{ID: each.id, Lesson: lesson.ID, Objectives: each.objectives})
		}
		for _, each := range skimEntries(files, CardFile(lesson.ID), lesson) {
			library.Cards = append(library.Cards, &cards.Card{ID: each.id, Lesson: lesson.ID, Objectives: each.objectives})
		}
	}
	group.Wait()
	library.addLabs(labs)
	if problems = append(problems, labProblems...); len(problems) > 0 {
		return nil, problems
	}
	return library, nil
}

// eachLine visits a file's lines until visit returns false. A missing file has none.
func eachLine(files fs.FS, name string, visit func(line []byte) bool) {
	file, err := files.Open(name)
	if err != nil {
		return
	}
	defer file.Close()
	for lines := bufio.NewScanner(file); lines.Scan() && visit(lines.Bytes()); {
	}
}

// skimHead decodes a file's opening YAML, as far as a line that starts with end or closes the document.
func skimHead(files fs.FS, name, end string, into any, problems *Problems) {
	var head strings.Builder
	eachLine(files, name, func(line []byte) bool {
		if bytes.HasPrefix(line, []byte(end)) || string(line) == "---" && head.Len() > 0 {
			return false
		}
		head.Write(line)
		head.WriteByte('\n')
		return true
	})
	(&sourceFile{name: name, problems: problems}).decode(head.String(), into)
}

type skimmedEntry struct {
	id         string
	objectives []string
}

func skimEntries(files fs.FS, name string, lesson *Lesson) []skimmedEntry {
	var entries []skimmedEntry
	eachLine(files, name, func(line []byte) bool {
		if id, ok := bytes.CutPrefix(line, []byte("- id: ")); ok {
			entries = append(entries, skimmedEntry{string(id), lesson.Objectives})
		} else if list, ok := bytes.CutPrefix(line, []byte("  objectives: ")); ok && len(entries) > 0 {
			entries[len(entries)-1].objectives = strings.FieldsFunc(string(list), func(r rune) bool { return strings.ContainsRune("[], ", r) })
		}
		return true
	})
	return entries
}
