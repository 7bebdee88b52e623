package command

// branch is a line of a drawn tree, with what hangs under it.
type branch struct {
	label    string
	children []branch
}

func (r *run) drawTree(branches []branch, indent string) {
	for n, each := range branches {
		fork, below := "├── ", "│\u00a0\u00a0 "
		if n == len(branches)-1 {
			fork, below = "└── ", "    "
		}
		r.Printf("%s%s%s\n", indent, fork, each.label)
		r.drawTree(each.children, indent+below)
	}
}
