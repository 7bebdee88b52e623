package command

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/mitchellh/go-wordwrap"

	"tftutor/simulator/internal/terraform/config"
	"tftutor/simulator/result"
	"tftutor/simulator/terminal"
)

const descriptionWidth = 76

// mayAsk reports whether Terraform may ask for a missing value. It asks for approval regardless.
func (r *run) mayAsk() bool {
	allowed, err := strconv.ParseBool(r.Env["TF_INPUT"])
	return (allowed || err != nil) && r.args.Text("input") != "false" && !r.streaming
}

// ask puts a question, and returns the answer without trailing space.
func (r *run) ask(prompt terminal.Prompt, question, description string) (string, error) {
	r.Printf("%s\n", question)
	if description != "" {
		for line := range strings.Lines(wordwrap.WrapString(description, descriptionWidth)) {
			r.Printf("  %s\n", strings.TrimRight(line, "\n"))
		}
		r.Printf("\n")
	}
	r.Printf("  Enter a value: ")
	answer, err := r.readAnswer(prompt)
	answer = strings.TrimRight(answer, " \t\r")
	r.facts.Prompts = append(r.facts.Prompts, result.Prompt{Prompt: prompt, Answered: err == nil, Approved: prompt.Kind.IsApproval() && answer == "yes"})
	if err == nil || r.Stdin.IsTerminal() {
		r.Printf("\n")
	}
	return answer, err
}

func (r *run) readAnswer(prompt terminal.Prompt) (string, error) {
	answer, err := r.Stdin.ReadLine(prompt)
	if err != nil || r.Stdin.IsTerminal() {
		return answer, err
	}
	if r.answered {
		r.note("Terraform takes only one answer from a pipe: the first question swallows the rest. Use -var, -auto-approve or -force-copy instead.")
		return "", io.EOF
	}
	r.answered = true
	return answer, nil
}

// confirm asks a question that only "yes" passes.
func (r *run) confirm(question, description string) (bool, error) {
	answer, err := r.ask(terminal.Prompt{Kind: terminal.Approval}, question, description)
	if given := strings.ToLower(strings.TrimSpace(answer)); answer != "yes" && (given == "y" || given == "yes") {
		r.note("Only the whole word yes, in small letters, counts as approval.")
	}
	return answer == "yes", err
}

// askForVariables asks for each required variable that has no value. One that gets no answer stays unset.
func (o *operationView) askForVariables(unset []*config.Variable) map[string]string {
	if !o.mayAsk() {
		return nil
	}
	answers := map[string]string{}
	for _, variable := range unset {
		answer, err := o.ask(terminal.Prompt{Kind: terminal.Variable, Name: variable.Name}, "var."+variable.Name, variable.Description)
		if err == nil {
			answers[variable.Name] = answer
		} else if !errors.Is(err, io.EOF) {
			break
		}
	}
	return answers
}
