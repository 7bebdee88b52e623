package tui

import "testing"

func TestAPasteThatArrivesAsKeysWaitsForEnter(t *testing.T) {
	d := newDriver(t, 80, 24, Sandbox{})
	d.ready()
	d.model.bursts.On = true
	d.press("e", "c", "h", "o", "<tab>", "1", "<enter>", "echo 2", "<enter>")
	d.see("> echo 2")
	d.lacks("\n1\n")
	d.press("<enter>")
	d.see("\n1\n2\n")
}
