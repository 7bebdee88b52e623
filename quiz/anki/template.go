package anki

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"tftutor/quiz/cards"
)

const (
	mostTemplateFields = 1000
	// mostRendered bounds the HTML that a package's templates make, which may repeat a field at will.
	mostRendered = 4 * maxText
)

// notetype says which cards a note of a package makes.
type notetype struct {
	fields    map[string]int
	templates []template
}

// template holds each side as pieces: HTML, then what stood in {{braces}}, and so on by turns.
type template struct{ front, back []string }

var (
	unseen = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?is)<script\b.*?(?:</script>|$)|<style\b.*?(?:</style>|$)|<!--.*?(?:-->|$)`)
	})
	replacement = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{\{([^{}]*)\}\}`) })
)

func (t *notetype) addField(name string) {
	if t.fields == nil {
		t.fields = map[string]int{}
	}
	t.fields[name] = len(t.fields)
}

func (t *notetype) addTemplate(front, back string) {
	t.templates = append(t.templates, template{parseTemplate(front), parseTemplate(back)})
}

func parseTemplate(source string) []string {
	source = unseen().ReplaceAllString(source, "")
	var pieces []string
	from := 0
	for _, at := range replacement().FindAllStringSubmatchIndex(source, -1) {
		pieces = append(pieces, source[from:at[0]], strings.TrimSpace(source[at[2]:at[3]]))
		from = at[1]
	}
	return append(pieces, source[from:])
}

// faces returns the cards of a note or, without any, why. budget is lessened by the work done.
// A note whose type is unknown has its first two fields as sides.
func (t *notetype) faces(fields []string, tags string, budget *int) (faces []face, why string) {
	values := row{fields: fields}
	if t == nil || len(t.templates) == 0 {
		return []face{{front: packagedHTML.toText(values.field(0)), back: packagedHTML.toText(values.field(1))}}, ""
	}
	if strings.Contains(values.field(0), "::image-occlusion:") {
		return nil, "it hides parts of a picture"
	}
	r := rendering{notetype: t, values: values, tags: tags, budget: budget}
	for ord, each := range t.templates {
		front := r.render(each.front, asking)
		if !front.filled {
			continue
		}
		back := r.render(each.back, answering)
		if len(front.html)+len(back.html) > maxNoteSize {
			return nil, tooLong
		}
		f := face{ord: ord, front: packagedHTML.toText(front.html), back: packagedHTML.toText(back.html), literal: !front.cloze}
		shown := f.front
		if front.cloze {
			if !cards.HasCloze(f.front) {
				return nil, "it is a cloze without a gap"
			}
			shown = packagedHTML.toText(r.render(each.front, aroundCloze).html)
		}
		// The front stays in view, so a back need not repeat it.
		if rest, repeats := strings.CutPrefix(f.back+"\n", shown+"\n"); repeats && !back.frontSide {
			f.back = cards.Trim(rest)
		}
		faces = append(faces, f)
	}
	return faces, "the front is empty"
}

// side is which part of a card a template is rendered for.
type side int

const (
	asking side = iota
	answering
	// aroundCloze is the front without its text with gaps, as the back has it.
	aroundCloze
)

type rendering struct {
	*notetype
	values row
	tags   string
	budget *int
}

// rendered is HTML, and whether it has a field that is not empty, a cloze field and {{FrontSide}}.
type rendered struct {
	html                     string
	filled, cloze, frontSide bool
}

func (r rendering) value(name string) string {
	if at, ok := r.fields[name]; ok {
		return r.values.field(at)
	}
	if name == "Tags" {
		return strings.TrimSpace(r.tags)
	}
	return ""
}

// blank matches a field that Anki counts as empty.
var blank = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^(?:\s|</?(?:br|div) ?/?>)*$`) })

func (r rendering) render(pieces []string, part side) (out rendered) {
	var b strings.Builder
	// skipped counts the open sections, from the first whose condition failed.
	skipped := 0
	for i, piece := range pieces {
		*r.budget--
		if *r.budget < 0 || b.Len() > maxNoteSize {
			break
		}
		switch isHTML := i%2 == 0; {
		case isHTML && skipped == 0:
			b.WriteString(piece)
		case isHTML, piece == "":
		case piece[0] == '/':
			skipped = max(skipped-1, 0)
		case piece[0] == '#', piece[0] == '^':
			if skipped > 0 || blank().MatchString(r.value(strings.TrimSpace(piece[1:]))) == (piece[0] == '#') {
				skipped++
			}
		case skipped == 0:
			b.WriteString(r.replace(piece, part, &out))
		}
	}
	out.html = b.String()
	*r.budget -= b.Len()
	return out
}

// replace returns what stands for a field with its filters, such as "type:Back".
func (r rendering) replace(reference string, part side, out *rendered) string {
	filters := strings.Split(reference, ":")
	name := strings.TrimSpace(filters[len(filters)-1])
	filters = filters[:len(filters)-1]
	value := r.value(name)
	_, isField := r.fields[name]
	out.filled = out.filled || isField && !blank().MatchString(value)
	out.frontSide = out.frontSide || name == "FrontSide"
	has := func(filter string) bool {
		return slices.ContainsFunc(filters, func(each string) bool { return strings.HasPrefix(strings.TrimSpace(each), filter) })
	}
	switch {
	case has("tts"), has("cloze-only"), part != answering && (has("type") || has("hint")), part != asking && has("cloze"):
		return ""
	case has("cloze"):
		out.cloze = true
	}
	return value
}
