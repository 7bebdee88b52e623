package lessons

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The groups that a search finds things in, in the order that it lists them.
const (
	InGlossary = "Glossary"
	InCommands = "Cheat sheet"
	InLessons  = "Lessons"
)

// Hit is something that a search found.
type Hit struct {
	Group string
	Entry
	// Phrase is what to look for in the lesson, when the hit is in a lesson's text.
	Phrase string
}

// Index searches a library's glossary, cheat sheet and lessons.
type Index struct{ pages []page }

type page struct {
	Hit
	// name and body are in lower case. paragraphs holds a lesson's prose as written.
	name, body string
	paragraphs []string
}

// Index reads what a search needs.
func (l *Library) Index() (*Index, error) {
	index := &Index{}
	for _, part := range [][2]string{{InGlossary, GlossaryFile}, {InCommands, CommandsFile}} {
		entries, err := l.Reference(part[1])
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			index.pages = append(index.pages, page{Hit: Hit{Group: part[0], Entry: entry}, name: fold(entry.Name), body: fold(entry.Text)})
		}
	}
	for _, lesson := range l.Lessons {
		p := page{Hit: Hit{Group: InLessons, Entry: Entry{Name: lesson.Title, Text: lesson.Summary, Lesson: lesson.ID}}, name: fold(lesson.Title), body: fold(lesson.Summary + " " + lesson.Body)}
		for i, part := range strings.Split(lesson.Body, "```") {
			if i%2 == 0 {
				p.paragraphs = append(p.paragraphs, strings.Split(strings.TrimSpace(part), "\n\n")...)
			}
		}
		index.pages = append(index.pages, p)
	}
	return index, nil
}

func fold(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return unicode.IsSpace(r) || r == '`' }), " ")
}

// Search returns what holds every word of the query, by group, the best first. An empty query
// returns the whole glossary and cheat sheet. The middle of a word counts only if nothing else is
// found, so "lock" does not find every block.
func (x *Index) Search(query string) []Hit {
	if hits := x.search(query, startsAWord); len(hits) > 0 {
		return hits
	}
	return x.search(query, strings.Contains)
}

func startsAWord(text, word string) bool {
	for at := 0; ; at++ {
		offset := strings.Index(text[at:], word)
		if offset < 0 {
			return false
		}
		at += offset
		if before, _ := utf8.DecodeLastRuneInString(text[:at]); !unicode.IsLetter(before) {
			return true
		}
	}
}

func (x *Index) search(query string, has func(text, word string) bool) []Hit {
	type ranked struct {
		Hit
		score int
	}
	phrase := fold(query)
	words := strings.Fields(phrase)
	var found []ranked
	for _, p := range x.pages {
		lacks := func(word string) bool { return !has(p.name, word) && !has(p.body, word) }
		switch {
		case len(words) == 0 && p.Group != InLessons:
			found = append(found, ranked{Hit: p.Hit})
		case len(words) > 0 && !slices.ContainsFunc(words, lacks):
			found = append(found, ranked{p.hit(phrase, words[0]), p.score(phrase)})
		}
	}
	groups := []string{InGlossary, InCommands, InLessons}
	slices.SortStableFunc(found, func(a, b ranked) int {
		return cmp.Or(cmp.Compare(slices.Index(groups, a.Group), slices.Index(groups, b.Group)), cmp.Compare(b.score, a.score))
	})
	hits := make([]Hit, len(found))
	for i, each := range found {
		hits[i] = each.Hit
	}
	return hits
}

func (p page) score(phrase string) int {
	const inName, startsName, isName = 100, 200, 400
	score := min(strings.Count(p.body, phrase), inName-1)
	switch {
	case p.name == phrase:
		score += isName
	case strings.HasPrefix(p.name, phrase):
		score += startsName
	case strings.Contains(p.name, " "+phrase): // "lock file" before "cloud block"
		score += (startsName + inName) / 2
	case strings.Contains(p.name, phrase):
		score += inName
	}
	return score
}

// hit shows a lesson by the first paragraph that has the phrase or, failing that, its first word.
func (p page) hit(phrases ...string) Hit {
	for _, phrase := range phrases {
		if p.Group != InLessons || strings.Contains(p.name, phrase) {
			break
		}
		if !strings.Contains(p.body, phrase) {
			continue
		}
		p.Phrase = phrase
		if at := slices.IndexFunc(p.paragraphs, func(text string) bool { return !strings.HasPrefix(text, "|") && strings.Contains(fold(text), phrase) }); at >= 0 {
			p.Text = p.paragraphs[at]
		}
		break
	}
	return p.Hit
}
