package coach

// trap is one mistake. Its id never changes.
type trap struct {
	id, lesson, card string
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
		{id: "migration-overwrote-state", lesson: "terraform-init", card: "init-migrate-state", notice: (*scene).migrationOverwrote},
		{id: "copy-declined", lesson: "terraform-init", card: "init-migrate-state", notice: (*scene).copyDeclined, topic: "backend"},
		{id: "state-left-behind", lesson: "terraform-init", card: "init-reconfigure", notice: (*scene).stateLeftBehind, topic: "backend", cue: "reconfigure"},
		{id: "variable-in-backend", lesson: "terraform-init", card: "init-backend-no-variables", notice: (*scene).variableInBackend},
		{id: "lock-ignored", lesson: "state-locking", card: "lock-timeout", notice: (*scene).lockIgnored, cue: "lock=false"},

		{id: "saved-plan-ignores-options", lesson: "terraform-apply", card: "apply-planning-options", notice: (*scene).optionsIgnored, topic: "saved"},
		{id: "saved-plan-with-variables", lesson: "terraform-apply", card: "apply-planning-options", notice: (*scene).variablesWithSavedPlan},
		{id: "stale-plan", lesson: "terraform-apply", card: "apply-stale", notice: (*scene).stalePlan},
		{id: "speculative-plan", lesson: "terraform-apply", card: "apply-speculative", notice: (*scene).speculativePlan},
		{id: "input-false-is-not-approval", lesson: "terraform-apply", card: "apply-input-false", notice: (*scene).inputFalse, cue: "input"},
		{id: "quotes-eaten", lesson: "count-and-for-each", notice: (*scene).quotesEaten},

		{id: "no-rollback", lesson: "failed-applies", card: "failed-rollback", notice: (*scene).noRollback},
		{id: "left-tainted", lesson: "failed-applies", card: "failed-tainted", notice: (*scene).leftTainted},

		{id: "count-index-shift", lesson: "count-and-for-each", card: "foreach-interview-versus", notice: (*scene).indexShift},
		{id: "rekeyed-without-moved", lesson: "count-and-for-each", card: "foreach-interview-migrate", notice: (*scene).rekeyed},
		{id: "renamed-without-moved", lesson: "moved-and-removed", card: "state-moved-block", notice: (*scene).renamed, topic: "deletion"},
		{id: "removed-block-destroys", lesson: "moved-and-removed", card: "removed-keep", notice: (*scene).removedDestroys, topic: "deletion"},
		{id: "prevent-destroy-bypassed", lesson: "lifecycle-rules", card: "destroy-prevent-gap", notice: (*scene).guardBypassed, topic: "deletion"},
		{id: "import-replaces", lesson: "importing", card: "import-clean-plan", notice: (*scene).importReplaces},
		{id: "creates-what-exists", lesson: "what-state-is-for", card: "memory-delete-state", notice: (*scene).createsWhatExists},

		{id: "target-matches-nothing", lesson: "plan-options", card: "options-target", notice: (*scene).targetMissed, topic: "target", cue: "target"},
		{id: "replace-matches-nothing", lesson: "plan-options", card: "options-replace", notice: (*scene).replaceMissed, cue: "replace"},
		{id: "destroy-target-takes-dependents", lesson: "terraform-destroy", card: "destroy-target", notice: (*scene).dependentsDestroyed, topic: "target", cue: "target"},
		{id: "work-left-pending", lesson: "plan-options", card: "options-target", notice: (*scene).workLeft, topic: "target", cue: "target"},
		{id: "refresh-false-hides-drift", lesson: "plan-options", card: "options-refresh-false", notice: (*scene).driftHidden, cue: "refresh"},
		{id: "refresh-only-plan-writes-nothing", lesson: "drift", card: "drift-record", notice: (*scene).driftOnlyShown, cue: "refresh-only"},
		{id: "drift-reverted", lesson: "drift", card: "drift-normal-plan", notice: (*scene).driftReverted},
		{id: "state-rm-leaves-orphan", lesson: "state-commands", card: "state-rm", notice: (*scene).orphanLeft, cue: "state rm"},

		{id: "secret-in-state", lesson: "sensitive-data", card: "sensitive-does", notice: (*scene).secretInState, once: true},
		{id: "deleting-a-block-destroys", lesson: "state-commands", card: "state-rm", notice: (*scene).blockDeleted, topic: "deletion", once: true},
		{id: "saved-plan-is-approval", lesson: "terraform-apply", card: "apply-saved-no-prompt", notice: (*scene).needlessApproval, topic: "saved", once: true, cue: "auto-approve"},
		{id: "taint-is-superseded", lesson: "plan-options", card: "options-taint", notice: (*scene).tainting, once: true, cue: "taint"},
		{id: "refresh-is-superseded", lesson: "drift", card: "drift-refresh-only-mode", notice: (*scene).refreshing, once: true, cue: "refresh"},
		{id: "removed-block-is-newer", lesson: "state-commands", card: "state-removed-version", notice: (*scene).removedTooNew, once: true},
		{id: "import-for-each-is-newer", lesson: "importing", card: "import-for-each", notice: (*scene).importLoopTooNew, once: true},
	}
}
