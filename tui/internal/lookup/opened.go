package lookup

import (
	"tftutor/internal/activity"
	"tftutor/internal/layout"
	"tftutor/internal/markdown"
	"tftutor/internal/safetext"
	"tftutor/internal/theme"
	"tftutor/quiz/cards"
	"tftutor/tui/internal/keys"
	"tftutor/tui/internal/pager"
	"tftutor/tui/internal/question"
	"tftutor/tui/internal/screen"
)

const widestOpened = 100

// opened is a hit that is shown in place of the list.
type opened interface {
	resize(width, height int)
	view() []string
	keys() keys.Map
	typing() bool
	// done reports whether the answer is in view.
	done() bool
}

func (s *Screen) titleHeight() int { return min(s.height/5, 2) }

func (s *Screen) open(hit opened) {
	s.opened = hit
	s.Resize(s.width, s.height)
}

func (s *Screen) openedKeys() (m keys.Map) {
	k, lesson := keys.All(), s.env.Library.Lesson(s.current().Lesson)
	toList := func() { s.opened = nil }
	m.Include(s.opened.keys())
	if s.opened.done() {
		m.On(k.Enter, "", toList)
		if lesson != nil {
			m.On(k.Lesson.Or(2), "lesson", func() { s.env.App.Open(screen.Lesson{ID: lesson.ID}) })
		}
	}
	m.On(k.Back, "results", toList)
	return m
}

func (s *Screen) openedView() []string {
	width, margin := layout.Column(s.width, widestOpened)
	title := s.current().Group
	if lesson := s.env.Library.Lesson(s.current().Lesson); lesson != nil {
		title = lesson.Title
	}
	rows := layout.Fill([]string{layout.Clip(s.env.Theme.Title.Render(safetext.Line(title)), width)}, s.titleHeight())
	return layout.Indent(append(rows, s.opened.view()...), margin)
}

// asked is a question that was found.
type asked struct {
	app   screen.App
	quiz  *activity.Quiz
	model *question.Model
}

func newAsked(env screen.Env, renderer *markdown.Renderer, quiz *activity.Quiz) *asked {
	return &asked{app: env.App, quiz: quiz, model: question.New(env.Theme, renderer, quiz.Current())}
}

func (a *asked) resize(width, height int) { a.model.Resize(width, height) }
func (a *asked) view() []string           { return a.model.View() }
func (a *asked) typing() bool             { return a.model.Typing() }
func (a *asked) done() bool               { return a.quiz.Current().Answered() }

func (a *asked) keys() keys.Map {
	m := a.model.Keys()
	if a.quiz.HasProof() {
		m.On(keys.All().Proof.Or(1), "watch the proof", func() {
			if project, err := a.quiz.Proof(screen.PressEsc); !a.app.Report(err) {
				a.app.Open(screen.Shell{Project: project})
			}
		})
	}
	return m
}

// shownCard is both sides of a card that was found. Looking at it is no review.
type shownCard struct {
	theme    *theme.Theme
	markdown *markdown.Renderer
	card     *cards.Card
	width    int
	pager    pager.Pager
}

func (c *shownCard) resize(width, height int) {
	rows := c.markdown.Side(c.card.Revealed(), c.card.Format, width)
	if c.card.Back != "" {
		rows = append(rows, "", layout.Rule(c.theme, "", width), "")
		rows = append(rows, c.markdown.Side(c.card.Back, c.card.Format, width)...)
	}
	c.width = width
	c.pager.Set(rows, height)
}

func (c *shownCard) view() []string { return c.pager.View(c.theme, c.width) }
func (*shownCard) typing() bool     { return false }
func (*shownCard) done() bool       { return true }

func (c *shownCard) keys() keys.Map {
	if c.pager.Overflows() {
		return c.pager.Keys()
	}
	return keys.Map{}
}
