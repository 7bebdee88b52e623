package lessons

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"github.com/agext/levenshtein"
)

const (
	// A word has one typo forgiven from shortestMended letters, and two from longWord.
	shortestMended, longWord = 4, 8
	// mostMended bounds the work on a query, since a paste may have any number of unknown words.
	mostMended = 3
)

// vocabulary holds each word of some pages once, in the order of the alphabet.
type vocabulary []term

type term struct {
	text    string
	letters uint64
	count   int
}

func notLetter(r rune) bool { return !unicode.IsLetter(r) }

// lettersOf has a bit for each letter of a word, to rule out most words without comparing them.
func lettersOf(word string) (letters uint64) {
	for _, r := range word {
		letters |= 1 << (r % 64)
	}
	return letters
}

func vocabularyOf(groups ...[]page) (words vocabulary) {
	counts := map[string]int{}
	for _, group := range groups {
		for _, p := range group {
			for _, text := range []string{p.name, p.body} {
				for word := range strings.FieldsFuncSeq(text, notLetter) {
					counts[word]++
				}
			}
		}
	}
	for word, count := range counts {
		words = append(words, term{word, lettersOf(word), count})
	}
	slices.SortFunc(words, func(a, b term) int { return strings.Compare(a.text, b.text) })
	return words
}

// has reports whether typed is a word, or a part of one.
func (v vocabulary) has(typed string) bool {
	letters := lettersOf(typed)
	return slices.ContainsFunc(v, func(word term) bool { return letters&^word.letters == 0 && strings.Contains(word.text, typed) })
}

// nearest returns the word that typed most likely means, or "". Of two as near, it is the more common.
func (v vocabulary) nearest(typed string) string {
	runes, letters := []rune(typed), lettersOf(typed)
	allowed := 1
	if len(runes) >= longWord {
		allowed = 2
	}
	var found term
	least := 2*allowed + 1
	for _, word := range v {
		if bits.OnesCount64(letters&^word.letters) > allowed {
			continue
		}
		// A typo in a whole word costs 2, and one in the start of a word that is still being typed 3.
		cost, meant := least+1, []rune(word.text)
		if near := max(len(meant)-len(runes), len(runes)-len(meant)) <= allowed; near && bits.OnesCount64(word.letters&^letters) <= allowed {
			if count := typos(runes, meant); count <= allowed {
				cost = 2 * count
			}
		}
		if cost > 3 && len(runes) > shortestMended && len(meant) > len(runes) && startsNearly(meant, runes) {
			cost = 3
		}
		if cost < least || cost == least && word.count > found.count {
			found, least = word, cost
		}
	}
	return found.text
}

func startsNearly(word, start []rune) bool {
	return word[0] == start[0] && typos(start, word[:len(start)]) == 1
}

// typos counts the letters to add, drop or change. Two neighbours that changed places are one typo.
func typos(typed, meant []rune) int {
	for len(typed) > 0 && len(meant) > 0 && typed[0] == meant[0] {
		typed, meant = typed[1:], meant[1:]
	}
	if len(typed) > 1 && len(meant) > 1 && typed[0] == meant[1] && typed[1] == meant[0] && slices.Equal(typed[2:], meant[2:]) {
		return 1
	}
	distance, _, _ := levenshtein.Calculate(typed, meant, 0, 1, 1, 1)
	return distance
}

// correct mends the words of a phrase that the course does not have. One that is in the learner's
// own cards is mended only to a word of the course.
func (x *Index) correct(phrase string) string {
	var mended strings.Builder
	tried := 0
	for word := range strings.FieldsFuncSeq(phrase, notLetter) {
		before, after, _ := strings.Cut(phrase, word)
		if tried < mostMended && len([]rune(word)) >= shortestMended && !x.courseWords.has(word) {
			tried++
			word = cmp.Or(x.meaning(word), word)
		}
		mended.WriteString(before + word)
		phrase = after
	}
	return mended.String() + phrase
}

func (x *Index) meaning(word string) string {
	meant := x.courseWords.nearest(word)
	if meant == "" && !x.ownWords.has(word) {
		return x.ownWords.nearest(word)
	}
	return meant
}
