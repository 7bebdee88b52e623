package command

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/backend"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/operation"
	"tftutor/simulator/internal/terraform/workdir"
	"tftutor/simulator/terminal"
)

func noWorkspaces(err error) *hcl.Diagnostic {
	return diag.Error("Failed to get existing workspaces: "+err.Error(), "%s", operation.Advice(err))
}

// selectWorkspace asks for another workspace when the backend lacks the current one.
func (i *backendInit) selectWorkspace(b backend.Backend) hcl.Diagnostics {
	names, err := b.Workspaces()
	current := i.dir.Workspace()
	switch {
	case err != nil:
		return diag.List(noWorkspaces(err))
	case slices.Contains(names, current):
		return nil
	case len(names) == 0:
		return i.firstWorkspace(b)
	case len(names) == 1:
		return i.switchTo(names[0])
	case !i.mayAsk():
		return diag.List(diag.Error(fmt.Sprintf("Currently selected workspace %q does not exist", current), "This backend has: %s.", strings.Join(names, ", ")))
	}
	menu := "Enter the number of the workspace to use instead.\n"
	for n, name := range names {
		menu += fmt.Sprintf("\n%d. %s", n+1, name)
	}
	answer, err := i.ask(terminal.Prompt{Kind: terminal.Workspace}, fmt.Sprintf("\nThe currently selected workspace (%s) does not exist.", current), menu)
	if err != nil {
		return diag.List(diag.Error("Failed to select workspace: "+err.Error(), "No answer came."))
	}
	n, err := strconv.Atoi(answer)
	if err != nil || n < 1 || n > len(names) {
		return diag.List(diag.Error("Failed to select workspace: input not a valid number", "Answer with a number from 1 to %d.", len(names)))
	}
	return i.switchTo(names[n-1])
}

func (i *backendInit) switchTo(workspace string) hcl.Diagnostics {
	if err := i.dir.SelectWorkspace(workspace); err != nil {
		return diag.List(diag.Error("Failed to select workspace", "%s.", err))
	}
	return nil
}

// firstWorkspace is selectWorkspace when the block's tags or prefix match no workspace yet.
func (i *backendInit) firstWorkspace(b backend.Backend) hcl.Diagnostics {
	const title = "No existing workspaces."
	if !i.isCloud() {
		return diag.List(diag.Error(title, "No workspace has this prefix yet. Create one with \"terraform workspace new NAME\", and run init again."))
	}
	if !i.mayAsk() {
		return diag.List(diag.Error(title, "No workspace has these tags yet. Create one with \"terraform workspace new NAME\", and run init again."))
	}
	name, fault := askName(i.run, "\nNo workspaces found.", "No workspace has the tags of the cloud block. Enter a name, and Terraform will create one that has them.")
	if fault != nil {
		return diag.List(fault)
	}
	if err := b.CreateWorkspace(name); err != nil {
		return diag.List(diag.Error("Failed to create workspace: "+err.Error(), "%s", operation.Advice(err)))
	}
	return i.switchTo(name)
}

func askName(r *run, question, description string) (string, *hcl.Diagnostic) {
	name, err := r.ask(terminal.Prompt{Kind: terminal.Workspace}, question, description)
	switch {
	case err != nil:
		return "", diag.Error("Error asking for a workspace name: "+err.Error(), "No answer came, so nothing was changed.")
	case !workdir.ValidWorkspaceName(name) || name == backend.DefaultWorkspace:
		return "", diag.Error("Invalid workspace name", "%q cannot name a workspace here. Use letters, digits, dashes and underscores.", name)
	}
	return name, nil
}
