package tui

import (
	"regexp"
	"strings"
	"testing"

	"tftutor/progress"
)

// plainNumber returns the number of the item that starts with a label, in the last list of a dialogue from home.
func (d *driver) plainNumber(label string, lines ...string) string {
	d.t.Helper()
	said := d.plainly(nil, lines...)
	found := regexp.MustCompile(`(?m)^(\d+)\. ` + regexp.QuoteMeta(label)).FindStringSubmatch(said)
	if found == nil {
		d.t.Fatalf("no item %q in:\n%s", label, said)
	}
	return found[1]
}

// inPlainCards returns what plain mode says to some lines, typed in its list for cards.
func (d *driver) inPlainCards(lines ...string) string {
	d.t.Helper()
	return d.plainly(nil, append([]string{d.plainNumber("Cards")}, lines...)...)
}

func TestPlainModeCramsSuspendsAndSetsTheOptions(t *testing.T) {
	d := newDriver(t, 80, 24, nil)
	inTurn(t, d.inPlainCards("3", "1", "1", "", "1", "", "3", "", "3"), "cramming, 2 left", "1. Again: once more", "cramming, 1 left", "Through the whole deck")
	if scheduled := d.summary().Schedules; len(scheduled) > 0 {
		t.Errorf("cramming scheduled %v", scheduled)
	}
	inTurn(t, d.inPlainCards("6", "7", "many", "7", "8", "30", "1", "s", "ls", "q", "9", "1"),
		"cloze cards (on)", "a whole number", "7 new cards a day", "30 reviews a day",
		"What does", "Suspended.", "Fill the gap", "What you typed is right", "Bring back a suspended card (1 card)", "back in your reviews")
	if summary := d.summary(); summary.Suspended["cat"] || summary.Settings[progress.NewCardsPerDay] != "7" {
		t.Errorf("suspended %v, settings %v", summary.Suspended, summary.Settings)
	}
}

func TestPlainModeWritesEditsAndDeletesACard(t *testing.T) {
	d := newDriver(t, 80, 24, nil)
	inTurn(t, d.inPlainCards("4", "Our regoin?"), "Your text is kept")
	d.start(80, 24, nil, nil)
	d.see("Finish your card: Our regoin?")
	inTurn(t, d.inPlainCards("9", "", "3", "q", " ", "eu-west-1", "", ""), "needs a front and a back", "Saved.")
	inTurn(t, d.inPlainCards("5", "1", "1", "2", "Our region?", "", ""), "Saved.")
	if own := d.summary().OwnInOrder; len(own) != 1 || own[0].Front != "Our region?" || !strings.HasPrefix(own[0].Back, "q\n") {
		t.Fatalf("the cards are %v", own)
	}
	inTurn(t, d.inPlainCards("5", "1", "2", "", "5", "1", "2", "yes", "5"), "(1 card)", "(1 card)", "is deleted", "Your own cards: none")
}

func TestPlainModeGivesMasteryByObjectiveWithItsQuiz(t *testing.T) {
	d := newDriver(t, 80, 24, nil)
	inTurn(t, d.plainly(nil, d.plainNumber("Your mastery"), "1", "1"), "each objective", "1. 1a init and its options (0%)", "Quiz: init and its options", "Question 1 of")
}

func TestPlainModeTakesTheLettersOfALesson(t *testing.T) {
	d := newDriver(t, 80, 24, nil)
	inTurn(t, d.plainly(Lesson{ID: "files"}, "find Hanging Indent", "1", "e", "1", "exit", "/", "", "m", "q", "t", "skip"),
		"1. Lists", "Section 3 of", "Shell: ", "Search the glossary", "Linked lesson:", "Question 1 of", "Question 2 of")
}

func TestPlainModeGivesALabsBriefAndAsksBeforeStartingAfresh(t *testing.T) {
	d := onWorkbench(t, 80, 24, nil)
	toBrief := func(lines ...string) []string {
		return append([]string{d.plainNumber("Labs"), "1", "1"}, lines...)
	}
	inTurn(t, d.plainly(nil, toBrief("2", "q", "1", "echo kept > note")...), "(not begun)", "To do:", "2. Read the lesson", "Lesson: Backends", "Back at the lab", "Shell: ")
	inTurn(t, d.plainly(nil, toBrief("2", "", "1", "cat note")...), "(begun, ", "Start this lab afresh?", "Shell: ", "kept")
	inTurn(t, d.plainly(nil, toBrief("2", "yes", "cat note")...), "No such file")
}
