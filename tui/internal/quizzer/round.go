package quizzer

import (
	"cmp"
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"tftutor/internal/activity"
	"tftutor/internal/layout"
	"tftutor/internal/markdown"
	"tftutor/internal/safetext"
	"tftutor/progress/study"
	"tftutor/quiz"
	"tftutor/tui/internal/menu"
	"tftutor/tui/internal/question"
	"tftutor/tui/internal/screen"
)

// round is a run of questions, and then its summary.
type round struct {
	env           screen.Env
	markdown      *markdown.Renderer
	topic         string
	width, height int

	questions []*quiz.Question
	at        int
	drills    drilling
	// asking is nil once the summary is shown.
	asking *question.Model
	right  int
	// again holds the questions that were missed or skipped.
	again []*quiz.Question
	next  menu.Menu[func()]
	// review holds the summary's rows on those.
	review []string
}

func (r *round) begin(questions []*quiz.Question) {
	r.questions, r.at, r.right, r.again = questions, 0, 0, nil
	if len(questions) > 0 {
		r.drills = drilling{}
	}
	r.ask()
}

func (r *round) endless() bool { return len(r.drills.kinds) > 0 }

func (r *round) ask() {
	if r.endless() {
		r.addDrill()
	}
	if r.at < len(r.questions) {
		r.asking = question.New(r.env.Theme, r.markdown, r.questions[r.at], r.env.Random)
	} else {
		r.asking = nil
		r.next = menu.Menu[func()]{Numbered: true}
		r.next.Set(r.nextSteps())
	}
	r.resize(r.width, r.height)
}

func (r *round) titleHeight() int { return min(r.height/5, 2) }

func (r *round) column() int {
	width, _ := layout.Column(r.width, widest)
	return width
}

func (r *round) resize(width, height int) {
	r.width, r.height = width, height
	if r.asking != nil {
		r.asking.Resize(r.column(), height-r.titleHeight())
	} else {
		r.review = r.reviewRows()
	}
}

func (r *round) mode() screen.Mode {
	if r.asking != nil && r.asking.Typing() {
		return screen.Typing
	}
	return screen.Choosing
}

func (r *round) keys() []key.Binding {
	back := screen.Key("esc", "back")
	switch {
	case r.asking == nil:
		return screen.ListKeys("choose")
	case !r.asking.Answered():
		return append(r.asking.Keys(), screen.Key("ctrl+n", "skip"), back)
	}
	keys := append([]key.Binding{screen.Key("enter", "next")}, r.asking.Keys()...)
	if r.endless() {
		keys = append(keys, screen.Key("p/1", "open in the shell"))
	} else if r.questions[r.at].Proof != "" {
		keys = append(keys, screen.Key("p/1", "watch the proof"))
	}
	return append(keys, screen.Key("l/2", "lesson"), back)
}

func (r *round) update(press tea.KeyMsg) {
	switch {
	case r.asking == nil:
		if r.next.Update(press) {
			r.next.Current()()
		}
	case r.asking.Answered():
		r.afterAnswer(press)
	case press.String() == "ctrl+n":
		r.again = append(r.again, r.questions[r.at])
		r.at++
		r.ask()
	default:
		if r.asking.Update(press); r.asking.Answered() {
			r.record(r.questions[r.at], r.asking.Correct())
		}
	}
}

func (r *round) record(q *quiz.Question, correct bool) {
	if correct {
		r.right++
	} else {
		r.again = append(r.again, q)
	}
	r.env.App.Report(r.env.Store.Answer(cmp.Or(r.drills.topic, q.ID), correct))
}

func (r *round) afterAnswer(press tea.KeyMsg) {
	switch q := r.questions[r.at]; press.String() {
	case "enter", "right", "ctrl+n":
		r.at++
		r.ask()
	case "p", "1":
		if r.endless() {
			r.env.App.Open(screen.Shell{Project: activity.Drill(r.drills.current, screen.PressEsc)})
		}
		if q.Proof == "" {
			return
		}
		if project, err := activity.Proof(r.env.Library, q, screen.PressEsc); !r.env.App.Report(err) {
			r.env.App.Open(screen.Shell{Project: project})
		}
	case "l", "2":
		r.env.App.Open(screen.Lesson{ID: q.Lesson})
	default:
		r.asking.Update(press)
	}
}

func (r *round) view() []string {
	t := r.env.Theme
	count := "finished"
	if r.asking != nil {
		count = fmt.Sprintf("%d of %d", r.at+1, len(r.questions))
	}
	title := t.Title.Render(safetext.Line(study.TopicTitle(r.env.Library, r.topic)))
	status := layout.Bar(t, float64(r.at)/float64(max(len(r.questions), 1)), min(r.column()/6, 12)) + " " + t.Muted.Render(count)
	if r.endless() {
		status = t.Muted.Render(fmt.Sprintf("%d of %d right", r.right, r.right+len(r.again)))
		if r.right+len(r.again) == 0 {
			status = t.Muted.Render("endless: esc stops")
		}
	}
	rows := layout.Fill([]string{layout.Spread(title, status, r.column())}, r.titleHeight())
	if r.asking != nil {
		return append(rows, r.asking.View()...)
	}
	return append(rows, r.summary(r.height-len(rows))...)
}
