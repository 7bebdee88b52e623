package config

import (
	"fmt"
	"slices"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/addr"
)

// provisioners reads the connection and provisioner blocks of a resource or a removed block.
func (d *decoder) provisioners(content *hcl.BodyContent) (hcl.Body, []*Provisioner) {
	var shared hcl.Body
	if connection := d.only(content, "connection"); connection != nil {
		shared = connection.Body
	}
	var all []*Provisioner
	for _, block := range content.Blocks.OfType("provisioner") {
		if kind := block.Labels[0]; slices.Contains([]string{"chef", "habitat", "puppet", "salt-masterless"}, kind) {
			d.errorAt(block.LabelRanges[0], fmt.Sprintf("The %q provisioner has been removed", kind), "Only file, local-exec and remote-exec remain.")
			continue
		}
		inner, rest := d.partial(block.Body, shape{optional: []string{"when", "on_failure"}, blocks: []string{"_", "connection"}})
		p := &Provisioner{
			Type: block.Labels[0], Body: escaped(rest, inner), Range: block.DefRange,
			OnDestroy:         d.keyword(inner, "when", "create", "destroy"),
			ContinueOnFailure: d.keyword(inner, "on_failure", "fail", "continue"),
		}
		if connection := d.only(inner, "connection"); connection != nil {
			p.Connection = connection.Body
		}
		if p.OnDestroy {
			d.onlySelf(p.Body, p.Connection, shared)
		}
		all = append(all, p)
	}
	return shared, all
}

// keyword reads an argument that is one of two bare words, and reports whether it is the second.
func (d *decoder) keyword(content *hcl.BodyContent, name, usual, other string) bool {
	expr := expression(content, name)
	if expr == nil {
		return false
	}
	// Only provisioners are old enough to have had their keywords in quotes.
	if name == "when" || name == "on_failure" {
		expr = d.unquoted(expr, "Quoted keywords are deprecated")
	}
	word := hcl.ExprAsKeyword(expr)
	if word != usual && word != other {
		d.errorAt(expr.Range(), fmt.Sprintf("Invalid %q keyword", name), "Write %[1]s = %[2]s or %[1]s = %[3]s.", name, usual, other)
	}
	return word == other
}

func (d *decoder) onlySelf(bodies ...hcl.Body) {
	for _, body := range bodies {
		if body == nil {
			continue
		}
		attrs, _ := body.JustAttributes()
		for _, attr := range attrs {
			for _, traversal := range attr.Expr.Variables() {
				switch ref, _ := addr.ParseReference(traversal); {
				case ref.Kind == addr.RefSelf, ref.Kind == addr.RefPath, ref.Kind == addr.RefTerraform:
				case ref.Kind == addr.RefCount && ref.Name == "index", ref.Kind == addr.RefEach && ref.Name == "key":
				default:
					d.errorAt(attr.Expr.Range(), "Invalid reference from destroy provisioner", "By the time this runs, other objects may be gone. It can use "+
						"only self, count.index and each.key: keep the value in one of the resource's own arguments, and read it through self.")
				}
			}
		}
	}
}
