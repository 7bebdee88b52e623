package plain

import (
	"cmp"
	"errors"
	"strings"

	"tftutor/internal/activity"
	"tftutor/simulator/terminal"
)

// mayQuit asks about work that would be lost, and reports whether to end.
func (d *dialogue) mayQuit() bool {
	// As bash can, it asks again after Ctrl-D, but not for ever, since the terminal may be gone.
	const mostEnds = 10
	ends := 0
	for atRisk := d.env.AtRisk(); len(atRisk) > 0; {
		d.sayf("\nYour work is not kept when you quit: %s.", strings.Join(atRisk, "; "))
		reply, err := d.read("Type export to copy the files to a folder, quit to lose them, or back: ")
		switch reply = strings.TrimSpace(reply); {
		case errors.Is(err, terminal.ErrInterrupted), is(reply, "back"):
			return false
		case err != nil && d.Keyboard != nil && ends < mostEnds:
			ends++
		case err != nil, is(reply, "quit"): // without input, nobody is left to ask
			return true
		case is(reply, "export") && d.export():
			return true
		}
	}
	return true
}

func (d *dialogue) export() bool {
	usual := activity.ExportPlace()
	reply, ok := d.ask("A new or empty folder, or Enter for " + usual)
	if !ok {
		return false
	}
	dir, err := d.env.Export(cmp.Or(reply, usual))
	if d.report(err) {
		return false
	}
	d.sayf("The files are in %s. %s", dir, activity.ExportCaution)
	return true
}
