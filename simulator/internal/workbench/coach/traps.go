package coach

// trap is one mistake. Its id never changes.
type trap struct {
	id string
	// notice returns what happened and what to do next, or nothing.
	notice func(*scene) (text, next string)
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
		{id: "migration-overwrote-state", notice: (*scene).migrationOverwrote},
		{id: "copy-declined", notice: (*scene).copyDeclined, topic: "backend"},
		{id: "state-left-behind", notice: (*scene).stateLeftBehind, topic: "backend", cue: "reconfigure"},
		{id: "variable-in-backend", notice: (*scene).variableInBackend},
		{id: "lock-ignored", notice: (*scene).lockIgnored, cue: "lock=false"},

		{id: "saved-plan-ignores-options", notice: (*scene).optionsIgnored, topic: "saved"},
		{id: "saved-plan-with-variables", notice: (*scene).variablesWithSavedPlan},
		{id: "stale-plan", notice: (*scene).stalePlan},
		{id: "speculative-plan", notice: (*scene).speculativePlan},
		{id: "input-false-is-not-approval", notice: (*scene).inputFalse, cue: "input"},
		{id: "quotes-eaten", notice: (*scene).quotesEaten},

		{id: "no-rollback", notice: (*scene).noRollback},
		{id: "left-tainted", notice: (*scene).leftTainted},

		{id: "count-index-shift", notice: (*scene).indexShift},
		{id: "rekeyed-without-moved", notice: (*scene).rekeyed},
		{id: "renamed-without-moved", notice: (*scene).renamed, topic: "deletion"},
		{id: "removed-block-destroys", notice: (*scene).removedDestroys, topic: "deletion"},
		{id: "prevent-destroy-bypassed", notice: (*scene).guardBypassed, topic: "deletion"},
		{id: "import-replaces", notice: (*scene).importReplaces},
		{id: "creates-what-exists", notice: (*scene).createsWhatExists},

		{id: "target-matches-nothing", notice: (*scene).targetMissed, topic: "target", cue: "target"},
		{id: "replace-matches-nothing", notice: (*scene).replaceMissed, cue: "replace"},
		{id: "destroy-target-takes-dependents", notice: (*scene).dependentsDestroyed, topic: "target", cue: "target"},
		{id: "work-left-pending", notice: (*scene).workLeft, topic: "target", cue: "target"},
		{id: "refresh-false-hides-drift", notice: (*scene).driftHidden, cue: "refresh"},
		{id: "refresh-only-plan-writes-nothing", notice: (*scene).driftOnlyShown, cue: "refresh-only"},
		{id: "drift-reverted", notice: (*scene).driftReverted},
		{id: "state-rm-leaves-orphan", notice: (*scene).orphanLeft, cue: "state rm"},

		{id: "secret-in-state", notice: (*scene).secretInState, once: true},
		{id: "deleting-a-block-destroys", notice: (*scene).blockDeleted, topic: "deletion", once: true},
		{id: "saved-plan-is-approval", notice: (*scene).needlessApproval, topic: "saved", once: true, cue: "auto-approve"},
		{id: "taint-is-superseded", notice: (*scene).tainting, once: true, cue: "taint"},
		{id: "refresh-is-superseded", notice: (*scene).refreshing, once: true, cue: "refresh"},
		{id: "removed-block-is-newer", notice: (*scene).removedTooNew, once: true},
		{id: "import-for-each-is-newer", notice: (*scene).importLoopTooNew, once: true},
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
