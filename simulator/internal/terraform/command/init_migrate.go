package command

import (
	"errors"
	"fmt"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/backend"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/facts"
	"tftutor/simulator/internal/terraform/operation"
	"tftutor/simulator/terminal"
)

// migration copies states from one backend to another. Its methods return nil, or the error that stopped them.
type migration struct {
	*run
	from, to         backend.Backend
	fromType, toType string
}

// leaveLocal is move for a first backend block. The local files are emptied afterwards, whether
// or not they were copied, so that two states cannot be taken for current.
func (m migration) leaveLocal() *hcl.Diagnostic {
	names, err := m.from.Workspaces()
	if err != nil {
		return noWorkspaces(err)
	}
	var occupied []*backend.Store
	for _, name := range names {
		store := backend.NewStore(m.dir.Host, m.from, name)
		stored, err := store.Load()
		if err != nil {
			return diag.Error("Error reading local state: "+err.Error(), "%s", operation.Advice(err))
		}
		if !stored.Empty() {
			occupied = append(occupied, store)
		}
	}
	if len(occupied) == 0 {
		return nil
	}
	if fault := m.move(); fault != nil {
		return fault
	}
	for _, store := range occupied {
		if m.dir.Path(m.from.Location(store.Workspace)) == m.dir.Path(m.to.Location(store.Workspace)) {
			continue
		}
		if err := store.Erase(); err != nil {
			return diag.Error("Error deleting local state after migration", "%s.", err)
		}
	}
	return nil
}

func (m migration) move() *hcl.Diagnostic {
	names, err := m.from.Workspaces()
	if err == nil {
		_, err = m.to.Workspaces()
	}
	if err != nil {
		return diag.Error(fmt.Sprintf("Error inspecting states in the %q backend:", m.fromType), "%s\n\n%s Nothing was copied or changed.", err, operation.Advice(err))
	}
	if hosted, ok := m.to.(*backend.Hosted); ok {
		return m.moveToHosted(hosted, names)
	}
	forced := m.args.Bool("force-copy")
	if len(names) == 1 {
		return m.copyAs(names[0], names[0], forced)
	}
	if !forced {
		yes, err := m.agree(fmt.Sprintf("Do you want to migrate all workspaces to %q?", m.toType),
			"Each workspace's state will be copied, and will overwrite a workspace of the same name in the new place. Enter \"yes\" to copy them all, or \"no\" to stop.")
		if err != nil {
			return unanswered("Error asking for state migration action: " + err.Error())
		}
		if !yes {
			return diag.Error("Migration aborted by user.", "Nothing was copied, and the backend was not changed.")
		}
	}
	for _, name := range names {
		if fault := m.copyAs(name, name, true); fault != nil {
			return fault
		}
	}
	return nil
}

// agree asks until the answer is yes or no: a slip must not decide the fate of a state.
func (m migration) agree(question, description string) (bool, error) {
	if !m.mayAsk() {
		return false, errors.New("input is disabled")
	}
	prompt := terminal.Prompt{Kind: terminal.Migration}
	answer, err := m.ask(prompt, question, description)
	for err == nil && answer != "yes" && answer != "no" {
		answer, err = m.ask(prompt, question, `Answer "yes" or "no", in full.`)
	}
	if err != nil {
		return false, fmt.Errorf("Error asking for confirmation: %w", err) //nolint:staticcheck // a title
	}
	return answer == "yes", nil
}

func unanswered(title string) *hcl.Diagnostic {
	return diag.Error(title, "Nothing was copied. Run init where it can get an answer, or say yes in advance with -force-copy.")
}

// copyAs copies one workspace's state, if there is one and the destination does not have it already.
func (m migration) copyAs(workspace, newName string, agreed bool) *hcl.Diagnostic {
	from, to := backend.NewStore(m.dir.Host, m.from, workspace), backend.NewStore(m.dir.Host, m.to, newName)
	source, err := from.Load()
	if err != nil {
		return diag.Error("Error loading state:", "%s\n\n%s", err, operation.Advice(err))
	}
	if source.Empty() {
		return nil
	}
	destination, err := m.open(to)
	if err != nil {
		return diag.Error("Error loading state:", "%s\n\n%s", err, operation.Advice(err))
	}
	if source.SameContent(destination) && source.Lineage == destination.Lineage {
		return nil
	}
	for _, store := range []*backend.Store{from, to} {
		if !m.lock(store, "migration") {
			return diag.Error("State migration failed", "Both states must be locked first. Nothing was copied.")
		}
		defer m.unlock(store)
	}
	offer := facts.Copy{From: m.from.Location(workspace), To: m.to.Location(newName), Source: source, Destination: destination}
	if !agreed {
		old, next := offer.From, offer.To
		description := fmt.Sprintf("There is a state in %s, and none in %s. Enter \"yes\" to copy it, or \"no\" to start with an empty state.", old, next)
		if !destination.Empty() {
			description = fmt.Sprintf("There is a state in %s, and another one already in %s.", old, next) +
				"\n\nDo you want to overwrite the state in the new backend with the old one?\nEnter \"yes\" to overwrite it, or \"no\" to use the one that is there."
		}
		question := "Do you want to copy existing state to the new backend?"
		if m.toType == backend.CloudType {
			question, description = "Do you wish to proceed?", description+"\n\nShould Terraform migrate your existing state?"
		}
		switch yes, err := m.agree(question, description); {
		case !m.mayAsk():
			return unanswered("Can't ask approval for state migration when interactive input is disabled.")
		case err != nil:
			return unanswered(err.Error())
		case !yes:
			offer.Declined = true
			m.facts.Copies = append(m.facts.Copies, offer)
			return nil
		}
	}
	if err := to.Adopt(source); err != nil {
		return diag.Error("Error copying state from the previous backend", "%s. The old state is untouched.", err)
	}
	m.facts.Copies = append(m.facts.Copies, offer)
	return nil
}
