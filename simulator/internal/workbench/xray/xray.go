// Package xray prints the x-ray, which package inspect takes.
package xray

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"tftutor/simulator/inspect"
	"tftutor/simulator/internal/shell/proc"
)

// Run is the xray command. With linear, it prints sentences in place of a table.
func Run(p *proc.Process, take func() *inspect.XRay, linear bool) int {
	if len(p.Args) > 2 || len(p.Args) == 2 && strings.HasPrefix(p.Args[1], "-") {
		p.Errorf("usage: xray [ADDRESS | ID]\n")
		return proc.StatusUsage
	}
	x := take()
	table := tabwriter.NewWriter(p.Stdout, 0, 0, 2, ' ', 0)
	defer table.Flush()
	if len(p.Args) == 2 {
		bare := strings.NewReplacer(`"`, "")
		at := slices.IndexFunc(x.Rows, func(r inspect.Row) bool {
			return bare.Replace(r.Address) == bare.Replace(p.Args[1]) || r.ID == p.Args[1]
		})
		if at < 0 {
			p.Errorf("xray: nothing here has the address or id %s. Type xray to see what there is.\n", p.Args[1])
			return 1
		}
		if linear {
			p.Printf("%s", linearAttributes(x.Rows[at]))
		} else {
			printAttributes(table, x.Rows[at])
		}
		return 0
	}
	lock := "none"
	if x.Lock != nil {
		lock = fmt.Sprintf("held by %s, id %s", x.Lock.Who, x.Lock.ID)
	}
	p.Printf("Backend    %s\nWorkspace  %s\nLock       %s\nTerraform  %s\n\n", strings.TrimSuffix(x.Backend.Type+": "+x.Backend.Location, ": "), x.Workspace, lock, x.Terraform)
	for _, notice := range x.Notices {
		p.Printf("%s.\n\n", notice)
	}
	if len(x.Rows) == 0 {
		p.Printf("There are no resources in the configuration, the state or the cloud.\n")
		return 0
	}
	if linear {
		for _, r := range x.Rows {
			p.Printf("%s", linearRow(r))
		}
		return 0
	}
	fmt.Fprint(table, "\tconfig\tstate\tcloud\n")
	for _, r := range x.Rows {
		fmt.Fprintf(table, "%s\t  %s\t  %s\t  %-3s  %s\n", r.Name(), symbol(r.Config), symbol(r.State), symbol(r.Cloud), verdict(r))
	}
	fmt.Fprint(table, "\n● there   · not there   - has no cloud object   * just changed\n")
	return 0
}

func symbol(c inspect.Cell) string {
	text := [...]string{inspect.Absent: "·", inspect.Present: "●", inspect.Unknown: "?", inspect.Never: "-"}[c.Presence]
	if c.Changed {
		text += "*"
	}
	return text
}

func verdict(r inspect.Row) string {
	if r.Mismatch != "" && r.Detail != "" {
		return string(r.Mismatch) + ": " + r.Detail
	}
	return cmp.Or(string(r.Mismatch), r.Detail, "ok")
}

func printAttributes(table *tabwriter.Writer, r inspect.Row) {
	const widest = 28
	short := func(text string) string {
		if letters := []rune(text); len(letters) > widest {
			return string(letters[:widest-1]) + "…"
		}
		return cmp.Or(text, "·")
	}
	fmt.Fprintf(table, "%s: %s\n\n\tconfig\tstate\tcloud\n", r.Name(), verdict(r))
	for _, a := range r.Attributes() {
		flag := " "
		if a.Differs {
			flag = "!"
		}
		fmt.Fprintf(table, "%s %s\t%s\t%s\t%s\n", flag, a.Name, short(a.Config), short(a.State), short(a.Cloud))
	}
}
