package coach

// trap is one mistake. Its id never changes.
type trap struct {
	id string
	// notice returns what happened and what to do next, or nothing.
	notice func(*reviewedRun) (text, next string)
	// topic is shared by traps that could each explain the same thing. Only the first speaks.
	topic string
	// once marks what is often meant, and worth saying only the first time.
	once bool
	// cue is the command or option without which nobody meets the trap, if there is one.
	cue string
}

// traps lists what a run can show, the gravest first.
func traps() []trap {
	return []trap{
		{id: "migration-overwrote-state", notice: (*reviewedRun).migrationOverwrote},
		{id: "copy-declined", notice: (*reviewedRun).copyDeclined, topic: "backend"},
		{id: "state-left-behind", notice: (*reviewedRun).stateLeftBehind, topic: "backend", cue: "reconfigure"},
		{id: "variable-in-backend", notice: (*reviewedRun).variableInBackend},
		{id: "lock-ignored", notice: (*reviewedRun).lockIgnored, cue: "lock=false"},

		{id: "saved-plan-ignores-options", notice: (*reviewedRun).optionsIgnored, topic: "saved"},
		{id: "saved-plan-with-variables", notice: (*reviewedRun).variablesWithSavedPlan},
		{id: "stale-plan", notice: (*reviewedRun).stalePlan},
		{id: "speculative-plan", notice: (*reviewedRun).speculativePlan},
		{id: "input-false-is-not-approval", notice: (*reviewedRun).inputFalse, cue: "input"},
		{id: "quotes-eaten", notice: (*reviewedRun).quotesEaten},

		{id: "no-rollback", notice: (*reviewedRun).noRollback},
		{id: "left-tainted", notice: (*reviewedRun).leftTainted},

		{id: "count-index-shift", notice: (*reviewedRun).indexShift},
		{id: "rekeyed-without-moved", notice: (*reviewedRun).rekeyed},
		{id: "renamed-without-moved", notice: (*reviewedRun).renamed, topic: "deletion"},
		{id: "removed-block-destroys", notice: (*reviewedRun).removedDestroys, topic: "deletion"},
		{id: "prevent-destroy-bypassed", notice: (*reviewedRun).guardBypassed, topic: "deletion"},
		{id: "import-replaces", notice: (*reviewedRun).importReplaces},
		{id: "creates-what-exists", notice: (*reviewedRun).createsWhatExists},

		{id: "target-matches-nothing", notice: (*reviewedRun).targetMissed, topic: "target", cue: "target"},
		{id: "replace-matches-nothing", notice: (*reviewedRun).replaceMissed, cue: "replace"},
		{id: "destroy-target-takes-dependents", notice: (*reviewedRun).dependentsDestroyed, topic: "target", cue: "target"},
		{id: "work-left-pending", notice: (*reviewedRun).workLeft, topic: "target", cue: "target"},
		{id: "refresh-false-hides-drift", notice: (*reviewedRun).driftHidden, cue: "refresh"},
		{id: "refresh-only-plan-writes-nothing", notice: (*reviewedRun).driftOnlyShown, cue: "refresh-only"},
		{id: "drift-reverted", notice: (*reviewedRun).driftReverted},
		{id: "state-rm-leaves-orphan", notice: (*reviewedRun).orphanLeft, cue: "state rm"},

		{id: "secret-in-state", notice: (*reviewedRun).secretInState, once: true},
		{id: "deleting-a-block-destroys", notice: (*reviewedRun).blockDeleted, topic: "deletion", once: true},
		{id: "saved-plan-is-approval", notice: (*reviewedRun).needlessApproval, topic: "saved", once: true, cue: "auto-approve"},
		{id: "taint-is-superseded", notice: (*reviewedRun).tainting, once: true, cue: "taint"},
		{id: "refresh-is-superseded", notice: (*reviewedRun).refreshing, once: true, cue: "refresh"},
		{id: "removed-block-is-newer", notice: (*reviewedRun).removedTooNew, once: true},
		{id: "import-for-each-is-newer", notice: (*reviewedRun).importLoopTooNew, once: true},
	}
}

// stateFileDeleted is the one trap that an edit shows, and no run.
const stateFileDeleted = "state-file-deleted"

// IDs lists every trap.
func IDs() []string {
	ids := []string{stateFileDeleted}
	for _, t := range traps() {
		ids = append(ids, t.id)
	}
	return ids
}
