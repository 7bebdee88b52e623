package drill

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"tftutor/quiz"
	"tftutor/simulator"
	"tftutor/simulator/result"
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

// unexpected fails the drill: a result that it has no answer for must not become its key.
func (b *builder) unexpected(format string, args ...any) {
	if b.err == nil {
		b.err = fmt.Errorf(format, args...)
	}
}

// prepare runs a script that has to succeed.
func (b *builder) prepare(script string) {
	var screen terminal.Recorder
	if b.session.Run(script, &screen).Status != 0 {
		b.unexpected("%s failed: %s", script, screen.Err.String())
	}
}

// terraform runs a line that ends in a run of Terraform. It may fail only with an error of one of these codes.
func (b *builder) terraform(line string, failures ...result.Code) result.Run {
	run, ok := b.session.Run(line, &terminal.Recorder{}).LastRun()
	if !ok {
		b.unexpected("%s did not run Terraform", line)
	} else if run.Status != 0 && !slices.ContainsFunc(run.Errors(), func(d result.Diagnostic) bool { return slices.Contains(failures, d.Code) }) {
		b.unexpected("%s failed: %v", line, run.Errors())
	}
	return run
}

// plan runs a line that has to make a plan.
func (b *builder) plan(line string) *result.Plan {
	plan := b.terraform(line).Plan
	if plan == nil {
		b.unexpected("%s made no plan", line)
		return &result.Plan{}
	}
	return plan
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
