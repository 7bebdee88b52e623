package command

// branch is a line of a drawn tree, with what hangs under it.
type branch struct {
	label    string
	children []branch
}

func drawTree(r *run, branches []branch, indent string) {
	for n, each := range branches {
		fork, below := "├── ", "│\u00a0\u00a0 "
		if n == len(branches)-1 {
			fork, below = "└── ", "    "
		}
		r.Printf("%s%s%s\n", indent, fork, each.label)
		drawTree(r, each.children, indent+below)
	}
}
