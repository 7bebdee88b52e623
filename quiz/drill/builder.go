package drill

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"tftutor/quiz"
	"tftutor/simulator"
	"tftutor/simulator/terminal"
)

const maxOptions = 4

// builder makes one drill. After a failure its methods do nothing useful, and err says why.
type builder struct {
	Drill
	random  *rand.Rand
	session *simulator.Session
	err     error
}

func pick[T any](b *builder, choices ...T) T { return choices[b.random.IntN(len(choices))] }

// some returns n of the choices, in a random order.
func some[T any](b *builder, n int, choices ...T) []T {
	choices = slices.Clone(choices)
	b.random.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
	return choices[:n]
}

// try runs a script, and returns its standard output and whether it succeeded.
func (b *builder) try(script string) (string, bool) {
	var screen terminal.Recorder
	status := b.session.Run(script, &screen).Status
	return screen.Out.String(), status == 0
}

// prepare runs a script that has to succeed.
func (b *builder) prepare(script string) string {
	var screen terminal.Recorder
	if status := b.session.Run(script, &screen).Status; status != 0 && b.err == nil {
		b.err = fmt.Errorf("%s failed: %s", script, screen.Err.String())
	}
	return screen.Out.String()
}

func (b *builder) write(name, text string) {
	b.prepare("cat > " + name + " <<'END'\n" + text + "END")
}

// settleWith notes the world as it is, and the commands that the learner can then watch.
func (b *builder) settleWith(script ...string) {
	b.start, b.Script = b.session.Snapshot(), script
}

func (b *builder) ask(format string, args ...any) { b.Question.Prompt = fmt.Sprintf(format, args...) }

func (b *builder) right(text, why string) {
	b.Question.Options = append(b.Question.Options, quiz.Option{Text: text, Correct: true, Why: why})
}

// wrong adds an option, unless there are enough or one has that text. So call right first.
func (b *builder) wrong(text, why string) {
	options := b.Question.Options
	if len(options) < maxOptions && !slices.ContainsFunc(options, func(o quiz.Option) bool { return o.Text == text }) {
		b.Question.Options = append(options, quiz.Option{Text: text, Why: why})
	}
}

func code(text string) string { return "`" + text + "`" }

func fence(language, text string) string {
	return "```" + language + "\n" + strings.TrimRight(text, "\n") + "\n```"
}

// list writes texts as an HCL list of strings.
func list(items []string) string { return `["` + strings.Join(items, `", "`) + `"]` }
