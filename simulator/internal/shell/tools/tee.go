package tools

import "tftutor/simulator/internal/shell/proc"

// Tee copies its input to standard output and to files.
func Tee(p *proc.Process) (status int) {
	o, ok := usage{options: "a|append", lacks: "ip"}.parse(p)
	if !ok {
		return 1
	}
	text, err := p.Stdin.ReadAll()
	if err != nil {
		return report(p, err)
	}
	write(p, text)
	for _, name := range o.operands {
		switch old := ""; name {
		case "/dev/null":
		case "/dev/stdout":
			write(p, text)
		case "/dev/stderr":
			p.Errorf("%s", text)
		default:
			if o.has("a") {
				old, _ = p.World.Files.Read(p.Path(name))
			}
			if err := rewrite(p, name, old+text); err != nil {
				status = fail(p, "%s: %s", name, proc.Reason(err))
			}
		}
	}
	return status
}
