package command

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"strings"

	"tftutor/simulator/internal/terraform/backend"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/terminal"
)

// tokenHost returns the host that login or logout is about, with the stored tokens. It is "" after an error.
func tokenHost(r *run) (string, backend.Tokens) {
	tokens, err := r.dir.Tokens()
	host := strings.ToLower(cmp.Or(strings.Join(r.args.Operands, " "), backend.DefaultHostname))
	switch valid, _ := regexp.MatchString(`^[a-z0-9-]+(\.[a-z0-9-]+)*(:\d+)?$`, host); {
	case len(r.args.Operands) > 1:
		r.refuseUsage("The %s command expects at most one argument: the host.", r.args.Command.Name)
	case !valid:
		r.fail(diag.Error("Invalid hostname", "%q is not a host's name, such as %s. Leave out https:// and any path.", host, backend.DefaultHostname))
	case err != nil:
		r.fail(diag.Error("Failed to read the credentials file", "%s. Repair it, or delete it.", err))
	default:
		return host, tokens
	}
	return "", tokens
}

func runLogin(r *run) int {
	host, tokens := tokenHost(r)
	if host == "" {
		return exitError
	}
	if !r.mayAsk() {
		return r.fail(diag.Error("Login is an interactive command", "Where nobody can answer, put the token in a TF_TOKEN_ variable, such as TF_TOKEN_app_terraform_io."))
	}
	r.Printf("Terraform will request an API token for %s using your browser.\n\nThe token will be kept, as plain text, in:\n    %s\n\n", host, r.dir.TokenFile())
	if yes, _ := r.confirm("Do you want to proceed?", "Only 'yes' will be accepted to confirm."); !yes {
		return r.fail(diag.Error("Login cancelled", "No token was stored."))
	}
	r.note("There is no browser here, and any made-up token works: press Enter to be given one. Never type a real token.")
	var token string
	if r.Stdin.IsTerminal() {
		var err error
		if token, err = r.ask(terminal.Prompt{Kind: terminal.Token}, "Token for "+host+":", ""); err != nil && !errors.Is(err, io.EOF) {
			return r.fail(diag.Error("Login cancelled", "No token was stored."))
		}
	}
	tokens.Credentials[host] = backend.Token{Token: cmp.Or(strings.TrimSpace(token), "simulated."+r.World.Hex(24))}
	if err := r.dir.SaveTokens(tokens); err != nil {
		return r.fail(diag.Error("Failed to save API token", "%s.", err))
	}
	r.Printf("Retrieved token for user learner\n\nSuccess! Terraform has obtained and saved an API token.\n")
	return 0
}

func runLogout(r *run) int {
	host, tokens := tokenHost(r)
	if host == "" {
		return exitError
	}
	if _, stored := tokens.Credentials[host]; !stored {
		r.Printf("No credentials for %s are stored.\n", host)
		return 0
	}
	delete(tokens.Credentials, host)
	if err := r.dir.SaveTokens(tokens); err != nil {
		return r.fail(diag.Error("Failed to remove API token", "%s.", err))
	}
	r.Printf("Success! Terraform has removed the stored API token for %s.\n", host)
	r.explain("It is gone from %s only. The token itself stays valid until you revoke it.", r.dir.TokenFile())
	return 0
}
