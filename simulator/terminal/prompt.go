package terminal

import "io"

// PromptKind says what a command waits for.
type PromptKind string

// The kinds.
const (
	// Input is a line for read, cat or any other reader of standard input.
	Input PromptKind = "input"
	// Approval is the yes that lets Terraform go on, as for apply, destroy and force-unlock.
	Approval PromptKind = "approval"
	// Migration is the yes or no that says whether init copies a state to a new backend.
	Migration PromptKind = "migration"
	// Variable is the value of an input variable.
	Variable PromptKind = "variable"
	// Setting is the value of a backend's argument.
	Setting PromptKind = "setting"
	// Workspace is a workspace's name, or a choice about workspaces.
	Workspace PromptKind = "workspace"
	// Token is the API token for terraform login.
	Token PromptKind = "token"
	// Console is an expression for terraform console.
	Console PromptKind = "console"
)

// IsApproval reports whether the reply yes approves something, and is not taken as a value.
func (k PromptKind) IsApproval() bool { return k == Approval || k == Migration }

// Prompt describes a wait for a line.
type Prompt struct {
	Kind PromptKind
	// Name is that of the Variable or Setting.
	Name string
}

// Approver is a Recorder that says yes to every approval, and has no reply to any other prompt.
type Approver struct{ Recorder }

// ReadLine implements Terminal.
func (a *Approver) ReadLine(prompt Prompt) (string, error) {
	if !prompt.Kind.IsApproval() {
		return "", io.EOF
	}
	a.All.WriteString("yes\n")
	return "yes", nil
}
